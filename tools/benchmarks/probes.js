// Put into the page before it loads: stopwatches, and a player who taps at random.
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const find = (selector) => document.querySelector(selector);
const nativeFrame = requestAnimationFrame.bind(window);
const draws = [];
window.requestAnimationFrame = (draw) =>
  nativeFrame((time) => {
    const began = performance.now();
    draw(time);
    draws.push({ time, took: performance.now() - began });
  });

// Every action is saved at once, so the gap after a saved roll is the time spent thinking.
window.thoughts = [];
let rolledAt;
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
  if (rolledAt) thoughts.push(performance.now() - rolledAt);
  rolledAt = / \d-\d", "origin/.test(text.slice(-300)) && performance.now();
  setItem.call(this, key, text);
};

function tap(button) {
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
}

window.until = async (selector, tapped) => {
  const began = performance.now();
  if (tapped) tap(find(tapped));
  while (!find(selector)) await new Promise(nativeFrame);
  return performance.now() - began;
};

// A tap's work is its handler, the layout that it causes, and the first frame drawn for it.
window.tapAbout = async (count, gap) => {
  const taps = [];
  draws.length = 0;
  while (taps.length < count) {
    const offers = ["#result .primary", "#choices button", "#primary:not([aria-disabled])",
      "[aria-label$=here], [aria-label$='bear off']", "[aria-label$='can move']"];
    const buttons = offers.map((s) => document.querySelectorAll(s)).find((some) => some.length);
    if (buttons) {
      const [began, drawn] = [performance.now(), draws.length];
      tap(buttons[taps.length % buttons.length]);
      document.body.offsetHeight;
      const handled = performance.now() - began;
      await new Promise(nativeFrame);
      taps.push(handled + (draws[drawn]?.took ?? 0));
    }
    await pause(gap);
  }
  const gaps = draws.slice(1).map((frame, n) => frame.time - draws[n].time);
  return { taps, draws: draws.map((frame) => frame.took), gaps };
};

window.pythonMemory = async () => {
  const { started } = await import(`./${document.documentElement.dataset.app}/interpreter.js`);
  const pyodide = await started;
  const objects = pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())");
  return [pyodide._module.HEAP8.length, objects];
};
