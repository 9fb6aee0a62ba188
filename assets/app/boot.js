// Starts Python: downloads with honest progress, keeps an early tap, and explains any failure.
(() => {
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const address = (path) => new URL(path, location.href).href;
  const { sizes, pyscript } = JSON.parse(byId("downloads").textContent);
  const embedded = root.hasAttribute("data-embed");
  const STALL = 45_000;
  let watchdog;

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

  // The large files are all fetched at once, then handed to whoever asks for them.
  function download() {
    const bar = byId("progress");
    const plainFetch = window.fetch.bind(window);
    const early = new Map();
    bar.max = Object.values(sizes).reduce((a, b) => a + b) * 1.1; // The rest is Python starting.
    for (const path of Object.keys(sizes)) {
      const arriving = plainFetch(path).then((response) => {
        if (!response.ok) throw new Error(`status ${response.status}`);
        count(response.clone().body.getReader()).catch(failed);
        if (path.endsWith(".bin")) {
          return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
        }
        const headers = { "Content-Type": "application/wasm" }; // Not every host knows the type.
        const typed = response.headers.get("Content-Type") === headers["Content-Type"];
        return typed ? response : new Response(response.body, { headers });
      });
      const failed = (error) => fail(`A download failed: ${path.split("/").pop()} (${error.message}).`);
      arriving.catch(failed);
      early.set(address(path), arriving);
    }
    async function count(reader) {
      for (let part; !(part = await reader.read()).done; expectProgress()) {
        bar.value += part.value.length;
      }
    }
    window.fetch = (asked, options) => {
      const url = address(asked.url ?? asked);
      const arriving = early.get(url);
      early.delete(url);
      return arriving ?? plainFetch(asked, options);
    };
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
      return fail("This browser is too old, or has WebAssembly turned off. The game needs Chrome 112, Firefox 121, Safari 16.4 or later.");
    }
    expectProgress();
    standInForDatabase();
    download();
    const done = new Promise((resolve) => addEventListener("py:done", resolve, { once: true }));
    try {
      const [interpreter] = await Promise.all([
        import(address(`${root.dataset.app}/interpreter.js`)),
        import(address(pyscript)),
      ]);
      await Promise.all([interpreter.started, done]);
      clearTimeout(watchdog);
      if (root.dataset.state === "loading") return await interpreter.giveUp();
      if (!embedded) {
        interpreter.succeeded();
        await import(address(`${root.dataset.app}/offline.js`)).catch(console.warn);
      }
    } catch (error) {
      if (error instanceof TypeError) fail(`A download failed (${error.message}).`);
      else fail(`Python could not start in this browser (${error.message}).`);
    }
  }

  addEventListener("click", ({ target }) => {
    const button = target.closest("[data-do]");
    if (button && root.dataset.state === "loading" && !button.ariaDisabled) {
      document.querySelector(".kept")?.classList.remove("kept");
      button.classList.add("kept");
      root.dataset.kept = button.dataset.do;
    }
  });

  if (embedded) byId("poster").addEventListener("click", start, { once: true });
  else start();
})();
