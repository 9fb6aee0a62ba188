// Sets the security policy, screen and theme before anything is painted. It is in old syntax, so
// that even a browser too old for the game runs it and can be told so.
(function () {
  var root = document.documentElement;
  var site = "aces:" + location.pathname.replace(/[^/]*$/, "") + ":";
  var app = root.getAttribute("data-app"); // An article has none.
  var embedded = app && option("embed") === "1";

  function option(name) {
    var found = new RegExp("(?:[?&;]|%3B)" + name + "=([^&]*)", "i").exec(location.search);
    return found ? found[1].toLowerCase() : "";
  }
  function stored(key) {
    try {
      return JSON.parse(localStorage.getItem(site + key)) || {};
    } catch (blockedOrDamaged) {
      return {};
    }
  }
  function add(name, properties) {
    var element = document.createElement(name);
    for (var key in properties) element[key] = properties[key];
    document.head.appendChild(element);
  }

  // The policy is written here because in a sandboxed frame WebKit's 'self' matches nothing, so
  // the site must be named, and only now is its name known.
  var here = "'self' " + (location.host && location.protocol + "//" + location.host);
  var policy = [
    "default-src " + here,
    "connect-src " + here + " " + ((!embedded && root.getAttribute("data-relays")) || ""),
    "script-src " + here + " 'unsafe-eval' 'wasm-unsafe-eval'",
    "style-src " + here + " 'unsafe-inline'",
    "img-src " + here + " data:",
    "base-uri 'none'",
  ];
  add("meta", { httpEquiv: "Content-Security-Policy", content: policy.join("; ") });

  var settings = stored("settings");
  root.setAttribute("data-theme", option("theme") || settings.theme || "auto");
  if (settings.text && !embedded) root.setAttribute("data-text", settings.text);
  root.setAttribute("data-script", "");
  if (!app) return;

  if (embedded) {
    root.setAttribute("data-embed", "");
    root.setAttribute("data-asleep", "");
    // Its Python reads no settings, so an embed in our own article is told the saved theme.
    if (settings.theme && !option("theme")) history.replaceState(null, "", location.search + "&theme=" + settings.theme);
    add("script", { src: app + "/poster.js" });
  }
  if ((option("game") && !option("page")) || embedded) {
    root.setAttribute("data-screen", "table");
    root.setAttribute("data-first", option("game") === "aces" ? "aces" : "acey-deucey");
  }

  // Added from here, a style sheet holds up no script, and an untapped embed gets a small one.
  function show() {
    root.style.display = "";
  }
  root.style.display = "none"; // For browsers that do not know `blocking`.
  var href = app + (embedded ? "/poster.css" : "/style.css");
  add("link", { rel: "stylesheet", href: href, blocking: "render", onload: show, onerror: show });

  addEventListener("click", function (event) {
    if (event.target.id === "try-again") location.reload();
  });
  addEventListener("load", function () {
    if (!root.hasAttribute("data-booted")) root.setAttribute(embedded ? "data-unable" : "data-state", "failed");
  });
})();
