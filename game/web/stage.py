"""The canvas: draws sprites and arrows over the table's picture, once a frame while any move."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from math import ceil, cos, sin
from time import perf_counter
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from game.art import pieces
from game.art.markup import Markup
from game.art.shapes import Arrow, Sprite
from game.web import commands, dom, settings
from game.web.motion import Leg, Motion

MOST_CUTS = 150
_COLUMNS = {art: column for column, art in enumerate(pieces.PIECES)}


def _data_address(picture: Markup) -> str:
    return "data:image/svg+xml," + picture.replace("%", "%25").replace("#", "%23")


class Stage:
    def __init__(self) -> None:
        self.motion = Motion()
        self.arrows: Sequence[Arrow] = ()
        self.width = self.height = self.ratio = 1.0
        self._canvas = dom.element("canvas")
        self._pen = self._canvas.getContext("2d")
        self._cuts: dict[tuple[str, int], Any] = {}
        self._new_picture: Callable[[], Markup] | None = None
        self._frame_due = self._has_sheet = False
        self._on_frame = create_proxy(lambda _: commands.attempt(self._draw))
        self._next_frame = window.requestAnimationFrame
        self._sheet = window.Image.new()
        dom.listen(self._sheet, "load", self._sheet_loaded)

    def _sheet_loaded(self, _: object) -> None:
        self._has_sheet = True
        self.redraw()

    def measure(self) -> bool:
        """Fit the canvas to its box. True if its size changed."""
        felt = dom.element("felt")
        size = max(felt.clientWidth, 120), max(felt.clientHeight, 120), window.devicePixelRatio
        if size == (self.width, self.height, self.ratio):
            return False
        self.width, self.height, self.ratio = size
        self._canvas.width = round(self.width * self.ratio)
        self._canvas.height = round(self.height * self.ratio)
        return True

    def set_picture(self, picture: Callable[[], Markup]) -> None:
        self._new_picture = picture  # Drawn with the next frame: reading SVG holds the page up.
        self.redraw()
        self.motion.stop()

    def _hang(self, picture: Callable[[], Markup]) -> None:
        self._new_picture = None
        if not self._sheet.src:
            self._sheet.src = _data_address(pieces.sheet())
        whole = pieces.svg(self.width, self.height, picture())
        dom.set_attribute("picture", "src", _data_address(whole))

    def show(
        self,
        sprites: dict[Hashable, Sprite],
        journeys: Mapping[Hashable, Sequence[Leg]],
        arrows: Sequence[Arrow] = (),
        briskness: float = 1,
    ) -> None:
        self.motion.go(sprites, journeys, perf_counter(), settings.motion() / briskness)
        self.arrows = arrows
        self.redraw()

    def pose(self, key: Hashable) -> Sprite:
        return self.motion.pose(key, perf_counter())

    @property
    def busy_for(self) -> float:
        return max(self.motion.ends - perf_counter(), 0)

    def redraw(self) -> None:
        if not self._frame_due:
            self._frame_due = True
            self._next_frame(self._on_frame)

    def _draw(self) -> None:
        self._frame_due = False
        if self._new_picture:
            self._hang(self._new_picture)
        now, pen, ratio = perf_counter(), self._pen, self.ratio
        pen.setTransform(ratio, 0, 0, ratio, 0, 0)
        pen.clearRect(0, 0, self.width, self.height)
        if not self._has_sheet:
            return
        pen.textAlign, pen.textBaseline = "center", "middle"
        # Looking one of the pen's methods up costs more than calling it.
        draw_image, transform, write, opacity = pen.drawImage, pen.setTransform, pen.fillText, 1.0
        for sprite in self.motion.frame(now):
            art, x, y, size, angle, alpha, label = sprite
            if alpha <= 0:
                continue
            if alpha != opacity:
                pen.globalAlpha = opacity = alpha
            cell = size * pieces.CELL
            if art and angle:
                across, down = ratio * cos(angle), ratio * sin(angle)
                transform(across, down, -down, across, x * ratio, y * ratio)
                draw_image(self._cut(art, cell), -cell / 2, -cell / 2, cell, cell)
                transform(ratio, 0, 0, ratio, 0, 0)
            elif art:
                draw_image(self._cut(art, cell), x - cell / 2, y - cell / 2, cell, cell)
            if label:
                text_size, pen.fillStyle = pieces.label_style(sprite)
                pen.font = f'800 {text_size:.0f}px "Nunito Sans", sans-serif'
                write(label, x, y + text_size * 0.06)
        pen.globalAlpha = 1
        for arrow in self.arrows:
            self._draw_arrow(arrow)
        if now < self.motion.ends:
            self.redraw()

    def _cut(self, art: str, cell: float) -> Any:
        """A piece as pixels, at the next size up in a coarse series, so that it stays crisp."""
        pixels = 1 << ceil(cell * self.ratio).bit_length()
        if pixels * 0.75 >= cell * self.ratio:
            pixels = pixels * 3 // 4
        if (art, pixels) not in self._cuts:
            if len(self._cuts) >= MOST_CUTS:
                self._cuts.clear()
            cut = self._cuts[art, pixels] = document.createElement("canvas")
            cut.width = cut.height = pixels
            left, width = -_COLUMNS[art] * pixels, len(_COLUMNS) * pixels
            cut.getContext("2d").drawImage(self._sheet, left, 0, width, pixels)
        return self._cuts[art, pixels]

    def _draw_arrow(self, arrow: Arrow) -> None:
        pen, path = self._pen, window.Path2D.new(arrow.path)
        pen.lineCap = pen.lineJoin = "round"
        for pen.lineWidth, pen.strokeStyle in arrow.strokes:
            pen.stroke(path)


STAGE = Stage()
