"""The articles' diagrams, drawn from what the engine says happens."""

from collections.abc import Iterable

from game import aces
from game.aces.table import Passed
from game.acey_deucey.position import POINTS, START
from game.art.board import Board
from game.art.markup import Markup, tag
from game.art.pieces import drawn, svg
from game.art.ring import Ring
from game.art.shapes import Arrow, Sprite

Size = tuple[int, int]
WIDE, TALL = (640, 400), (380, 500)


def _diagram(
    size: Size, table: Markup, sprites: Iterable[Sprite], arrows: Iterable[Arrow]
) -> Markup:
    lines = (
        tag("path", d=arrow.path, stroke=colour, stroke_width=width)
        for arrow in arrows
        for width, colour in arrow.strokes
    )
    return svg(*size, table, drawn(sprites), tag("g", lines, fill="none", stroke_linecap="round"))


def route(size: Size, theme: str) -> Markup:
    board = Board(*size)
    arrows, labels = board.route(0)
    numbers = (Sprite("", *board.number_spot(point), 13, label=str(point)) for point in POINTS)
    checkers = dict(board.checkers(START)).values()
    return _diagram(size, board.picture(theme), [*checkers, *numbers, *labels], arrows)


def passing(faces: tuple[int, ...], size: Size, theme: str) -> Markup:
    """Where each die of a first roll goes."""
    ring = Ring(*size, 3)
    _, events = aces.Table.parse("5,5,5").apply(aces.Roll(faces))
    ways = {event.face: event.to for event in events if isinstance(event, Passed)}
    ends = dict(zip((None, 0, 1, 2), (ring.dish, *(b.middle for b in ring.seats)), strict=True))
    dice = ring.thrown(faces)
    arrows = [
        Arrow((die.x, die.y - die.size * 0.6), ends[ways[face]], 5)
        for face, die in zip(faces, dice, strict=True)
        if face in ways
    ]
    names = [
        Sprite("", box.middle[0], box.y + 20, 20, label=name)
        for name, box in zip(("You", "On your left", "On your right"), ring.seats, strict=True)
    ]
    return _diagram(size, ring.picture(theme), [*dice, *names], arrows)
