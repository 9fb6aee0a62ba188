// Starts Python: downloads with honest progress, keeps an early tap, and explains any failure.
(() => {
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const address = (path) => new URL(path, location.href).href;
  const { sizes, modules, pyscript } = JSON.parse(byId("downloads").textContent);
  const embedded = root.hasAttribute("data-embed");
  const isInstalled = performance.getEntriesByType("navigation")[0]?.workerStart > 0;
  const STALL = 45_000;
  let watchdog;
  let kept;
  let arrived = 0;

  root.dataset.booted = "";
  byId("full").href = "?" + location.search.slice(1).replace(/(^|&)(embed|mode)=[^&]*/gi, "").replace(/^&/, "");

  function fail(cause) {
    if (root.dataset.state !== "loading") return;
    root.dataset.state = "failed";
    byId("failure-text").textContent = cause;
    const again = Object.assign(document.createElement("button"), { textContent: "Try again" });
    again.onclick = () => location.reload();
    byId("failure-action").replaceChildren(again);
  }

  function expectProgress() {
    clearTimeout(watchdog);
    watchdog = setTimeout(fail, STALL, "Loading has stalled. Check your connection.");
  }

  // Everything is asked for at once, then handed to whoever would have fetched it later.
  function download() {
    for (const href of modules) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
    }
    const plainFetch = window.fetch.bind(window);
    const early = new Map(Object.keys(sizes).map((path) => [address(path), obtain(path)]));
    window.fetch = (asked, options) => {
      const url = address(asked.url ?? asked);
      const arriving = early.get(url);
      early.delete(url);
      return arriving ?? plainFetch(asked, options);
    };

    // Compiling starts now rather than when Pyodide asks, which would also only log a failure.
    const compiled = WebAssembly.compileStreaming(early.values().next().value);
    WebAssembly.instantiateStreaming = (_, imports) =>
      compiled
        .then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }))
        .catch(explain);
  }

  async function obtain(path) {
    const failed = (error) => {
      fail(`A download failed: ${path.split("/").pop()} (${error.message}).`);
      return new Promise(() => {});
    };
    const response = await fetch(path).catch(failed);
    if (!response.ok) await failed(new Error(`status ${response.status}`));
    if (isInstalled) byId("progress").value += sizes[path];
    else count(response.clone().body.getReader()).catch(failed);
    if (path.endsWith(".bin")) {
      return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
    }
    const headers = { "Content-Type": "application/wasm" }; // Not every host knows the type.
    const typed = response.headers.get("Content-Type") === headers["Content-Type"];
    return typed ? response : new Response(response.body, { headers });
  }

  async function count(reader) {
    for (let part; !(part = await reader.read()).done; expectProgress()) {
      const bar = byId("progress");
      arrived += part.value.length;
      if (arrived - bar.value > bar.max / 40) bar.value = arrived; // Each change costs a frame.
    }
  }

  function explain(error) {
    if (error instanceof TypeError) fail(`A download failed (${error.message}).`);
    else fail(`Python could not start in this browser (${error.message}).`);
  }

  // PyScript waits for ever on its own database where storage is blocked. It keeps nothing there
  // that we use, so it always gets an empty stand-in.
  function standInForDatabase() {
    const answer = (result) => {
      const request = {};
      queueMicrotask(() => request.onsuccess({ target: { result } }));
      return request;
    };
    const store = { getAllKeys: () => answer([]), clear: () => answer() };
    const empty = { close() {}, transaction: () => ({ objectStore: () => store }) };
    const open = IDBFactory.prototype.open;
    IDBFactory.prototype.open = function (name, ...rest) {
      return name.startsWith("IDBMap/") ? answer(empty) : open.call(this, name, ...rest);
    };
  }

  async function start() {
    delete root.dataset.asleep;
    if (location.protocol === "file:") {
      return fail("Browsers will not run it from a file:// address. Serve it with “aces serve” or any web server.");
    }
    if (!(window.WebAssembly && window.DecompressionStream && window.HTMLDialogElement)) {
      return fail("This browser is too old, or has WebAssembly turned off. The game needs Chrome 112, Firefox 113, Safari 16.4 or later.");
    }
    byId("progress").max = Object.values(sizes).reduce((a, b) => a + b) * 1.1; // Then Python starts.
    expectProgress();
    standInForDatabase();
    const interpreting = import(address(`${root.dataset.app}/interpreter.js`));
    download();
    const done = new Promise((resolve) => addEventListener("py:done", resolve, { once: true }));
    try {
      const [interpreter] = await Promise.all([interpreting, import(address(pyscript))]);
      await Promise.all([interpreter.started, done]);
      clearTimeout(watchdog);
      if (root.dataset.state === "loading") return await interpreter.giveUp();
      repeatTap();
      if (!embedded) {
        interpreter.succeeded();
        await import(address(`${root.dataset.app}/offline.js`)).catch(console.warn);
      }
    } catch (error) {
      explain(error);
    }
  }

  // A tap made while loading is made again once Python can answer it.
  function keepTap(event) {
    const tapped = event.target.closest("button[id], a[href]");
    if (!tapped || root.dataset.state !== "loading" || tapped.matches("#poster, [aria-disabled], [target]")) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    const folder = (url) => url.replace(/(index\.html)?([?#].*)?$/, "");
    if (tapped.href && folder(tapped.href) !== folder(location.href)) return; // Another page.
    event.preventDefault();
    kept?.classList.remove("kept");
    (kept = tapped).classList.add("kept");
  }

  function repeatTap() {
    if (!kept) return;
    kept.classList.remove("kept");
    // Python has drawn the page since, and may have put another element in its place.
    const name = kept.id ? "id" : "href";
    const successor = document.querySelector(`${kept.localName}[${name}="${CSS.escape(kept.getAttribute(name))}"]`);
    if (root.dataset.state !== "failed" && !document.querySelector("dialog[open]")) successor?.click();
  }

  addEventListener("click", keepTap);
  if (embedded) byId("poster").addEventListener("click", start, { once: true });
  else start();
})();
