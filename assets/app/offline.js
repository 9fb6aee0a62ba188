// Installs the service worker, and says when the site is ready for use offline.
const status = document.getElementById("offline");
const say = (text) => (status.textContent = text);

try {
  const registration = await navigator.serviceWorker.register("sw.js");
  if (!registration.active) {
    say("Saving for offline play…");
    const worker = registration.installing ?? registration.waiting;
    await new Promise((resolve, reject) => {
      const outcomes = { activated: resolve, redundant: reject };
      worker.onstatechange = () => outcomes[worker.state]?.();
    });
  }
  say("Ready to play offline");
  document.documentElement.dataset.offline = "ready";
} catch {
  say(isSecureContext ? "Not saved for offline play yet" : "Offline play needs https");
}
