// What PyScript loads in place of Pyodide: our own copy, from a snapshot if this device has one.
// It has no top-level await, which WebKit mishandles in a module that is imported twice at once.
import "./morphdom.js"; // It puts itself on the window.
import { FIRST, LIBRARY, REST, addBundle, inflated, launch } from "./python.js";
import { keep, recall, refuse } from "./snapshots.js";

let handOver, pyodide, fromSnapshot, hasRest, keepsSnapshot;
const started = new Promise((resolve) => (handOver = resolve));

export const version = "$pyodide";
export const loadPyodide = () => started;

export async function start({ compiled, download, embedded, needsAll }) {
  keepsSnapshot = !embedded;
  const snapshot = keepsSnapshot ? await recall() : undefined;
  fromSnapshot = Boolean(snapshot);
  hasRest = fromSnapshot || needsAll;
  if (snapshot) {
    pyodide = await launch({ compiled, snapshot }).catch(giveUp);
  } else {
    const library = inflated(download(LIBRARY));
    const bundles = (needsAll ? [FIRST, REST] : [FIRST]).map((path) => library.then(() => inflated(download(path))));
    pyodide = await launch({ compiled, library });
    for (const bundle of await Promise.all(bundles)) addBundle(pyodide, bundle);
    pyodide.pyimport("sitecustomize").fetch_rest = fetchRestAtOnce;
  }
  handOver(pyodide);
}

// An import cannot wait, so one that outruns the download must hold up the page.
function fetchRestAtOnce() {
  const request = new XMLHttpRequest();
  request.open("GET", REST, false);
  request.overrideMimeType("text/plain; charset=x-user-defined"); // One character for each byte.
  request.send();
  if (request.status !== 200) throw new Error(`${REST}: status ${request.status}`);
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

export async function giveUp(error = new Error("its code did not run")) {
  if (!fromSnapshot) throw error;
  await refuse();
  location.reload();
  return new Promise(() => {});
}

export async function succeeded() {
  if (keepsSnapshot) keep(fromSnapshot);
  if (hasRest) return;
  await inflated(fetch(REST)).then((bundle) => addBundle(pyodide, bundle), console.warn);
}
