// Stand-ins for a device's services. An outcome is the name of an error, "" for success, or null
// where the browser has no such service.
window.asked = [];
window.locks = [];

window.answer = (service, outcome) => async (...given) => {
  asked.push([service, ...given]);
  if (outcome) throw outcome === "TypeError" ? new TypeError() : new DOMException("", outcome);
};

function provide(name, outcome, value) {
  delete Navigator.prototype[name];
  delete navigator[name];
  if (outcome !== null) navigator[name] = value;
}

window.shareAndCopyWith = (sheet, clipboard) => {
  asked.length = 0;
  provide("share", sheet, answer("share", sheet));
  provide("clipboard", clipboard, { writeText: answer("copy", clipboard) });
};

window.refuseServices = (outcome) => {
  provide("wakeLock", outcome, { request: answer("lock", outcome) });
  provide("setAppBadge", outcome, answer("badge", outcome));
  provide("storage", outcome, { persist: answer("persist", outcome) });
};

window.grantLocks = () =>
  provide("wakeLock", "", {
    request() {
      const lock = { released: false, release: async () => (lock.released = true) };
      locks.push(lock);
      return new Promise((resolve) => setTimeout(resolve, 20, lock));
    },
  });

window.python = async (code) => {
  const { loadPyodide } = await import(new URL(`${document.documentElement.dataset.app}/interpreter.js`, location.href));
  return (await loadPyodide()).runPythonAsync(code);
};

shareAndCopyWith("", "");
