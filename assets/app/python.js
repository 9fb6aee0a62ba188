// Starts Pyodide with the trimmed standard library, in the page or in the snapshot worker.
import { loadPyodide } from "../$runtime/pyodide.js";
import createPyodideModule from "../$runtime/pyodide.asm.js";

export const LIBRARY = new URL("../$library", import.meta.url).href;

export async function launch(options) {
  const pyodide = await loadPyodide({
    indexURL: new URL("../$runtime/", import.meta.url).href,
    stdLibURL: LIBRARY,
    lockFileContents: $lock,
    createPyodideModule,
    ...options,
  });
  // The working directory comes off the path: PyScript writes its source there, and the library
  // has the same modules already compiled.
  pyodide.runPython("import sys; sys.path[0] = '/game.zip'");
  return pyodide;
}
