// Draws an embed's position, dice and question, from tables that game/site/posters.py makes.
(async () => {
  const FACTS = $poster;
  const root = document.documentElement;
  const query = location.search.slice(1).replace(/&(amp(;|%3b))+/gi, "&");
  const options = new Map([...new URLSearchParams(query)].map(([name, value]) => [name.trim().toLowerCase(), value.trim()]));
  const option = (name) => options.get(name)?.toLowerCase() ?? "";
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  const load = (name) =>
    new Promise((resolve, onerror) => {
      const script = document.createElement("script");
      const src = `${root.dataset.app}/poster-${name}.js`;
      document.head.append(Object.assign(script, { src, onerror, onload: () => resolve(script.data) }));
    });

  async function todaysPuzzle() {
    const now = new Date();
    const days = (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - Date.parse(FACTS.firstDay)) / 864e5;
    const index = ((days % FACTS.puzzles) + FACTS.puzzles) % FACTS.puzzles;
    return (await load(`puzzles-${Math.floor(index / FACTS.puzzlesInAFile)}`))[index % FACTS.puzzlesInAFile];
  }

  const lessonsExercise = () =>
    load(`lesson-${encodeURIComponent(option("lesson"))}`).then((steps) => steps[(option("step") || 1) - 1], () => {});

  // Each game gives the name of its table, and how many pieces stand in each place.
  function board(position, faces) {
    const counts = { roll: faces.length == 2 ? 2 : 0 };
    (position || `wait:${FACTS.checkers}/wait:${FACTS.checkers}`).split("/").forEach((side, seat) => {
      counts[`${seat} off`] = FACTS.checkers;
      for (const [, place, count = 1] of side.matchAll(/(\w+)(?:\s*:\s*(\d+))?/g)) {
        counts[`${seat} ${place}`] = (counts[`${seat} ${place}`] ?? 0) + Number(count);
        counts[`${seat} off`] -= count;
      }
    });
    return [`acey-deucey-${innerHeight > innerWidth * 1.3 ? "tall" : "wide"}`, counts];
  }

  function ring(position, faces) {
    const players = Number(option("players")) || option("players").split(",").length;
    const usual = Array(FACTS.seats.includes(players) ? players : FACTS.seats[0]).fill(FACTS.diceEach);
    const given = position.split(",").map(Number);
    const dice = FACTS.seats.includes(given.length) ? given : usual;
    const roll = faces.length > FACTS.mostThrown ? 0 : faces.length;
    const counts = { roll, centre: FACTS.diceEach * dice.length - sum(dice) };
    dice.forEach((held, seat) => {
      counts[`hand ${seat}`] = seat || !roll ? held : 0;
      counts[`count ${seat}`] = String(held);
    });
    return [`aces-${dice.length}`, counts];
  }

  function drawn(table, place, count, faces) {
    const [left, top, pattern] = table.places[place] ?? [];
    const piles = table.patterns[pattern] ?? [];
    const runs = (n) => piles[n - 1]?.flatMap((run) => (run ? [run] : runs(n - 1))) ?? [];
    const pieces = runs(piles.length == 1 ? 1 : count).flatMap(([look, size, angle, x, y, length = 1, dx = 0, dy = 0]) =>
      Array.from({ length }, (_, n) => {
        const pose = `translate(${left + x + n * dx} ${top + y + n * dy})scale(${size / 100})rotate(${angle})`;
        return `<g transform="${pose}">${table.looks[look].replace("{}", Number(count)) || table.faces[faces.shift() - 1]}</g>`;
      }),
    );
    return `<g data-place="${table.places[place] ? place : ""}">${pieces.join("")}</g>`;
  }

  // Such a frame can fetch nothing unless its host says so, and Python could never start.
  if (origin === "null") fetch(`${root.dataset.app}/offline.js`).catch(() => (root.dataset.unable = ""));
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  const exercise = option("page") === "lessons" && option("lesson") ? await lessonsExercise() : undefined;
  const isAces = (exercise?.[0] ?? option("game")) === "aces";
  const usualQuestion = [option("page"), option("mode")].find((key) => Object.hasOwn(FACTS.questions, key));
  const question = options.get("ask") || exercise?.[3] || FACTS.questions[usualQuestion ?? (isAces ? "aces" : "acey-deucey")];
  document.getElementById("poster-question").textContent = question;
  const link = document.getElementById("poster-link");
  link.href = `?${query.replace(/(^|&)embed=[^&]*/gi, "").replace(/^&/, "")}`;
  document.getElementById("full").href = link.href.replace(/([?&])mode=(turn|quiz)(&|$)/i, "$1").replace(/&$/, "");
  link.textContent = link.textContent.replace("{}", location.host);

  const [position, roll] = option("page") === "puzzle" ? await todaysPuzzle() : exercise ? exercise.slice(1) : [option("position"), option("roll")];
  const faces = roll.split(",")[0].match(/[1-6]/g) ?? [];
  const [name, counts] = (isAces ? ring : board)(position, faces);
  const table = await load(name);
  const piles = Object.entries(counts).map(([place, count]) => drawn(table, place, count, faces));
  const picture = document.getElementById("poster-picture").attachShadow({ mode: "open" }); // It has ids of its own.
  picture.innerHTML = `<svg viewBox="0 0 ${table.size}" width="100%" height="100%" display="block">${table.picture}${piles.join("")}</svg>`;
})().catch(console.warn);
