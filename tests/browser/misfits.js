// What is wrong with the fit of whatever is on show: clipped text, broken words, and covered or small controls.
() => {
  const found = new Set();
  const front = document.querySelector("dialog[open]") ?? document.body;
  const name = (part) => (part.id || part.ariaLabel || part.textContent || part.name).slice(0, 50);
  const ancestors = (part) => (part && part !== front.parentElement ? [part, ...ancestors(part.parentElement)] : []);
  const isSeen = (part) =>
    part.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    ancestors(part).every((one) => getComputedStyle(one).clipPath === "none");

  function checkText(node) {
    const range = document.createRange();
    range.selectNode(node);
    const box = range.getBoundingClientRect();
    const slack = parseFloat(getComputedStyle(node.parentElement).fontSize) * 0.3; // Above and below the ink.
    let [across, down] = [true, true]; // Until something can be scrolled that way.
    for (const part of ancestors(node.parentElement)) {
      const style = getComputedStyle(part);
      const scrolls = (overflow) => ["auto", "scroll"].includes(overflow);
      if (scrolls(style.overflowY)) down = false;
      if (scrolls(style.overflowX) && part.matches(".grid, pre")) across = false;
      const holds = style.overflowX !== "visible" || /paint|strict/.test(style.contain) || part.matches("button, .button");
      const edge = part.getBoundingClientRect();
      const spills =
        (across && Math.max(edge.left - box.left, box.right - edge.right) > 1) ||
        (down && Math.max(edge.top - box.top, box.bottom - edge.bottom) > slack);
      if (holds && spills && box.width) return found.add(`clipped: ${node.data.trim().slice(0, 50)}`);
    }
  }

  // Only a word that is too long for any line, such as an address or some names, may be broken.
  function checkWords(node) {
    const range = document.createRange();
    for (const { 0: word, index } of node.data.matchAll(/(?<!\S)[A-Z]?[a-z’]{2,11}(?=[.,:;!?]?(\s|$))/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const tops = [...range.getClientRects()].filter((box) => box.width).map((box) => box.top);
      if (Math.max(...tops) - Math.min(...tops) > 4) found.add(`broken: ${word}`);
    }
  }

  function checkControl(control) {
    const whole = control.closest("label") ?? control;
    const scrolls = (part) => part.id !== "panel" && ["auto", "scroll"].includes(getComputedStyle(part).overflowY);
    const scroller = ancestors(whole).find(scrolls); // A panel's own buttons must need no scrolling.
    const scrolled = scroller?.scrollTop;
    if (scroller) {
      const gap = whole.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
      scroller.scrollTop += gap - (scroller.clientHeight - whole.offsetHeight) / 2;
    }
    const box = whole.getClientRects()[0];
    const insets = whole.matches("#places *") ? [0.5] : [0.2, 0.5, 0.8];
    const tops = insets.map((at) => document.elementFromPoint(box.x + box.width * at, box.y + box.height / 2));
    if (!tops.every((top) => whole.contains(top))) found.add(`covered: ${name(control)}`);
    const isFree = !whole.matches("#places *") && getComputedStyle(whole).display !== "inline";
    if (isFree && Math.min(box.width, box.height) < 43) found.add(`small: ${name(control)}`);
    if (scroller) scroller.scrollTop = scrolled;
  }

  const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    const part = node.parentElement;
    if (node.data.trim() && !part.closest("#log, #flash, textarea, option") && isSeen(part)) checkText(node), checkWords(node);
  }
  for (const control of front.querySelectorAll("button, a[href], input, select, summary")) {
    const isUnderCard = control.matches("#places *") && document.querySelector("#overlay > *");
    if (isSeen(control.closest("label") ?? control) && !isUnderCard) checkControl(control);
  }
  const said = front.querySelector("#caption > div");
  const foot = (part) => part.getBoundingClientRect().bottom;
  if (said && isSeen(said) && foot(said) - foot(said.parentElement) > 1) found.add("the caption overflows");
  if (document.documentElement.scrollWidth > innerWidth) found.add("scrolls sideways");
  return [...found];
}
