"""Everything around the felt. Each part is touched only when its own view has changed."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pyscript import window

from game.app.chores import Chores
from game.app.intents import Button, OpenMenu, OpenRules
from game.app.play.table_view import LOG_LINES, LogLine, Remark, TableView
from game.app.settings import Settings
from game.art.icons import icon
from game.art.markup import join, tag
from game.text.table import BACK, HOME
from game.web.platform import dom
from game.web.table.stage import Stage
from game.web.views import render
from game.web.views.buttons import button, number_of

SLOTS = ("status", "panel", "choices", "entry", "overlay")
CURRENT = "[aria-current]"


class Frame:
    def __init__(self) -> None:
        self.stage = Stage()
        self._shown: TableView | None = None
        self._logged = self._log_length = 0
        self._tools: tuple[Button, ...] = ()
        self.primary_woke = 0.0  # When the large button last began to take taps again.
        self._primary: dict[str, str | bool] = {}
        self._painters: dict[str, Callable[[Any], object]] = {
            "game": lambda game: dom.set_attribute(dom.element("table"), "data-game", game),
            "layout": lambda name: dom.set_attribute(dom.element("table"), "data-layout", name),
            "title": lambda title: _write("title", title),
            "prompt": lambda prompt: _write("prompt", prompt),
            "remark": self._show_remark,
            "badges": lambda badges: _write("badges", " · ".join(badges)),
            "tools": self._show_tools,
            "back": self._show_way_back,
            **{name: partial(self._fill, name) for name in SLOTS},
        }
        for name, intent in (("rules", OpenRules()), ("menu", OpenMenu())):
            dom.set_attribute(dom.element(name), "data-intent", str(number_of(intent)))

    def clear(self) -> None:
        self._shown, self._logged, self._log_length = None, 0, 0
        dom.element("log").replaceChildren()
        self.stage.clear()

    def show(self, view: TableView, settings: Settings, chores: Chores) -> None:
        old, self._shown = self._shown, view
        for name, paint in self._painters.items():
            value = getattr(view, name)
            if not old or type(value) is not type(was := getattr(old, name)) or value != was:
                paint(value)
        if not old or (view.primary, view.is_settling) != (old.primary, old.is_settling):
            self._show_primary(view.primary, view.is_settling, old and old.primary.label)
        self.stage.show(view.scene, settings, chores)
        if view.log and view.log[-1].number > self._logged:
            chores.add(partial(self._extend_log, view.log))

    def _show_primary(self, primary: Button, is_settling: bool, old_label: str | None) -> None:
        """A button that is off keeps its focus, and can still say why it is off."""
        if primary.label != old_label:
            _write("primary", primary.label)
        wanted: dict[str, str | bool] = {
            "data-intent": str(number_of(primary.intent)),
            "aria-disabled": (is_settling or not primary.enabled) and "true",
            "data-settling": is_settling,
        }
        for name, value in wanted.items() - self._primary.items():
            dom.set_attribute(dom.element("primary"), name, value)
        if self._primary.get("data-settling") and not is_settling:
            self.primary_woke = window.performance.now()
        self._primary = wanted

    def _show_tools(self, tools: tuple[Button, ...]) -> None:
        """Most taps only switch one on or off, which is far quicker than drawing them again."""
        row, old, self._tools = dom.element("tools"), self._tools, tools
        if [one._replace(enabled=True) for one in old] != [t._replace(enabled=True) for t in tools]:
            dom.morph(row, join(button(one, "tool") for one in tools))
            return
        for number, (was, now) in enumerate(zip(old, tools, strict=True)):
            if was != now:
                dom.set_attribute(
                    row.children.item(number), "aria-disabled", not now.enabled and "true"
                )

    def _show_remark(self, remark: Remark) -> None:
        _write("remark", remark.text)
        dom.element("remark").className = remark.tone

    def _show_way_back(self, address: str) -> None:
        link = dom.element("leave")
        link.href, link.ariaLabel = address or "./", BACK if address else HOME
        link.innerHTML = icon("back" if address else "home")

    def _fill(self, name: str, view: Any) -> None:
        slot = dom.element(name)
        followed = slot.querySelector(CURRENT)
        dom.morph(slot, render(view))
        if (current := slot.querySelector(CURRENT)) and current != followed:
            dom.bring_into_view(current)
        # Others make way for it by this attribute. CSS's :has() would slow every tap.
        dom.set_attribute(dom.element("table"), f"data-{name}", view is not None)

    def _extend_log(self, lines: tuple[LogLine, ...]) -> None:
        """Screen readers speak each new line. Only the game's story is for the eye too."""
        log, new = dom.element("log"), [line for line in lines if line.number > self._logged]
        if new:
            added = (tag("p" if line.is_story else "p.unseen", line.text) for line in new)
            log.insertAdjacentHTML("beforeend", join(added))
            self._logged = new[-1].number
            self._log_length += len(new)
        while self._log_length > LOG_LINES:
            log.firstElementChild.remove()
            self._log_length -= 1

    def lead_focus(self) -> None:
        """After a key has acted on the table, take the keyboard to whatever comes next."""
        lead = self.stage.lead
        if not dom.focus("#choices button"):
            dom.focus(f"#{lead}" if lead else "#primary")


def _write(name: str, text: str) -> None:
    dom.element(name).textContent = text
