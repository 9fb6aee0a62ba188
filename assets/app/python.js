// Starts Pyodide with the trimmed standard library, in the page or in the snapshot worker.
import { loadPyodide } from "../$runtime/pyodide.js";
import createPyodideModule from "../$runtime/pyodide.asm.js";

export const LIBRARY = new URL("../$library", import.meta.url).href;

export async function launch({ snapshot, ...options }) {
  async function restored(settings) {
    settings.INITIAL_MEMORY = snapshot.size;
    const module = await createPyodideModule(settings);
    await snapshot.writeTo(module.HEAPU8);
    return module;
  }
  const pyodide = await loadPyodide({
    indexURL: new URL("../$runtime/", import.meta.url).href,
    stdLibURL: LIBRARY,
    lockFileContents: $lock,
    createPyodideModule: snapshot ? restored : createPyodideModule,
    _loadSnapshot: snapshot?.heading,
    ...options,
  });
  // The game takes the place of the working directory, which holds nothing to import.
  pyodide.runPython("import sys; sys.path[0] = '/game.zip'");
  return pyodide;
}
