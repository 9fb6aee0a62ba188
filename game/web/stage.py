"""The felt: the table's picture, and the scene over it, painted once a frame while it moves."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from time import perf_counter

from pyscript import window
from pyscript.ffi import create_proxy

from game.art import pieces
from game.art.markup import Markup
from game.art.shapes import Arrow, Sprite
from game.web import commands, dom, settings
from game.web.canvas import Canvas, data_address
from game.web.motion import Leg, Motion


class Stage:
    def __init__(self) -> None:
        self.motion = Motion()
        self.width = self.height = self._ratio = 1.0
        self._canvas = Canvas(on_ready=self._redraw)
        self._arrows: list[Arrow] = []
        self._new_picture: Callable[[], Markup] | None = None
        self._frame_due = False
        self._on_frame = create_proxy(lambda _: commands.attempt(self._draw))
        self._next_frame = window.requestAnimationFrame

    def measure(self) -> bool:
        """Fit the canvas to its box. True if its size changed."""
        felt = dom.element("felt")
        size = max(felt.clientWidth, 120), max(felt.clientHeight, 120), window.devicePixelRatio
        if size == (self.width, self.height, self._ratio):
            return False
        self.width, self.height, self._ratio = size
        self._canvas.resize(*size)
        return True

    def set_picture(self, picture: Callable[[], Markup]) -> None:
        self._new_picture = picture  # Drawn with the next frame: reading SVG holds the page up.
        self._redraw()
        self.motion.stop()

    def show(
        self,
        sprites: dict[Hashable, Sprite],
        journeys: Mapping[Hashable, Sequence[Leg]],
        arrows: Sequence[Arrow] = (),
        briskness: float = 1,
    ) -> None:
        self.motion.go(sprites, journeys, perf_counter(), settings.motion() / briskness)
        self._arrows = list(arrows)
        self._redraw()

    def pose(self, key: Hashable) -> Sprite:
        return self.motion.pose(key, perf_counter())

    @property
    def busy_for(self) -> float:
        return max(self.motion.ends - perf_counter(), 0)

    def _redraw(self) -> None:
        if not self._frame_due:
            self._frame_due = True
            self._next_frame(self._on_frame)

    def _draw(self) -> None:
        self._frame_due = False
        if self._new_picture:
            picture, self._new_picture = self._new_picture(), None
            whole = pieces.svg(self.width, self.height, picture)
            dom.set_attribute("picture", "src", data_address(whole))
        now = perf_counter()
        self._canvas.paint(self.motion.frame(now), self._arrows)
        if now < self.motion.ends:
            self._redraw()


STAGE = Stage()
