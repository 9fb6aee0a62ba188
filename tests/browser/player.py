"""Plays the built page as a person would, knowing only what it shows and what it saves."""

import json
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from game.acey_deucey import best_turn
from game.acey_deucey.choices import routes
from game.catalogue import replay
from game.core.record import Record
from game.site.sources import node_modules

KEYS = "aces:/games/dice/:"
SIZES = [(320, 568), (390, 844), (844, 390), (568, 320), (820, 1180), (1280, 800)]
MISFITS = Path(__file__).with_name("misfits.js").read_text("utf-8")
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
AFTER_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
expect.set_options(timeout=30_000)


class Player:
    def __init__(self, page, home, settings):
        self.page, self.home, self.problems, self.strict = page, home, [], True
        self.hosts = {urlsplit(home).netloc, ""}
        page.set_default_timeout(40_000)
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.problems.append(said.text))
        page.on("request", self._check_host)
        stored = json.dumps(json.dumps({"speed": "off"} | settings))
        page.add_init_script(f"try {{ localStorage['{KEYS}settings'] ??= {stored} }} catch {{}}")

    def _check_host(self, request):
        if urlsplit(request.url).netloc not in self.hosts:
            self.problems.append(request.url)

    def go(self, query):
        self.page.goto(self.home + query)
        if "embed=1" in query:
            self.page.mouse.click(5, 5)
        self.wait()

    def wait(self, state=None):
        self.page.wait_for_selector(
            f"[data-state={state}]" if state else "html:not([data-state=loading])",
            state="attached",
        )

    def reload(self):
        self.page.reload()
        self.wait()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def saved(self):
        """The game at the table, as storage has it."""
        self.page.evaluate(AFTER_FRAME)
        (key,) = parse_qs(urlsplit(self.page.evaluate("location.href")).query)["id"]
        text = self.page.evaluate("key => localStorage[key]", f"{KEYS}recent:{key}")
        return replay(Record.from_data(json.loads(text)["record"]))

    def settle(self):
        """Wait out the moment in which a second tap would be ignored."""
        self.page.wait_for_function("!document.querySelector('[data-settling]')")

    def misfits(self, sizes=SIZES):
        """Clipped text, and covered or small controls, at each size that has any."""
        found, usual = {}, self.page.viewport_size
        self.settle()
        for width, height in sizes:
            self.page.set_viewport_size({"width": width, "height": height})
            self.page.evaluate(TWO_FRAMES)
            found[width, height] = self.page.evaluate(MISFITS)
        self.page.set_viewport_size(usual)
        self.page.evaluate(TWO_FRAMES)
        return {size: wrong for size, wrong in found.items() if wrong}

    def violations(self):
        """What axe-core finds."""
        self.settle()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((node_modules() / "axe-core" / "axe.min.js").read_text("utf-8"))
        options = {"iframes": False, "preload": False, "rules": {"target-size": {"enabled": True}}}
        found = self.page.evaluate("options => axe.run(options)", options)["violations"]
        return [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found]

    def middle(self, selector):
        return self.page.evaluate(
            "s => { const b = document.querySelector(s).getBoundingClientRect();"
            "return [b.x + b.width / 2, b.y + b.height / 2] }",
            selector,
        )

    def use(self, selector, by="mouse"):
        if by != "keyboard" and not selector.startswith("#place"):
            self.settle()
        if by == "keyboard":
            self._key_to(selector)
        elif by == "touch":
            self.page.touchscreen.tap(*self.middle(selector))
        else:
            self.page.mouse.click(*self.middle(selector))

    def _key_to(self, selector):
        for _ in range(60):
            if self.page.evaluate("s => document.activeElement.matches(s)", selector):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def drag(self, source, target):
        self.settle()
        mouse = self.page.mouse
        mouse.move(*self.middle(f"#place-{source}"))
        mouse.down()
        mouse.move(*self.middle(f"#place-{target}"), steps=2)
        mouse.up()

    def move(self, table, move, by):
        if by == "drag":
            return self.drag(move.source, move.target)
        self.use(f"#place-{move.source}", by)
        if len(routes(table, move.source)) > 1:
            self.use(f"#place-{move.target}", by)
        return None

    def my_turn(self):
        """Wait until there is something to do. False if the game is over."""
        checker = "#places :is([aria-label$='can move'], [aria-label$=selected])"
        todo = f"#primary:not([aria-disabled]), #choices button, {checker}"
        self.page.wait_for_function(
            "s => document.documentElement.dataset.state == 'over' || document.querySelector(s)",
            arg=todo,
        )
        return self.page.get_attribute("html", "data-state") != "over"

    def finish_aces(self, by="mouse"):
        while self.my_turn():
            self.use("#primary", by)

    def finish_acey_deucey(self, by="mouse"):
        while self.my_turn():
            session = self.saved()
            table = session.state
            if table.phase == "move":
                for action in best_turn(table.position, table.roll, "strong", table.rules).actions:
                    if table.phase == "name":
                        self.use(f"#choices button:nth-child({action.face})", by)
                    else:
                        self.move(table, action, by)
                    session.play(action)
                    table = session.state
                assert self.saved().state == table
            if not table.outcome:
                self.my_turn()
                self.use("#primary", by)
