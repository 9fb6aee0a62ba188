// Starts Pyodide with the trimmed standard library, in the page or in the snapshot worker.
import { loadPyodide } from "../$runtime/pyodide.js";
import createPyodideModule from "../$runtime/pyodide.asm.js";

export const LIBRARY = new URL("../$library", import.meta.url).href;

export async function launch(options, snapshot) {
  async function restored(settings) {
    const module = await createPyodideModule(Object.assign(settings, { INITIAL_MEMORY: snapshot.size }));
    await snapshot.writeTo(module.HEAPU8);
    return module;
  }
  const pyodide = await loadPyodide({
    indexURL: new URL("../$runtime/", import.meta.url).href,
    stdLibURL: LIBRARY,
    lockFileContents: $lock,
    createPyodideModule: snapshot ? restored : createPyodideModule,
    ...options,
  });
  // The game takes the place of the working directory, which holds nothing to import.
  pyodide.runPython("import sys; sys.path[0] = '/game.zip'");
  return pyodide;
}
