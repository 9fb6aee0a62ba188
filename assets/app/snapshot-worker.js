// Makes the snapshot away from the page, so that play is not held up.
import { condense } from "./snapshots.js";

onmessage = async ({ data: { store, key, device } }) => {
  try {
    // Pyodide tells an iPad from a Mac by its touch points, which workers lack, once it is imported.
    for (const [name, value] of Object.entries(device)) Object.defineProperty(navigator, name, { value });
    const { FIRST, LIBRARY, REST, WASM, addBundle, inflated, launch } = await import("./python.js");
    const get = (path) => fetch(new URL(`../${path}`, import.meta.url));
    const compiled = WebAssembly.compile(await (await get(WASM)).arrayBuffer());
    const pyodide = await launch({ compiled, library: inflated(get(LIBRARY)), forSnapshot: true });
    for (const path of [FIRST, REST]) addBundle(pyodide, await inflated(get(path)));
    pyodide.runPython("import $preloaded");
    const snapshot = await condense(pyodide.makeMemorySnapshot());
    await caches.delete(store);
    await (await caches.open(store)).put(key, snapshot);
  } catch (error) {
    console.warn("No snapshot was made, so the next start is a normal one.", error);
  }
  postMessage("finished");
};
