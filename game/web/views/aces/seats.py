"""A seat at the Aces table: its name, and the lines beneath its dice."""

from functools import lru_cache

from game.app.aces.scene import RingView, SeatView
from game.art.emblems import COLOURS, emblem
from game.art.markup import Markup, tag
from game.art.ring import Ring
from game.text import aces as text
from game.text.names import ems, shortened
from game.web.views.aces.dice import placed

SMALLEST_NAME = 11  # Pixels.
LOWER_CASE = 0.96  # These lines are known words, narrower than a name may be.
ROOMY = 130  # A seat this wide also says how many dice it holds.


def plate_names(ring: Ring, names: tuple[str, ...]) -> tuple[str, ...]:
    return shortened(names, _name_width(ring) / max(ring.plate * 0.5, SMALLEST_NAME))


def lines_wanted(view: RingView) -> int:
    """The same for every seat, so that their dice line up."""
    has_order = view.seats[0].place is not None
    has_hands = any(seat.hand for seat in view.seats)
    return max(has_order + has_hands + any(seat.tie_break for seat in view.seats), 1)


def _name_width(ring: Ring) -> float:
    width = ring.seats[0].width
    return width - ring.plate * (1.9 if width >= ROOMY else 0.95)


@lru_cache(maxsize=64)
def seat(
    ring: Ring, number: int, view: SeatView, name: str, lines: int, pays: bool, percent: int | None
) -> Markup:
    """Cached, as a roll changes few seats."""
    box, player = ring.seats[number], view.player
    size = min(ring.plate * 0.72, _name_width(ring) / ems(name))
    ground, ink = COLOURS[player.colour]
    plate = tag(
        "p.nameplate",
        emblem(player.emblem, player.colour),
        tag("bdi", name, title=player.name, style=f"font-size:{size:.1f}px"),
        tag("b", view.dice, aria_hidden="true") if box.width >= ROOMY else None,
        tag("span.unseen", text.dice(view.dice)),
        style=f"background:{ground};color:{ink}",
    )
    beneath = [
        _standing(view, pays, percent, box.width >= ROOMY),
        [("tie", text.TIE_BREAKS[view.tie_break])],
        [("hand", "" if view.rank is None else text.HANDS[view.rank])],
    ]
    filled = [line for line in beneath if any(words for _, words in line)]
    shown = ring.lines(lines)
    return tag(
        f"div.seat.{view.turn}" + ".brink" * view.on_the_brink,
        plate,
        tag("div.lines", [_line(ring, line, n < shown) for n, line in enumerate(filled)][::-1]),
        style=f"{placed(box)};--plate:{ring.plate:.1f}px;--line-height:{ring.line:.1f}px",
        role="group",
        aria_label=player.name,
    )


def _standing(
    view: SeatView, pays: bool, percent: int | None, roomy: bool
) -> list[tuple[str, str]]:
    if view.place is None:
        return []
    return [
        ("place", text.place(view.place, view.turn, roomy)),
        ("score", text.score(view.score, pays) if view.score else ""),
        (
            "odds" + ".of-paying" * pays,
            "" if percent is None else text.chance(percent, pays, roomy),
        ),
    ]


def _line(ring: Ring, parts: list[tuple[str, str]], fits: bool) -> Markup:
    length = sum(ems(words) + 0.3 for _, words in parts if words)
    size = min(ring.line * 0.78, ring.seats[0].width / (length * LOWER_CASE))
    spans = (tag(f"span.{kind}", words) for kind, words in parts if words)
    return tag("p" if fits else "p.unseen", spans, style=f"font-size:{size:.1f}px")
