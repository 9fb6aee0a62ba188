// A picture of Python's memory with the rules already imported, made on this device for its own
// next visit. Anything that goes wrong with it only means a normal start.
const SITE = `aces:${location.pathname.replace(/[^/]*$/, "")}:`;
const STORE = `${SITE}snapshot`;
// It suits one release in one browser, and the release is in this module's own address.
const KEY = new URL(`snapshot?${encodeURIComponent(navigator.userAgent)}`, import.meta.url).href;
const TRIAL = `${SITE}snapshot-trial`; // Still set at the next start if this one never finished.
const BLOCK = 1 << 16;
const FAILED = `${SITE}snapshot-failed`;

// Over half of the memory is blank, so only the blocks that hold something are stored.
export function condense(memory) {
  const [starts, blocks] = [[], []];
  for (let start = 0; start < memory.length; start += BLOCK) {
    const block = memory.subarray(start, start + BLOCK);
    if (block.some(Boolean)) starts.push(start), blocks.push(block);
  }
  return new Response(new Blob(blocks), { headers: { Layout: [memory.length, ...starts].join() } });
}

async function expand(saved) {
  const [size, ...starts] = saved.headers.get("Layout").split(",").map(Number);
  const [blocks, memory] = [new Uint8Array(await saved.arrayBuffer()), new Uint8Array(size)];
  starts.forEach((start, n) => memory.set(blocks.subarray(n * BLOCK, (n + 1) * BLOCK), start));
  return memory;
}

export async function recall() {
  try {
    if (sessionStorage.getItem(TRIAL) || localStorage.getItem(FAILED) === KEY) return;
    const saved = await caches.match(KEY, { cacheName: STORE });
    if (!saved) return;
    sessionStorage.setItem(TRIAL, "1");
    return { memory: expand(saved) };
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
