// What PyScript loads in place of Pyodide: our own copy, from a snapshot if this device has one.
import { forget, keep, recall } from "./snapshots.js";

const embedded = document.documentElement.hasAttribute("data-embed");
const [snapshot, { launch }] = await Promise.all([embedded ? undefined : recall(), import("./python.js")]);

export const version = "$pyodide";
export const started = launch({ _loadSnapshot: snapshot?.memory }).catch(giveUp);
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
