// Installs the service worker, and says in `data-offline` whether the site works offline yet.
const { dataset } = document.documentElement;

try {
  const registration = await navigator.serviceWorker.register("sw.js");
  if (!registration.active) {
    dataset.offline = "saving";
    const worker = registration.installing ?? registration.waiting;
    await new Promise((resolve, reject) => {
      const outcomes = { activated: resolve, redundant: reject };
      worker.onstatechange = () => outcomes[worker.state]?.();
    });
  }
  dataset.offline = "ready";
} catch {
  dataset.offline = isSecureContext ? "failed" : "insecure";
}
