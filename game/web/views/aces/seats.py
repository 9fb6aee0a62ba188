"""A seat at the Aces table: its name, its dice, and the lines beneath them."""

from functools import lru_cache

from game.app.aces.scene import SeatView
from game.art.emblems import COLOURS, emblem
from game.art.markup import Markup, tag
from game.art.ring import AT_REST, Ring
from game.text import aces as text
from game.text.names import ems, shortened
from game.web.views.aces.dice import die, placed

SMALLEST_NAME = 11  # Pixels.
ROOMY = 110  # A seat this wide also says how many dice it holds.


@lru_cache(maxsize=4)
def plate_names(ring: Ring, names: tuple[str, ...]) -> tuple[str, ...]:
    return shortened(names, _name_width(ring) / max(ring.plate * 0.5, SMALLEST_NAME))


def _name_width(ring: Ring) -> float:
    width = ring.seats[0].width
    return width - ring.plate * (1.9 if width >= ROOMY else 0.95)


@lru_cache(maxsize=64)
def seat(
    ring: Ring, number: int, view: SeatView, name: str, lines: int, pays: bool, percent: int | None, arriving: int
) -> Markup:
    """The last `arriving` dice are on their way here. Cached, as a roll changes few seats."""
    box, player = ring.seats[number], view.player
    size = min(ring.plate * 0.72, _name_width(ring) / ems(name))
    ground, ink = COLOURS[player.colour]
    plate = tag(
        "p.plate",
        emblem(player.emblem, player.colour),
        tag("bdi", name, title=player.name, style=f"font-size:{size:.1f}px"),
        tag("b", view.dice, aria_hidden="true") if box.width >= ROOMY else None,
        tag("span.unseen", text.dice(view.dice)),
        style=f"background:{ground};color:{ink}",
    )
    tray = ring.hand(number, view.hand or (AT_REST,) * view.dice, lines)
    dice = (
        die(sprite._replace(x=sprite.x - box.x, y=sprite.y - box.y), "arriving" * (n <= arriving))
        for n, sprite in zip(range(len(tray), 0, -1), tray, strict=True)
    )
    beneath = [
        _standing(view, pays, percent, box.width >= ROOMY),
        [("tie", text.TIE_BREAK * view.tie_break)],
        [("hand", "" if view.rank is None else text.HANDS[view.rank])],
    ]
    filled = [line for line in beneath if any(words for _, words in line)]
    shown = ring.lines(lines)
    return tag(
        f"li.seat.{view.turn}" + ".brink" * view.on_the_brink,
        plate,
        tag("div.lines", [_line(ring, line, n < shown) for n, line in enumerate(filled)][::-1]),
        dice,
        style=placed(box),
    )


def _standing(view: SeatView, pays: bool, percent: int | None, roomy: bool) -> list[tuple[str, str]]:
    if view.place is None:
        return []
    chance = ""
    if percent is not None:
        chance = text.chance_of(percent, pays) if roomy else text.chance(percent)
    return [
        ("place", text.place(view.place, view.turn, roomy)),
        ("score", text.score(view.score, pays) if view.score else ""),
        ("chance", chance),
    ]


def _line(ring: Ring, parts: list[tuple[str, str]], fits: bool) -> Markup:
    length = sum(ems(words) + 0.3 for _, words in parts if words)
    size = min(ring.line * 0.82, ring.seats[0].width / length)
    spans = (tag(f"span.{kind}", words) for kind, words in parts if words)
    return tag("p" if fits else "p.unseen", spans, style=f"font-size:{size:.1f}px")
