"""Fills the articles' {{placeholders}} with diagrams, examples and figures from the engine."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from urllib.parse import urlencode

from game.aces import Hand, Table, odds
from game.acey_deucey import Position, Rules
from game.acey_deucey.coach.shots import shots
from game.art.markup import Content, Markup, tag
from game.art.pieces import small_die
from game.core.dice import read_roll
from game.learning.course import LESSONS
from game.site import diagrams
from game.text.acey_deucey.rules import SWITCHES
from game.text.learning.course import EXERCISES
from game.text.words import listed

HANDS = ("66666", "44442", "33355", "23456", "22261", "55331", "44621", "13456")


def fill(article: str) -> str:
    def placeholder(match: re.Match[str]) -> str:
        return _MAKERS[match[1]](*(map(str.strip, match[2].split("|")) if match[2] else ()))

    return re.sub(r"\{\{(\w+)(.*?)\}\}", placeholder, article)


def _table(heads: Iterable[str], rows: Iterable[Iterable[Content]]) -> Markup:
    top = tag("tr", (tag("th", head, scope="col") for head in heads))
    return tag("table", top, (tag("tr", (tag("td", cell) for cell in row)) for row in rows))


def _dice(faces: str) -> Markup:
    shown = faces.replace(" ", "")
    return tag("span.dice", map(small_die, map(int, shown)), role="img", aria_label=" ".join(shown))


def _hands() -> Markup:
    ways = Counter(Hand.of(roll).name for roll in product(range(1, 7), repeat=5))
    names = [Hand.of([*map(int, faces)]).name for faces in HANDS]
    rows = ((n.capitalize(), _dice(f), f"{ways[n]:,}") for n, f in zip(names, HANDS, strict=True))
    return _table(("Hand", "Example", f"Ways in {ways.total():,}"), rows)


def _odds() -> str:
    return listed(f"{chance:.0%}" for chance in odds(Table.parse("5,5,5")))


def _shots() -> Markup:
    def rolls(distance: int) -> int:
        # The blot is on 10. The checkers on 9 are past it, and free to play a 1-2.
        return shots(Position.parse(f"15/{10 + distance},9:2"), Rules())

    rows = ((near, rolls(near), near + 6, rolls(near + 6)) for near in range(1, 7))
    return _table(("Pips away", "Shots", "Pips away", "Shots"), rows)


def _figure(draw: Callable[[diagrams.Size, str], Markup], description: str, caption: str) -> Markup:
    """A diagram in both themes, lying the way that the game would on the reader's screen."""

    def source(size: diagrams.Size, theme: str) -> str:
        return "data:image/svg+xml;base64," + b64encode(draw(size, theme).encode()).decode()

    pictures = (
        tag(
            f"picture.in-{theme}",
            tag("source", media="(orientation: portrait)", srcset=source(diagrams.TALL, theme)),
            tag("img", src=source(diagrams.WIDE, theme), alt=description),
        )
        for theme in ("light", "dark")
    )
    return tag("figure", pictures, tag("figcaption", caption))


def _route(caption: str) -> Markup:
    return _figure(diagrams.route, "A board, with arrows from point 24 round to point 1", caption)


def _passing(roll: str, caption: str) -> Markup:
    draw = partial(diagrams.passing, read_roll(roll).faces)
    return _figure(draw, f"A table of three, with arrows from the dice {roll}", caption)


def _exercise(name: str) -> Markup:
    """One of the lessons' exercises. Its position and task are given for the embed's poster."""
    lesson, step, exercise = next(
        (lesson, step, exercise)
        for lesson, exercises in LESSONS.items()
        for step, exercise in enumerate(exercises, 1)
        if exercise.name == name
    )
    task = EXERCISES[name].task
    options = {"embed": 1, "page": "lessons", "lesson": lesson, "step": step, "game": exercise.game}
    options |= {"position": exercise.position, "roll": exercise.roll, "ask": task}
    source = "index.html?" + urlencode(options, safe=":,/")
    return tag("figure", tag("iframe", src=source, title=task, loading="lazy"))


def _switches() -> Markup:
    return tag("dl", ((tag("dt", title), tag("dd", text)) for title, text in SWITCHES.values()))


_MAKERS: dict[str, Callable[..., str]] = {
    maker.__name__[1:]: maker
    for maker in (_dice, _hands, _odds, _shots, _route, _passing, _exercise, _switches)
}
