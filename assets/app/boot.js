// Starts Python: downloads with honest progress, keeps an early tap, and explains any failure.
(() => {
  const FAILURES = $failures;
  const { sizes, wasm, modules, pyscript } = JSON.parse(document.getElementById("downloads").textContent);
  const STALL = 45_000;
  const root = document.documentElement;
  const address = (path) => new URL(path, location.href).href;
  const embedded = root.hasAttribute("data-embed");
  const isInstalled = performance.getEntriesByType("navigation")[0]?.workerStart > 0;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const total = Object.values(sizes).reduce((a, b) => a + b) * 1.1; // Then Python starts.
  const never = new Promise(() => {});
  let [arrived, lastArrival] = [0, 0];
  let kept;

  async function fail(kind, detail) {
    await parsed;
    if (root.dataset.state === "loading") {
      root.dataset.state = "failed";
      if (embedded) root.dataset.unable = ""; // Its poster offers a link out.
      document.getElementById("failure-text").textContent = FAILURES[kind].replace("{}", detail);
    }
    return never;
  }

  const explain = (error) => fail(error instanceof TypeError ? "download" : "python", error.message);

  async function download(path) {
    const failed = (error) => fail("download", `${path.split("/").pop()}: ${error.message}`);
    const response = await fetch(path).catch(failed);
    if (!response.ok) await failed(new Error(`status ${response.status}`));
    if (isInstalled) advance(sizes[path]);
    else count(response.clone().body.getReader()).catch(failed);
    return response;
  }

  async function count(reader) {
    for (let part; !(part = await reader.read()).done; ) advance(part.value.length);
  }

  function advance(bytes = 0) {
    [arrived, lastArrival] = [arrived + bytes, performance.now()];
    const bar = document.getElementById("progress");
    if (arrived / total - bar?.value > 1 / 40) bar.value = arrived / total; // Each change costs a frame.
  }

  // WebAssembly has the connection to itself, so that Python is starting while its code arrives.
  function beginDownloads() {
    const headers = { "Content-Type": "application/wasm" }; // Not every host knows the type.
    const typed = download(wasm).then((response) =>
      response.headers.get("Content-Type") === headers["Content-Type"] ? response : new Response(response.body, { headers }),
    );
    for (const href of modules) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
    }
    const compiled = WebAssembly.compileStreaming(typed).catch(explain);
    return { compiled, download: (path) => compiled.then(() => download(path)) };
  }

  const addStyles = () =>
    new Promise((onload) => {
      const properties = { rel: "stylesheet", href: `${root.dataset.app}/style.css`, onload };
      const onerror = () => fail("download", "style.css");
      document.head.append(Object.assign(document.createElement("link"), { ...properties, onerror }));
    });

  async function start() {
    delete root.dataset.asleep;
    if (location.protocol === "file:") return fail("file");
    if (!(window.WebAssembly && window.DecompressionStream && window.HTMLDialogElement)) return fail("old");
    advance();
    const watchdog = setInterval(() => performance.now() - lastArrival > STALL && fail("stalled"), 1000);
    const downloads = beginDownloads();
    // Only the home screen and a table can be shown without the rest of the game's code.
    const needsAll = embedded || isInstalled || Boolean(location.hash) || /[?&;](page|mode)=/i.test(location.search);
    const styled = embedded && addStyles();
    const done = new Promise((resolve) => addEventListener("py:done", resolve, { once: true }));
    const interpreter = await import(address(`${root.dataset.app}/interpreter.js`));
    const running = Promise.all([parsed, styled]).then(() => import(address(pyscript)));
    await Promise.all([interpreter.start({ ...downloads, embedded, needsAll }), running, done]);
    clearInterval(watchdog);
    if (root.dataset.state === "loading") return interpreter.giveUp();
    const complete = interpreter.succeeded();
    if (kept?.href) await complete; // The screen that it leads to may be in the rest of the code.
    repeatTap();
    await complete;
    if (!embedded) await import(address(`${root.dataset.app}/offline.js`));
  }

  // A tap made while loading is made again once Python can answer it.
  function keepTap(event) {
    const tapped = event.target.closest("button[id], a[href]");
    if (!tapped || root.dataset.state !== "loading" || tapped.matches("#poster *, [aria-disabled], [target]")) return;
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

  root.dataset.booted = "";
  addEventListener("click", keepTap);
  const tapped = () => new Promise((resolve) => (document.getElementById("poster-tap").onclick = resolve));
  (embedded ? parsed.then(tapped).then(start) : start()).catch(explain);
})();
