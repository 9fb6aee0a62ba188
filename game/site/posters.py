"""What an untapped embed needs to draw any position with no Python: scripts for poster.js.

Each holds one table's picture and every pile of pieces that can stand on it, just as game/art lays
them out, so the script that draws them knows no geometry.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from math import degrees, dist
from typing import TypeVar

from game.aces.rules import DICE_EACH, SEATS
from game.acey_deucey.position import CHECKERS, ONE_ON, PLACE_NAMES, POINTS, Position
from game.art.board import Board
from game.art.markup import Markup, join, tag
from game.art.pieces import PAINTS, PIECES, label_style
from game.art.ring import AT_REST, Ring
from game.art.shapes import Sprite
from game.core.dice import MAX_DICE
from game.learning import daily, puzzles
from game.learning.course import LESSONS, Task
from game.site.sources import PACKAGE
from game.text.learning.course import EXERCISES

T = TypeVar("T")
Piles = Sequence[Sequence[Sprite]]  # What stands in one place, for each count from 1.
Run = list[float]  # Pieces in a line: look, size, angle, x, y, then perhaps how many, dx, dy.

WIDE, TALL = (420, 290), (340, 420)
ANY_FACE = "light-6"  # Where this die stands, poster.js draws the face that was asked for.
MOST_THROWN = 15  # A larger roll stays in the hand: laying each out would add a third to a script.
PUZZLES_IN_A_FILE = 25


def posters() -> dict[str, str]:
    return {
        "poster-acey-deucey-wide.js": _board(*WIDE),
        "poster-acey-deucey-tall.js": _board(*TALL),
        **{f"poster-lesson-{name}.js": _script(_exercises(name)) for name in LESSONS},
        **{f"poster-aces-{seats}.js": _ring(seats) for seats in SEATS},
        **{f"poster-puzzles-{n}.js": _script(part) for n, part in enumerate(_puzzle_files())},
    }


def poster_facts() -> dict[str, object]:
    """The numbers that poster.js needs in order to choose among those scripts."""
    return {
        "checkers": CHECKERS,
        "diceEach": DICE_EACH,
        "mostThrown": MOST_THROWN,
        "seats": list(SEATS),
        "firstDay": daily.FIRST_DAY.isoformat(),
        "puzzles": sum(map(len, _puzzle_files())),
        "puzzlesInAFile": PUZZLES_IN_A_FILE,
    }


def _exercises(lesson: str) -> list[list[str]]:
    """Each one's game, position, roll and task. A roll that is to be predicted is not shown."""
    return [
        [one.game, one.position, one.roll * isinstance(one, Task), EXERCISES[one.name].task]
        for one in LESSONS[lesson]
    ]


def _puzzle_files() -> list[list[list[str]]]:
    lines = (PACKAGE / "learning" / puzzles.FILE).read_text("utf-8").splitlines()
    tasks = [line.split()[:2] for line in lines]
    return [tasks[n : n + PUZZLES_IN_A_FILE] for n in range(0, len(tasks), PUZZLES_IN_A_FILE)]


def _board(width: int, height: int) -> str:
    board = Board(width, height)

    def stack(seat: int, place: int, count: int) -> list[Sprite]:
        side = count * ONE_ON[place] if place else (CHECKERS - count) * ONE_ON[1]
        keyed = board.checkers(Position(side, side))
        # The count of those that are off has a key with no place.
        return [sprite for key, sprite in keyed if (*key, 0)[:2] == (seat, place)]

    places = {
        f"{seat} {name}": [stack(seat, place, count) for count in range(1, CHECKERS + 1)]
        for seat in (0, 1)
        for place, name in enumerate(PLACE_NAMES)
    }
    pair = [Sprite(ANY_FACE, *board.die_spot(0, n, 2), board.die) for n in (0, 1)]
    places["roll"] = [pair[:1], pair]
    numbers = _labels(Sprite("", *board.number_spot(n), 10, label=str(n)) for n in POINTS)
    return _table(width, height, join(board.picture("light"), numbers), places)


def _ring(seats: int) -> str:
    ring, counts = Ring(*WIDE, seats), range(1, MAX_DICE + 1)
    places = {
        "roll": [ring.thrown([6] * count) for count in counts[:MOST_THROWN]],
        "centre": [list(ring.centre(count)) for count in range(1, DICE_EACH * seats)],
    }
    for seat, box in enumerate(ring.seats):
        places[f"hand {seat}"] = [ring.hand(seat, [AT_REST] * count, 0) for count in counts]
        plate = Sprite("", box.middle[0], box.y + ring.plate * 0.55, ring.plate * 0.8, label="#")
        places[f"count {seat}"] = [[plate]]
    return _table(*WIDE, ring.picture("light"), places)


def _table(width: int, height: int, picture: Markup, places: Mapping[str, Piles]) -> str:
    looks: list[str] = []
    patterns: list[list[list[Run | None]]] = []  # Many places differ only in where they are.
    spots = {}
    for name, piles in places.items():
        x, y = piles[0][0][1:3]
        shifted = [[s._replace(x=s.x - x, y=s.y - y) for s in pile] for pile in piles]
        pattern: list[list[Run | None]] = [
            [None, *_runs(pile[len(before) :], looks)]  # None stands for the pile before.
            if before and pile[: len(before)] == before and len(_runs(pile, looks)) > 2
            else [*_runs(pile, looks)]
            for before, pile in zip([[], *shifted], shifted, strict=False)
        ]
        spots[name] = [_short(x), _short(y), _index(pattern, patterns)]
    return _script(
        {
            "size": [width, height],
            "picture": join(tag("defs", PAINTS), picture),
            "looks": looks,
            "faces": [PIECES[f"light-{face}"] for face in range(1, 7)],
            "patterns": patterns,
            "places": spots,
        }
    )


def _runs(sprites: Sequence[Sprite], looks: list[str]) -> list[Run]:
    lines: list[list[Sprite]] = []
    for sprite in sprites:
        if lines and _continues(lines[-1], sprite):
            lines[-1].append(sprite)
        else:
            lines.append([sprite])
    runs = []
    for first, *others in lines:
        run = [_index(_look(first), looks), first.size, round(degrees(first.angle)), *first[1:3]]
        if others:
            run += [len(others) + 1, others[0].x - first.x, others[0].y - first.y]
        runs.append(list(map(_short, run)))
    return runs


def _continues(line: list[Sprite], sprite: Sprite) -> bool:
    last = line[-1]
    if sprite._replace(x=last.x, y=last.y) != last:
        return False
    before = line[-2:][0]
    return len(line) == 1 or dist(sprite[1:3], (2 * last.x - before.x, 2 * last.y - before.y)) < 0.1


def _look(sprite: Sprite) -> str:
    """A piece 100 units across, with {} for the count on it. A die of any face has no look."""
    if sprite.art == ANY_FACE:
        return ""
    label = sprite._replace(x=0, y=0, size=100, label="{}")
    return PIECES.get(sprite.art, "") + (_labels([label]) if sprite.label else "")


def _labels(sprites: Iterable[Sprite]) -> Markup:
    first, *_ = labelled = list(sprites)
    size, colour = label_style(first)
    texts = (tag("text", s.label, x=_short(s.x), y=_short(s.y + size * 0.35)) for s in labelled)
    return tag(
        "g", texts, style=f"font:700 {size:.0f}px sans-serif;text-anchor:middle", fill=colour
    )


def _index(item: T, items: list[T]) -> int:
    if item not in items:
        items.append(item)
    return items.index(item)


def _short(number: float) -> float:
    rounded = round(number, 1)
    return int(rounded) if rounded == int(rounded) else rounded


def _script(data: object) -> str:
    """A script, since a sandboxed frame may load one where it may not fetch data."""
    text = json.dumps(data, separators=(",", ":")).replace('\\"', "'")
    return f"document.currentScript.data={text}"
