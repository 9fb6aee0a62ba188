"""Still pictures made with the table's own art: first paints and home cards."""

import re

from game.acey_deucey.position import START, Position
from game.art.board import Board
from game.art.markup import Markup, tag
from game.art.materials import felt, materials
from game.art.pieces import drawn, sheet, svg
from game.art.ring import AT_REST, Ring
from game.art.shapes import Box, Sprite

SHAPES = {"wide": (640, 540), "tall": (380, 620)}


def _board(width: int, height: int) -> Markup:
    layout = Board(width, height)
    return svg(width, height, layout.picture("light"), drawn(dict(layout.checkers(START)).values()))


def _aces(width: int, height: int) -> Markup:
    ring = Ring(width, height, 3)
    dice = (die for seat in range(3) for die in ring.hand(seat, [AT_REST] * 5))
    return svg(width, height, ring.picture("light"), drawn(dice))


def _aces_card() -> Markup:
    poses = ((2, 370, 160, -0.35), (1, 550, 146, 0.12), (5, 730, 164, 0.4))
    dice = [
        Sprite(f"light-{face}", x, y, 128 if face == 1 else 104, turn) for face, x, y, turn in poses
    ]
    dice += [Sprite("cube", x, y, 66) for x, y in ((190, 110), (120, 200), (905, 200), (985, 120))]
    dish = tag(
        "circle", cx=550, cy=150, r=104, fill="#6d1f1b", stroke="url(#brass)", stroke_width=8
    )
    cloth = felt(Box(-20, -20, 1140, 340), 0)
    return svg(1100, 300, materials("light", False), cloth, dish, drawn(dice))


def _board_card() -> Markup:
    layout = Board(900, 560)
    position = Position.parse("13:2,9:3,8:2,6:3,4:2,3/24:2,20,18:2,15:2,14,10:3")
    sprites = [sprite for key, sprite in layout.checkers(position) if key[1:2] > (0,)]
    sprites += [Sprite("light-1", 590, 366, 78, -0.2), Sprite("light-2", 690, 372, 78, 0.25)]
    scene = tag("g", layout.picture("light"), drawn(sprites), transform="translate(-110 -282)")
    return svg(760, 250, scene)


def _plain(picture: Markup) -> Markup:
    """With no grain or nap: painting those would take time from Python's start."""
    return Markup(re.sub(r"<rect[^>]*url\(#(nap|grain)\)[^>]*></rect>", "", picture))


def pictures() -> dict[str, Markup]:
    return {
        "cube.svg": sheet(["cube"]),
        "aces-card.svg": _aces_card(),
        "acey-deucey-card.svg": _board_card(),
        **{f"aces-{shape}.svg": _plain(_aces(*size)) for shape, size in SHAPES.items()},
        **{f"acey-deucey-{s}.svg": _plain(_board(*size)) for s, size in SHAPES.items()},
    }
