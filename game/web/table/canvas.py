"""Paints sprites and arrows on the canvas, touching only the part that has changed."""

from collections.abc import Callable, Sequence
from math import ceil, cos, sin
from typing import Any

from pyscript import document, window

from game.art import pieces
from game.art.markup import Markup
from game.art.patches import Patches
from game.art.shapes import Arrow, Sprite
from game.web.platform import dom

MOST_CUTS = 250
_COLUMNS = {art: column for column, art in enumerate(pieces.PIECES)}


def data_address(picture: Markup) -> str:
    return "data:image/svg+xml," + picture.replace("%", "%25").replace("#", "%23")


class Canvas:
    def __init__(self, on_ready: Callable[[], None]) -> None:
        self._element = dom.element("canvas")
        self._pen = self._element.getContext("2d")
        self._patches = Patches(1, 1, 1)
        self._arrows: Sequence[Arrow] | None = None  # None while the canvas is blank.
        self._paths: list[Any] = []
        self._cuts: dict[tuple[str, str, int], Any] = {}
        self._sheet: Any = None
        self._has_sheet, self._on_ready = False, on_ready
        dom.listen(self._element, "contextrestored", lambda _: self.paint_afresh())
        dom.listen(document.fonts, "loadingdone", lambda _: self.paint_afresh())

    def _sheet_loaded(self, _: object) -> None:
        self._has_sheet = True
        self.paint_afresh()

    def paint_afresh(self) -> None:
        self._arrows = None
        self._cuts.clear()
        self._on_ready()

    def resize(self, width: float, height: float, ratio: float) -> None:
        self._element.width, self._element.height = pixels = (
            round(width * ratio),
            round(height * ratio),
        )
        self._patches, self._arrows = Patches(*pixels, ratio), None

    def paint(self, sprites: Sequence[Sprite], arrows: Sequence[Arrow]) -> None:
        if sprites and not self._sheet:
            self._sheet = window.Image.new()
            dom.listen(self._sheet, "load", self._sheet_loaded)
            self._sheet.src = data_address(pieces.sheet())
        if not self._has_sheet:
            return
        outline, touched = self._patches.update(sprites)
        if arrows != self._arrows:
            self._arrows, self._paths = arrows, [window.Path2D.new(a.path) for a in arrows]
            self._repaint(f"M0 0H{self._patches.width}V{self._patches.height}H0z", sprites)
        elif outline:
            self._repaint(outline, touched)

    def _repaint(self, outline: str, sprites: Sequence[Sprite]) -> None:
        pen, patches = self._pen, self._patches
        pen.save()
        pen.clip(window.Path2D.new(outline))
        pen.clearRect(0, 0, patches.width, patches.height)
        pen.scale(patches.ratio, patches.ratio)
        self._paint_sprites(sprites)
        for arrow, path in zip(self._arrows or (), self._paths, strict=True):
            pen.lineCap = pen.lineJoin = "round"
            for pen.lineWidth, pen.strokeStyle in arrow.strokes:
                pen.stroke(path)
        pen.restore()

    def _paint_sprites(self, sprites: Sequence[Sprite]) -> None:
        pen, ratio, opacity = self._pen, self._patches.ratio, 1.0
        # Looking one of the pen's methods up costs more than calling it.
        draw_image, transform = pen.drawImage, pen.setTransform
        for art, x, y, size, angle, alpha, label in sprites:
            if alpha <= 0:
                continue
            if alpha != opacity:
                pen.globalAlpha = opacity = alpha
            cell = size * pieces.CELL
            if not art:
                _write(pen, Sprite(art, x, y, size, label=label))
            elif angle:
                across, down = ratio * cos(angle), ratio * sin(angle)
                transform(across, down, -down, across, x * ratio, y * ratio)
                draw_image(self._cut(art, label, cell), -cell / 2, -cell / 2, cell, cell)
                transform(ratio, 0, 0, ratio, 0, 0)
            else:
                draw_image(self._cut(art, label, cell), x - cell / 2, y - cell / 2, cell, cell)
        if opacity != 1:
            pen.globalAlpha = 1

    def _cut(self, art: str, label: str, cell: float) -> Any:
        """A piece as pixels, at the next size up in a coarse series, so that it stays crisp."""
        pixels = 1 << ceil(cell * self._patches.ratio).bit_length()
        if pixels * 0.75 >= cell * self._patches.ratio:
            pixels = pixels * 3 // 4
        key = art, label, pixels
        if key not in self._cuts:
            if len(self._cuts) >= MOST_CUTS:
                self._cuts.clear()
            cut = self._cuts[key] = document.createElement("canvas")
            cut.width = cut.height = pixels
            pen = cut.getContext("2d")
            if label:
                pen.drawImage(self._cut(art, "", cell), 0, 0)
                _write(pen, Sprite(art, pixels / 2, pixels / 2, pixels / pieces.CELL, label=label))
            else:
                left, width = -_COLUMNS[art] * pixels, len(_COLUMNS) * pixels
                pen.drawImage(self._sheet, left, 0, width, pixels)
        return self._cuts[key]


def _write(pen: Any, sprite: Sprite) -> None:
    size, pen.fillStyle = pieces.label_style(sprite)
    pen.font = f'800 {size:.0f}px "Nunito Sans", sans-serif'
    pen.textAlign, pen.textBaseline = "center", "middle"
    pen.fillText(sprite.label, sprite.x, sprite.y + size * 0.06)
