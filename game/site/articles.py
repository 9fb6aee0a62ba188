"""Fills the articles' {{placeholders}} with diagrams, examples and figures from the engine."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import product

from game.aces import Hand, Table, odds
from game.acey_deucey import Move, Position, Rules
from game.acey_deucey.bot.reasons import shots
from game.acey_deucey.rules import SWITCHES
from game.art.markup import Content, Markup, join, tag
from game.art.pieces import small_die
from game.catalogue import GAMES
from game.core.dice import read_roll
from game.core.words import listed
from game.site import diagrams
from game.web.address import Address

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
        return shots(Position.parse(f"{1 + distance}/24"), Rules())

    rows = ((near, rolls(near), near + 6, rolls(near + 6)) for near in range(1, 7))
    return _table(("Points away", "Rolls", "Points away", "Rolls"), rows)


def _figure(picture: Markup, caption: str) -> Markup:
    source = "data:image/svg+xml;base64," + b64encode(picture.encode()).decode()
    image = tag("img", src=source, width=diagrams.WIDTH, height=diagrams.HEIGHT, alt="Diagram")
    return tag("figure", image, tag("figcaption", caption))


def _route(caption: str) -> Markup:
    return _figure(diagrams.route(), caption)


def _passing(roll: str, caption: str) -> Markup:
    return _figure(diagrams.passing(read_roll(roll).faces), caption)


def _play(position: str, roll: str, words: str, caption: str) -> Markup:
    """A play as a diagram, then the same position to try. An illegal one stops the build."""
    session = Address("acey-deucey", position=position, roll=roll).session()
    session.roll()
    for word in words.split():
        session.say(word)
    moves = [step.action for step in session.history if isinstance(step.action, Move)]
    picture = diagrams.play(Position.parse(position), session.state.roll, moves)
    return join(_figure(picture, caption), _example("acey-deucey", position, roll, "Try it."))


def _example(game: str, position: str, roll: str, caption: str) -> Markup:
    address = Address(game, embed="1", mode="turn", position=position, roll=roll)
    address.session()  # An example that the rules refuse stops the build.
    title = f"Play one turn of {GAMES[game].title} {roll}".strip()
    frame = tag("iframe", src=f"index.html{address}", title=title, loading="lazy")
    return tag("figure", frame, tag("figcaption", caption))


def _switches() -> Markup:
    return tag("dl", ((tag("dt", title), tag("dd", text)) for title, text in SWITCHES.values()))


_MAKERS: dict[str, Callable[..., str]] = {
    maker.__name__[1:]: maker
    for maker in (_dice, _hands, _odds, _shots, _route, _passing, _play, _example, _switches)
}
