"""The roll on the cloth: its dice, whose it is, and where each die goes."""

from collections.abc import Iterator
from functools import lru_cache

from game.aces.rules import ACE
from game.aces.table import Faces
from game.app.aces.scene import RingView, RollView
from game.art.emblems import emblem
from game.art.markup import Markup, tag
from game.art.ring import Ring
from game.art.shapes import Sprite
from game.text import aces as text
from game.text.names import ems, shortened
from game.web.views.aces.dice import die, offset, placed

LEAST_FOR_A_WORD = 32  # The size of a die, in pixels, that has room for one beneath it.


@lru_cache(maxsize=1)
def _thrown(ring: Ring, faces: Faces) -> list[Sprite]:
    return ring.thrown(faces)


def dice(ring: Ring, roll: RollView) -> Markup:
    origin, seconds = ring.seats[roll.seat].middle, roll.timing.tumble
    motion = ("tumbling" + " drawn-out" * roll.is_last_die) * bool(seconds)
    thrown = (
        die(one, motion, offset(one, *origin, ring.plate)) for one in _thrown(ring, roll.faces)
    )
    # A new id makes new elements, so that they tumble again.
    return tag(
        "div", tag("div", thrown, id=f"roll-{roll.number}"), style=f"--tumble:{seconds:.2f}s"
    )


def labels(ring: Ring, view: RingView, roll: RollView) -> Markup:
    player, name = view.seats[roll.seat].player, shortened(view.names)[roll.seat]
    title = text.rolled_by(name, roll.is_last_die) if roll.has_landed or roll.is_last_die else name
    size = min(ring.title.height * 0.72, ring.title.width / (ems(title) + 1.6))
    first = _thrown(ring, roll.faces)[0]
    box = ring.title._replace(y=first.y - first.size * 0.58 - ring.title.height)
    return tag(
        "div",
        tag(
            "p.roller" + ".last-die" * roll.is_last_die,
            emblem(player.emblem, player.colour),
            tag("span", title),
            style=f"{placed(box)};font-size:{size:.1f}px",
        ),
        tag("div", _departures(ring, view, roll), id=f"ways-{roll.number}"),
        style=f"--travel:{roll.timing.travel:.2f}s",
        aria_hidden="true",
    )


def _departures(ring: Ring, view: RingView, roll: RollView) -> Iterator[Markup]:
    """Beneath each die that leaves, where it goes; and its double, flying there."""
    receivers = {each.face: each.to for each in roll.passes}
    for face, sprite in zip(roll.faces, _thrown(ring, roll.faces), strict=True):
        if face not in receivers:
            continue
        to = receivers[face]
        player = None if to is None else view.seats[to].player
        has_word = sprite.size >= LEAST_FOR_A_WORD * (0.75 if to is None else 1)
        size = min(max(sprite.size * 0.22, 9), 17 * ring.scale, sprite.size * 0.36)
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
