// A picture of Python's memory with the first screens already imported, made on this device for
// its own next visit. Anything that goes wrong with it only means a normal start.
const SITE = `aces:${location.pathname.replace(/[^/]*$/, "")}:`;
const STORE = `${SITE}snapshot`;
// It suits one release in one browser, and the release is in this module's own address.
const KEY = new URL(`snapshot?${encodeURIComponent(navigator.userAgent)}`, import.meta.url).href;
// Starts from this snapshot that neither finished nor were left: the page hung or crashed.
const UNFINISHED = `${SITE}snapshot-unfinished`;
const MOST_UNFINISHED = 2;
const PATIENCE = 3000; // Storage can hang, as well as fail.
const BLOCK = 1 << 16;

const unfinished = () => JSON.parse(localStorage.getItem(UNFINISHED))?.[KEY] ?? 0;
const setUnfinished = (count) => localStorage.setItem(UNFINISHED, JSON.stringify({ [KEY]: count }));
const checksum = async (bytes) => new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();

// A snapshot is Pyodide's heading, whose second word is its length, and then the memory. Over half
// of that is blank, so only the blocks that hold something are stored, followed by their layout.
export async function condense(snapshot) {
  const heading = snapshot.subarray(0, new Uint32Array(snapshot.buffer)[1]);
  const memory = snapshot.subarray(heading.length);
  const [starts, blocks] = [[], []];
  for (let start = 0; start < memory.length; start += BLOCK) {
    const block = memory.subarray(start, start + BLOCK);
    if (block.some(Boolean)) starts.push(start), blocks.push(block);
  }
  const layout = JSON.stringify({ heading: [...heading], size: memory.length, starts });
  const body = await new Blob([...blocks, layout]).arrayBuffer();
  return new Response(body, { headers: { Blocks: blocks.length, Checksum: await checksum(body) } });
}

// Pyodide is given the heading alone, and the blocks go straight into its memory.
async function read() {
  const saved = unfinished() < MOST_UNFINISHED && (await caches.match(KEY, { cacheName: STORE }));
  if (!saved) return;
  const body = await saved.arrayBuffer();
  // Python could run for ever on damaged memory, and then no timer would get a turn.
  if ((await checksum(body)) !== saved.headers.get("Checksum")) throw new Error("It is damaged.");
  const layout = new Uint8Array(body, saved.headers.get("Blocks") * BLOCK);
  const { heading, size, starts } = JSON.parse(new TextDecoder().decode(layout));
  const writeTo = (memory) => starts.forEach((start, n) => memory.set(new Uint8Array(body, n * BLOCK, BLOCK), start));
  return { heading: Uint8Array.from(heading), size, writeTo };
}

const left = () => setUnfinished(0);

export async function recall() {
  try {
    const snapshot = await Promise.race([read(), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
    if (!snapshot) return;
    setUnfinished(unfinished() + 1);
    addEventListener("pagehide", left);
    return snapshot;
  } catch {
    Promise.resolve().then(() => caches.delete(STORE)).catch(() => {}); // A new one will be made.
  }
}

// This one is whole, and still does not work here.
export function refuse() {
  removeEventListener("pagehide", left);
  setUnfinished(MOST_UNFINISHED);
}

export async function keep(startedFromIt) {
  try {
    removeEventListener("pagehide", left);
    if (startedFromIt) return localStorage.removeItem(UNFINISHED);
    if (unfinished() >= MOST_UNFINISHED || (await caches.match(KEY, { cacheName: STORE }))) return;
    await navigator.serviceWorker.ready; // The worker then reads its files from the cache.
    const worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = worker.onerror = () => worker.terminate();
    const { platform, maxTouchPoints } = navigator;
    worker.postMessage({ store: STORE, key: KEY, device: { platform, maxTouchPoints } });
  } catch {
    // There is no storage here to keep it in.
  }
}
