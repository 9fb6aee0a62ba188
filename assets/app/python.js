// Starts Pyodide and hands it bundles of bytecode, in the page or in the snapshot worker.
import { loadPyodide } from "../$runtime/pyodide.js";
import createPyodideModule from "../$runtime/pyodide.asm.js";

// Paths from the top of the site.
const FOLDER = new URL(".", import.meta.url).pathname.split("/").at(-2);
export const [WASM, LIBRARY] = ["$runtime/pyodide.asm.wasm", "$runtime/library.bin"];
export const [FIRST, REST] = [`${FOLDER}/first.bin`, `${FOLDER}/rest.bin`];

export async function inflated(response) {
  const stream = (await response).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// `compiled` and `library` may be promises. A snapshot holds the library already.
export function launch({ compiled, library, snapshot, forSnapshot = false }) {
  async function restored(settings) {
    settings.INITIAL_MEMORY = snapshot.size;
    const module = await createPyodideModule(settings);
    snapshot.writeTo(module.HEAPU8);
    return module;
  }
  async function fresh(settings) {
    const module = await createPyodideModule(settings); // Python starts while its library arrives.
    module.FS.writeFile("/library", await library, { canOwn: true });
    return module;
  }
  return new Promise((resolve, reject) => {
    const instantiate = async (imports) => {
      const module = await compiled;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    };
    // Pyodide would only log a failure of either, and then wait for ever.
    const watched = (promise) => promise.catch((error) => new Promise(() => reject(error)));
    loadPyodide({
      indexURL: new URL("../$runtime/", import.meta.url).href,
      lockFileContents: $lock,
      instantiate: (imports) => watched(instantiate(imports)),
      zip: snapshot ? new Uint8Array() : watched(inflated(fetch(new URL("../$runtime/earliest.bin", import.meta.url)))),
      createPyodideModule: snapshot ? restored : fresh,
      _loadSnapshot: snapshot?.heading,
      _makeSnapshot: forSnapshot,
    }).then(resolve, reject);
  });
}

export function addBundle(pyodide, bundle) {
  const importer = pyodide.pyimport("sitecustomize");
  importer.add_from_page(bundle);
  importer.destroy();
}
