"""Dice as elements, which aces.css draws and moves without Python's help."""

from collections.abc import Sequence

from game.art.markup import Markup, tag
from game.art.shapes import Box, Sprite


def die(sprite: Sprite, motion: str = "", style: str = "") -> Markup:
    art, x, y, size, angle = sprite[:5]
    kind, face = ("cube", "") if art == "cube" else ("die", f"--face:{art[-1]};")
    turned = f"rotate:{angle:.2f}rad;" if angle else ""
    return Markup(
        f'<i class="{kind} {motion}" style="{face}left:{x:.0f}px;top:{y:.0f}px;'
        f'font-size:{size:.1f}px;{turned}{style}"></i>'
    )


def pile(dice: Sequence[Sprite], arriving: int, seconds: float) -> Markup:
    """The last few dice show only after some seconds, when those flying here arrive."""
    settled = len(dice) - arriving * bool(seconds)
    drawn = (die(one, "arriving" * (n >= settled)) for n, one in enumerate(dice))
    return tag("div.pile", drawn, style=f"--travel:{seconds:.2f}s")


def offset(sprite: Sprite, x: float, y: float, size: float) -> str:
    """The other end of a die's journey."""
    across, down = x - sprite.x, y - sprite.y
    return f"--away:translate({across:.0f}px,{down:.0f}px) scale({size / sprite.size:.2f})"


def placed(box: Box) -> str:
    return "left:{:.0f}px;top:{:.0f}px;width:{:.0f}px;height:{:.0f}px".format(*box)
