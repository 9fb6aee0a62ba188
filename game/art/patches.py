"""Which parts of a scene must be painted again, and which sprites show in them."""

from collections.abc import Sequence
from math import ceil, floor

from game.art.shapes import Sprite

GRID = 32  # A set of tiles is an integer with a bit for each, row by row.
_ROWS_BEFORE = [(1 << GRID * row) - 1 for row in range(GRID + 1)]
_FIRST_COLUMN = sum(1 << GRID * row for row in range(GRID))
_COLUMNS_BEFORE = [((1 << column) - 1) * _FIRST_COLUMN for column in range(GRID + 1)]


class Patches:
    """For a canvas of some size in pixels, with `ratio` of them to each unit of the scene."""

    def __init__(self, width: int, height: int, ratio: float) -> None:
        self.width, self.height, self.ratio = width, height, ratio
        self._shown: dict[Sprite, tuple[int, str]] = {}

    def update(self, sprites: Sequence[Sprite]) -> tuple[str, list[Sprite]]:
        """What differs from the last scene, as an SVG path, and the sprites that may reach it."""
        gone, shown, changed = self._shown, {}, []
        for sprite in sprites:
            if not (patch := gone.pop(sprite, None)):
                changed.append(patch := self._patch(sprite))
            shown[sprite] = patch
        self._shown, damaged = shown, 0
        changed += gone.values()
        for tiles, _ in changed:
            damaged |= tiles
        outline = "".join([path for _, path in changed])
        return outline, [sprite for sprite, (tiles, _) in shown.items() if tiles & damaged]

    def _patch(self, sprite: Sprite) -> tuple[int, str]:
        """The tiles that a sprite can paint on, and a square of whole pixels around it."""
        width, height, ratio = self.width, self.height, self.ratio
        reach = sprite.size * (0.76 if sprite.art else 2) * ratio + 1
        x, y, side = (
            floor(sprite.x * ratio - reach),
            floor(sprite.y * ratio - reach),
            ceil(2 * reach),
        )
        tiles = _span(_COLUMNS_BEFORE, x, side, width) & _span(_ROWS_BEFORE, y, side, height)
        return tiles, f"M{x} {y}h{side}v{side}h-{side}z"


def _span(before: list[int], start: int, length: int, whole: int) -> int:
    first, last = start * GRID // whole, (start + length) * GRID // whole
    return before[max(min(last + 1, GRID), 0)] ^ before[max(min(first, GRID), 0)]
