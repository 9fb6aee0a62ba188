// A picture of Python's memory with the rules already imported, made on this device for its own
// next visit. Anything that goes wrong with it only means a normal start.
const SITE = `aces:${location.pathname.replace(/[^/]*$/, "")}:`;
const STORE = `${SITE}snapshot`;
// It suits one release in one browser, and the release is in this module's own address.
const KEY = new URL(`snapshot?${encodeURIComponent(navigator.userAgent)}`, import.meta.url).href;
const TRIAL = `${SITE}snapshot-trial`; // Still set at the next start if this one never finished.
const BLOCK = 1 << 16;
const FAILED = `${SITE}snapshot-failed`;

// A snapshot is Pyodide's heading, whose second word is its length, and then the memory. Over half
// of that is blank, so only the blocks that hold something are stored.
export function condense(snapshot) {
  const heading = snapshot.subarray(0, new Uint32Array(snapshot.buffer)[1]);
  const memory = snapshot.subarray(heading.length);
  const [starts, blocks] = [[], []];
  for (let start = 0; start < memory.length; start += BLOCK) {
    const block = memory.subarray(start, start + BLOCK);
    if (block.some(Boolean)) starts.push(start), blocks.push(block);
  }
  const layout = JSON.stringify({ heading: [...heading], size: memory.length, starts });
  return new Response(new Blob(blocks), { headers: { Layout: layout } });
}

// Pyodide is given the heading alone, and the blocks go straight into its memory.
function restoring(saved) {
  const { heading, size, starts } = JSON.parse(saved.headers.get("Layout"));
  const reading = saved.arrayBuffer();
  async function writeTo(memory) {
    const blocks = await reading;
    starts.forEach((start, n) => memory.set(new Uint8Array(blocks, n * BLOCK, BLOCK), start));
  }
  return { heading: Uint8Array.from(heading), size, writeTo };
}

export async function recall() {
  try {
    if (sessionStorage.getItem(TRIAL) || localStorage.getItem(FAILED) === KEY) return;
    const saved = await caches.match(KEY, { cacheName: STORE });
    if (!saved) return;
    sessionStorage.setItem(TRIAL, "1");
    return restoring(saved);
  } catch {
    return;
  }
}

export async function forget() {
  try {
    await caches.delete(STORE);
    localStorage.setItem(FAILED, KEY);
  } catch {
    // The trial mark alone keeps the next start away from the snapshot.
  }
}

export async function keep(startedFromIt) {
  try {
    sessionStorage.removeItem(TRIAL);
    const unwanted = startedFromIt || localStorage.getItem(FAILED) === KEY;
    if (unwanted || (await caches.match(KEY, { cacheName: STORE }))) return;
    await navigator.serviceWorker.ready; // The worker then reads its files from the cache.
    const worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = worker.onerror = () => worker.terminate();
    worker.postMessage({ store: STORE, key: KEY });
  } catch {
    // There is no storage here to keep it in.
  }
}
