"""The Aces table as markup that lies over its picture."""

from collections.abc import Iterator
from functools import lru_cache

from game.aces.rules import ACE
from game.app.aces.scene import RingView, RollView
from game.art.emblems import emblem
from game.art.markup import Markup, join, tag
from game.art.ring import Ring
from game.art.shapes import Sprite
from game.text import aces as text
from game.text.names import ems, shortened
from game.web.views.aces.dice import die, offset, placed
from game.web.views.aces.seats import plate_names, seat

LEAST_FOR_A_WORD = 30  # The size of a die, in pixels, that has room for one beneath it.


def render(view: RingView, ring: Ring) -> Markup:
    roll = view.roll
    names = plate_names(ring, tuple(each.player.name for each in view.seats))
    arriving = {each.to: each.dice for each in roll.passes} if roll and roll.timing.travel else {}
    lines = (
        (view.seats[0].place is not None)
        + any(each.hand for each in view.seats)
        + any(each.tie_break for each in view.seats)
    ) or 1
    percents = view.percents or (None,) * len(view.seats)
    seats = (
        seat(ring, n, each, names[n], lines, view.pays, percents[n], arriving.get(n, 0))
        for n, each in enumerate(view.seats)
    )
    timing = "--tumble:{:.2f}s;--travel:{:.2f}s".format(*roll.timing) if roll else ""
    return tag(
        "div.ring",
        tag("ul", seats, aria_label=text.SEATS),
        tag("div", _centre(ring, view.centre, arriving.get(None, 0))),
        _roll(view, roll, ring) if roll else None,
        style=f"--plate:{ring.plate:.1f}px;--line-height:{ring.line:.1f}px;{timing}",
    )


@lru_cache(maxsize=2)
def _centre(ring: Ring, count: int, arriving: int) -> Markup:
    dice = enumerate(ring.centre(count))
    return join(die(ace, "arriving" * (n >= count - arriving)) for n, ace in dice)


def _roll(view: RingView, roll: RollView, ring: Ring) -> Markup:
    player = view.seats[roll.seat].player
    name = shortened(tuple(each.player.name for each in view.seats))[roll.seat]
    title = text.rolled_by(name, roll.is_last_die) if roll.has_landed or roll.is_last_die else name
    size = min(ring.title.height * 0.72, ring.title.width / (ems(title) + 1.6))
    thrown = ring.thrown(roll.faces)
    heading = ring.title._replace(y=thrown[0].y - thrown[0].size * 0.58 - ring.title.height)
    tumbling = "tumbling" if roll.timing.tumble else ""
    origin = ring.seats[roll.seat].middle
    return tag(
        "div.roll" + ".last" * roll.is_last_die,
        tag(
            "p.roller",
            emblem(player.emblem, player.colour),
            tag("bdi", title),
            style=f"{placed(heading)};font-size:{size:.1f}px",
        ),
        (die(sprite, tumbling, offset(sprite, *origin, ring.plate)) for sprite in thrown),
        _departures(view, roll, ring, thrown),
        id=f"roll-{roll.number}",
        aria_hidden="true",
    )


def _departures(
    view: RingView, roll: RollView, ring: Ring, thrown: list[Sprite]
) -> Iterator[Markup]:
    """Beneath each die that leaves, where it goes; and its double, flying there."""
    receivers = {each.face: each.to for each in roll.passes}
    for face, sprite in zip(roll.faces, thrown, strict=True):
        if face not in receivers:
            continue
        to = receivers[face]
        player = None if to is None else view.seats[to].player
        has_word = sprite.size >= LEAST_FOR_A_WORD or (face == ACE and sprite.size >= 24)
        size = min(max(sprite.size * 0.22, 9), 17 * ring.scale)
        yield tag(
            "p.way",
            player and emblem(player.emblem, player.colour),
            text.WAYS[face] * has_word,
            style=f"left:{sprite.x:.0f}px;top:{sprite.y + sprite.size * 0.58:.0f}px;"
            f"font-size:{size:.1f}px",
        )
        if roll.timing.travel and not (roll.is_last_die and face == ACE):
            end = ring.dish if to is None else ring.seats[to].middle
            yield die(sprite, "leaving", offset(sprite, *end, ring.plate))
