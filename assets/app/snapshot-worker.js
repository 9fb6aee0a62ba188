// Makes the snapshot away from the page, so that play is not held up.
import { LIBRARY, launch } from "./python.js";
import { condense } from "./snapshots.js";

const plainFetch = fetch;
const unzipped = async (url) =>
  new Response((await plainFetch(url)).body.pipeThrough(new DecompressionStream("gzip")));
self.fetch = (url, options) => (String(url) === LIBRARY ? unzipped(url) : plainFetch(url, options));

onmessage = async ({ data: { store, key } }) => {
  try {
    const pyodide = await launch({ _makeSnapshot: true });
    const game = await unzipped(new URL("game.bin", import.meta.url));
    pyodide.FS.writeFile("/game.zip", new Uint8Array(await game.arrayBuffer()));
    // Pyodide adds the working directory to the path again when it restores a snapshot.
    pyodide.runPython("import $preloaded; del sys.path[0]");
    const snapshot = condense(pyodide.makeMemorySnapshot());
    await caches.delete(store);
    await (await caches.open(store)).put(key, snapshot);
  } catch (error) {
    console.warn("No snapshot was made, so the next start is a normal one.", error);
  }
  postMessage("finished");
};
