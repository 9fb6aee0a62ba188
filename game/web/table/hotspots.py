"""The buttons over the felt. They are changed in place, as one of them may have the focus."""

from collections.abc import Sequence
from typing import Any

from game.art.markup import join, tag
from game.web.platform import dom
from game.web.views.buttons import number_of
from game.web.views.scene import Hotspot


class Hotspots:
    def __init__(self) -> None:
        self._shown: Sequence[Hotspot | None] = ()
        self._buttons: list[Any] = []

    def show(self, hotspots: Sequence[Hotspot]) -> None:
        if len(hotspots) != len(self._shown):
            group = dom.element("places")
            group.innerHTML = join(tag("button", type="button") for _ in hotspots)
            group.hidden = not hotspots
            self._buttons, self._shown = list(group.children), [None] * len(hotspots)
        for button, old, new in zip(self._buttons, self._shown, hotspots, strict=True):
            if new is not old:
                _update(button, old, new)
        self._shown = hotspots

    def step_focus(self, focused: Any, by: int) -> bool:
        """The arrow keys visit every hotspot."""
        if focused not in self._buttons:
            return False
        self._buttons[(self._buttons.index(focused) + by) % len(self._buttons)].focus()
        return True


def _update(button: Any, old: Hotspot | None, new: Hotspot) -> None:
    set_attribute = button.setAttribute
    if not old or old[:2] != new[:2]:
        set_attribute("id", new.id)
        set_attribute("data-intent", number_of(new.intent))
    if not old or old.box != new.box:
        style = "left:{:.2f}px;top:{:.2f}px;width:{:.2f}px;height:{:.2f}px"
        set_attribute("style", style.format(*new.box))
    if not old or old.label != new.label:
        set_attribute("aria-label", new.label)
    if not old or old.is_tab_stop != new.is_tab_stop:
        set_attribute("tabindex", 0 if new.is_tab_stop else -1)
