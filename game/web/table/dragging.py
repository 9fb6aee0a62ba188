"""Turns a drag on the felt into the scene's intents. Taps go to the hotspots."""

from collections.abc import Callable
from math import dist
from typing import Any

from game.app.intents import Intent
from game.art.shapes import Spot
from game.web.platform import dom
from game.web.table.stage import Stage

DRAG_AFTER = 9  # Pixels. A finger that slips less than this is still tapping.


class Dragging:
    def __init__(self, stage: Stage, send: Callable[[Intent], None]) -> None:
        self._stage, self._send, self._felt = stage, send, dom.element("felt")
        self._pointer: int | None = None
        self._pressed_at: Spot = (0, 0)
        self._corner: Spot | None = None  # The felt's, once the press has become a drag.
        dom.listen(self._felt, "pointerdown", self._pressed)
        dom.listen(self._felt, "pointermove", self._moved)
        dom.listen(dom.root, "pointerup", self._released)
        dom.listen(dom.root, "pointercancel", self._released)

    def _pressed(self, event: Any) -> None:
        if not self._corner and not event.button:
            self._pointer, self._pressed_at = event.pointerId, (event.clientX, event.clientY)

    def _on_felt(self, x: float, y: float) -> Spot:
        assert self._corner
        return x - self._corner[0], y - self._corner[1]

    def _moved(self, event: Any) -> None:
        stage = self._stage
        if self._pointer is None or event.pointerId != self._pointer or not stage.scene:
            return
        at = event.clientX, event.clientY
        if self._corner:
            stage.held_at = self._on_felt(*at)
            stage.draw()
        elif dist(at, self._pressed_at) > DRAG_AFTER:
            box = self._felt.getBoundingClientRect()
            self._corner = box.left, box.top
            if intent := stage.scene.grip(stage.view, self._on_felt(*self._pressed_at)):
                self._felt.setPointerCapture(self._pointer)  # So the click misses the hotspots.
                stage.held_at = self._on_felt(*at)
                self._send(intent)
            else:
                self._pointer = self._corner = None

    def _released(self, event: Any) -> None:
        stage = self._stage
        if self._corner and event.pointerId != self._pointer:
            return
        if self._corner and stage.scene:
            spot = self._on_felt(event.clientX, event.clientY)
            stage.held_at, view = None, stage.view
            if intent := stage.scene.release(view, spot if event.type == "pointerup" else None):
                self._send(intent)
            if stage.scene and stage.view == view:
                stage.draw()  # The piece goes back to where it was.
        self._pointer = self._corner = None
