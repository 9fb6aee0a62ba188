// What PyScript loads in place of Pyodide: our own copy, from a snapshot if this device has one.
// It has no top-level await, which WebKit mishandles in a module that is imported twice at once.
import { forget, keep, recall } from "./snapshots.js";

let snapshot;

async function start() {
  const python = import("./python.js");
  const morphdom = import("./morphdom.js"); // It puts itself on the window.
  if (!document.documentElement.hasAttribute("data-embed")) snapshot = await recall();
  const pyodide = await (await python).launch({ snapshot });
  await morphdom;
  // PyScript first runs a script that writes its source out. The library has that compiled.
  const run = pyodide.runPythonAsync;
  pyodide.runPythonAsync = async (code, options) =>
    code.includes("_path.write_text(") ? undefined : run(code, options);
  return pyodide;
}

export const version = "$pyodide";
export const started = start().catch(giveUp);
export const loadPyodide = () => started;

export async function giveUp(error = new Error("its code did not run")) {
  if (!snapshot) throw error;
  await forget();
  location.reload();
  return new Promise(() => {});
}

export function succeeded() {
  keep(Boolean(snapshot));
  snapshot = undefined; // Python has its own copy by now.
}
