// Sets the security policy, screen and theme before anything is painted. It is in old syntax, so
// that even a browser too old for the game runs it and can be told so.
(function () {
  var root = document.documentElement;
  var site = "aces:" + location.pathname.replace(/[^/]*$/, "") + ":";
  var embedded = option("embed") === "1";

  // The policy is written here because in a sandboxed frame WebKit's 'self' matches nothing, so
  // the site must be named, and only now is its name known.
  var here = "'self' " + (location.host && location.protocol + "//" + location.host);
  var policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = [
    "default-src " + here,
    "connect-src " + here + " " + ((!embedded && root.getAttribute("data-relays")) || ""),
    "script-src " + here + " 'unsafe-eval' 'wasm-unsafe-eval'",
    "style-src " + here + " 'unsafe-inline'",
    "img-src " + here + " data:",
    "base-uri 'none'",
  ].join("; ");
  document.head.appendChild(policy);

  function option(name) {
    var found = new RegExp("[?&]" + name + "=([^&]*)", "i").exec(location.search);
    return found ? found[1].toLowerCase() : "";
  }
  function stored(key) {
    try {
      return (!embedded && JSON.parse(localStorage.getItem(site + key))) || {};
    } catch (blockedOrDamaged) {
      return {};
    }
  }

  var settings = stored("settings");
  root.setAttribute("data-theme", option("theme") || settings.theme || "auto");
  if (settings.text) root.setAttribute("data-text", settings.text);
  if (embedded) {
    root.setAttribute("data-embed", "");
    root.setAttribute("data-asleep", "");
  }
  if ((option("game") && !option("page")) || embedded) {
    root.setAttribute("data-screen", "table");
    root.setAttribute("data-first", option("game") === "aces" ? "aces" : "acey-deucey");
  }
  root.setAttribute("data-script", "");
  addEventListener("click", function (event) {
    if (event.target.id === "try-again") location.reload();
  });
  addEventListener("load", function () {
    if (!root.hasAttribute("data-booted")) root.setAttribute("data-state", "failed");
  });
})();
