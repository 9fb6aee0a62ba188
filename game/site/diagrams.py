"""The articles' diagrams, drawn from what the engine says happens."""

from collections.abc import Iterable, Sequence

from game import aces
from game.aces.table import Passed
from game.acey_deucey import Move, Position
from game.acey_deucey.position import POINTS, START
from game.art.board import Board
from game.art.markup import Markup, tag
from game.art.pieces import drawn, svg
from game.art.ring import Ring
from game.art.shapes import Arrow, Sprite

WIDTH, HEIGHT = 640, 400
BOARD = Board(WIDTH, HEIGHT)


def _diagram(table: Markup, sprites: Iterable[Sprite], arrows: Iterable[Arrow]) -> Markup:
    lines = (
        tag("path", d=arrow.path, stroke=colour, stroke_width=width)
        for arrow in arrows
        for width, colour in arrow.strokes
    )
    return svg(
        WIDTH, HEIGHT, table, drawn(sprites), tag("g", lines, fill="none", stroke_linecap="round")
    )


def _on_board(position: Position, extras: Iterable[Sprite], arrows: Iterable[Arrow]) -> Markup:
    numbers = (Sprite("", *BOARD.number_spot(point), 13, label=str(point)) for point in POINTS)
    checkers = dict(BOARD.checkers(position)).values()
    return _diagram(BOARD.picture("light"), [*checkers, *numbers, *extras], arrows)


def route() -> Markup:
    arrows, labels = BOARD.route(0)
    return _on_board(START, labels, arrows)


def play(position: Position, roll: Sequence[int], moves: Sequence[Move]) -> Markup:
    dice = (Sprite(f"light-{f}", *BOARD.die_spot(0, n, 2), BOARD.die) for n, f in enumerate(roll))
    return _on_board(position, dice, BOARD.arrows(0, position.mover, moves))


def passing(faces: tuple[int, ...]) -> Markup:
    """Where each die of a first roll goes."""
    ring = Ring(WIDTH, HEIGHT, 3)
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
    return _diagram(ring.picture("light"), [*dice, *names], arrows)
