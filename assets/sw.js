// Keeps one whole release for offline use. The build fills in its name and its files' hashes.
const RELEASE = "$release";
const FILES = $files;

const SCOPE = registration.scope;
// Other copies of the site may share this origin, so every cache carries this copy's path.
const PREFIX = `aces:${new URL(SCOPE).pathname}:release:`;
const CURRENT = PREFIX + RELEASE;
const isVersioned = (path) => /^[a-z]+-[0-9a-f]{12}[/.]/.test(path);
const ours = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function held(path) {
  for (const cacheName of await ours()) {
    const response = await caches.match(SCOPE + path, { cacheName });
    if (response) return response;
  }
}

async function obtain(path) {
  const known = isVersioned(path) && (await held(path));
  if (known) return known;
  const get = (cache) => fetch(SCOPE + path, { integrity: FILES[path], cache });
  const response = await get("force-cache").catch(() => get("reload"));
  // A redirected answer may not be used for a page, and some hosts redirect index.html.
  return response.redirected ? new Response(response.body, response) : response;
}

async function install() {
  const paths = Object.keys(FILES);
  const responses = await Promise.all(paths.map(obtain));
  const cache = await caches.open(CURRENT);
  try {
    await Promise.all(paths.map((path, n) => cache.put(SCOPE + path, responses[n])));
  } catch (error) {
    await caches.delete(CURRENT);
    throw error;
  }
  await skipWaiting();
}

// An open page goes on using its own release's files, so those go only once it has closed.
async function prune() {
  if (registration.installing || registration.waiting) return;
  if ((await clients.matchAll()).length > 1) return;
  for (const name of await ours()) if (name !== CURRENT) await caches.delete(name);
}

async function answer(request, path) {
  const response = await caches.match(SCOPE + path, { cacheName: CURRENT });
  return response ?? (isVersioned(path) ? await held(path) : undefined) ?? fetch(request);
}

oninstall = (event) => event.waitUntil(install());
onactivate = (event) => event.waitUntil(clients.claim());
onfetch = (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "");
  const path = url.slice(SCOPE.length) || "index.html";
  if (request.method !== "GET" || !url.startsWith(SCOPE)) return;
  if (!Object.hasOwn(FILES, path) && !isVersioned(path)) return;
  event.respondWith(answer(request, path));
  // A page asks for this file once it has started, so a lone page is then known to be current.
  if (path.endsWith("/offline.js") && Object.hasOwn(FILES, path)) event.waitUntil(prune());
};
