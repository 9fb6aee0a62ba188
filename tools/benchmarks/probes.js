// Put into the page before it loads: stopwatches, and a player who taps at random.
const nativeTimeout = setTimeout.bind(window);
const pause = (ms) => new Promise((resolve) => nativeTimeout(resolve, ms));
const find = (selector) => document.querySelector(selector);
const nativeFrame = requestAnimationFrame.bind(window);
const draws = []; // What scripts did in each frame...
const tasks = []; // ...and for each timer.
const timed = (work, noted) => (...given) => {
  const began = performance.now();
  work(...given);
  noted.push({ began, took: performance.now() - began, frame: given[0] });
};
const total = (some) => some.reduce((sum, { took }) => sum + took, 0);
window.requestAnimationFrame = (draw) => nativeFrame(timed(draw, draws));
window.setTimeout = (work, ...rest) => nativeTimeout(timed(work, tasks), ...rest);

// Every action is saved at once, so saves show which taps did something, and when thinking ended.
let saves = 0;
let onSave = () => {};
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
  if (key.includes(":recent:")) (saves += 1), onSave(text);
  setItem.call(this, key, text);
};

window.thoughts = [];
window.timeThoughts = () => {
  let rolledAt;
  onSave = (text) => {
    if (rolledAt) thoughts.push(performance.now() - rolledAt);
    rolledAt = / \d-\d$/.test(JSON.parse(text).record.actions) && performance.now();
  };
};

function tap(button) {
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
}

window.until = async (selector, tapped) => {
  const began = performance.now();
  if (tapped) tap(find(tapped)), await new Promise(nativeFrame), await pause(0); // And its chores.
  while (!find(selector)) await new Promise(nativeFrame);
  return performance.now() - began;
};

// A tap's work is its handler, the layout that it causes, and the first frame drawn for it.
// Its chores are what the first timer after that frame does. A press that played nothing is not counted.
window.tapAbout = async (count, gap) => {
  const [taps, chores, frames] = [[], [], []];
  const countFrame = (time) => (frames.push(time), taps.length < count && nativeFrame(countFrame));
  nativeFrame(countFrame);
  draws.length = 0;
  while (taps.length < count) {
    const offers = ["#choices .faces button", "#primary:not([aria-disabled])",
      "[aria-label$=here], [aria-label$='bear off']", "[aria-label$='can move']"];
    const buttons = offers.map((s) => document.querySelectorAll(s)).find((some) => some.length);
    if (!buttons) {
      await pause(gap);
      continue;
    }
    const [began, drawn, saved] = [performance.now(), draws.length, saves];
    const button = buttons[taps.length % buttons.length];
    tap(button);
    document.body.offsetHeight;
    const handled = performance.now() - began;
    await new Promise(nativeFrame);
    const answered = handled + total(draws.slice(drawn));
    tasks.length = 0;
    await pause(gap);
    const followed = total(tasks.slice(0, 1));
    if (button.id !== "primary" || saves > saved) taps.push(answered), chores.push(followed);
  }
  const gaps = frames.slice(1).map((time, n) => time - frames[n]);
  const byFrame = Map.groupBy(draws, ({ frame }) => frame);
  return { taps, chores, draws: [...byFrame.values()].map(total), gaps };
};

window.pythonMemory = async () => {
  const { loadPyodide } = await import(`./${document.documentElement.dataset.app}/interpreter.js`);
  const pyodide = await loadPyodide();
  const objects = pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())");
  return [pyodide._module.HEAP8.length, objects];
};
