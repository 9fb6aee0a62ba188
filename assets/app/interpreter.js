// What PyScript loads in place of Pyodide: our own copy, from a snapshot if this device has one.
import { launch } from "./python.js";
import { forget, keep, recall } from "./snapshots.js";

const embedded = document.documentElement.hasAttribute("data-embed");
const snapshot = embedded ? undefined : await recall();

// Pyodide only logs a failure to compile, and then never answers.
const compileFailed = new Promise((_, reject) => {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiate(...given);
    instance.catch(reject);
    return instance;
  };
});

export const version = "$pyodide";
export const started = Promise.race([launch({ _loadSnapshot: snapshot }), compileFailed]).catch(giveUp);
export const loadPyodide = () => started;

export async function giveUp(error = new Error("its code did not run")) {
  if (!snapshot) throw error;
  await forget();
  location.reload();
  return new Promise(() => {});
}

export function succeeded() {
  keep(Boolean(snapshot));
}
