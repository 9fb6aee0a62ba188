"""What the networks see of a position: a small whole number for each *feature* of each side.

`describe` keeps to the part of Python that Numba compiles, so the trainer runs this very code.
"""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple


class Feature(NamedTuple):
    """Feeds `steps` inputs "at least 1", "at least 2"..., then any excess divided by `span`."""

    steps: int = 0
    span: int = 0

    @property
    def inputs(self) -> int:
        return self.steps + bool(self.span)


UNSEEN = Feature()

# Indexed by place: off, the 24 points, waiting, the bar.
CONTACT_PLACES = (Feature(6, 4), *[Feature(3, 2)] * 24, Feature(8, 4), Feature(4, 2))
RACE_PLACES = (Feature(14), *[Feature(6, 2)] * 6, *[Feature(2, 3)] * 6, *[Feature(1, 3)] * 11)

DISTANCES = (
    Feature(span=64),  # pips
    Feature(span=64),  # pips still to travel before all are home
    Feature(span=16),  # quarters of the board still to cross
    Feature(3, 4),  # checkers outside home
    Feature(6, 8),  # the rearmost place
)
THREATS = (
    Feature(span=64),  # pips still to travel before all have passed the other side
    Feature(2, 5),  # checkers that have not passed it
    Feature(span=3),  # blots within its reach
    Feature(1, 16),  # rolls that hit
    Feature(span=256),  # pips that those rolls cost the other side
    Feature(span=8),  # rolls that can hit either of two blots
    Feature(span=3),  # doubles that hit, any of which a 1-2 may name
    Feature(span=3),  # faces that cover a blot with a spare checker
    Feature(span=3),  # new points that two spare checkers can make
    Feature(span=2),  # those of them next to a point already held
)
OBSTACLES = (
    *[Feature(2)] * 6,  # for each face, the places outside home that it can move from
    Feature(3, 2),  # faces with no such move
    Feature(span=16),  # rolls that the rearmost checker can play in full
    Feature(6),  # entry points that are closed
    Feature(span=3),  # the same, if a checker is on the bar
    Feature(6, 1),  # the longest run of closed points ahead
    Feature(span=3),  # closed points ahead
    Feature(span=3),  # pairs of them side by side
    Feature(span=3),  # pairs one point apart
    Feature(span=6),  # pairs two to four points apart
    Feature(span=2),  # blots next to one
)
# The *wall* is the six points in a row, ahead of this side, that the other side holds best.
# Seen from the wall, a blockade looks the same wherever on the board it stands.
WALL = (
    Feature(span=12),  # where it is
    Feature(6),  # its closed points
    Feature(4, 4),  # own checkers behind it
    Feature(span=32),  # pips that they can travel before they reach it
    Feature(2, 3),  # own checkers inside it
    Feature(span=48),  # pips that the rest can travel before they are home
    Feature(3, 4),  # the other side's checkers that have yet to reach it
    Feature(span=48),  # pips that those can travel first
    Feature(2, 4),  # the other side's checkers that have gone past it
    *[Feature(2)] * 3,  # own checkers on the three places behind it
    *[Feature(3)] * 10,  # the other side's checkers on it, and on two points each side
)

CONTACT = CONTACT_PLACES + DISTANCES + THREATS + OBSTACLES + WALL
RACE = RACE_PLACES + (UNSEEN,) * 3 + DISTANCES

_DISTANCES = len(CONTACT_PLACES)
_THREATS = _DISTANCES + len(DISTANCES)
_OBSTACLES = _THREATS + len(THREATS)
_WALL = _OBSTACLES + len(OBSTACLES)
_POINTS = (1 << 25) - 2

Counts = Sequence[int]
Values = MutableSequence[int]


def describe(own: Counts, other: Counts, out: Values) -> None:
    """Fill `out`, all zeros, with one side's value for each of CONTACT, given both sides' counts.

    Bit p of each mask is this side's point p, and bit 25 is where checkers enter from.
    """
    closed = blots = 0
    for point in range(1, 25):
        if other[25 - point] > 1:
            closed |= 1 << point
        elif other[25 - point]:
            blots |= 1 << point
    theirs = closed | blots | 1 << 25
    front = 0 if other[25] or other[26] else (theirs & -theirs).bit_length() - 1

    held = made = spare = total = rear = 0
    pips = to_home = quarters = outside = to_pass = unpassed = 0
    for place in range(1, 27):
        count = out[place] = own[place]
        if count:
            rear = min(place, 25)
            held |= 1 << rear
            if count > 1 and place < 25:
                made |= 1 << rear
            if count != 2 or place >= 25:
                spare |= 1 << rear
            total += count
            pips += count * rear
            if rear > 6:
                outside += count
                to_home += count * (rear - 6)
                quarters += count * ((rear - 1) // 6)
            if rear > front:
                unpassed += count
                to_pass += count * (rear - front)
    out[0] = 15 - total
    for at, value in enumerate((pips, to_home, quarters, outside, rear)):
        out[_DISTANCES + at] = value
    if not unpassed:
        return

    free, behind_rear = _POINTS & ~closed, (1 << rear) - 1
    singles = held & _POINTS & ~made
    out[_THREATS], out[_THREATS + 1] = to_pass, unpassed
    out[_THREATS + 2] = (singles >> front).bit_count()
    if blots & behind_rear:
        _shots(held, own[26], free, blots, out)
    _building(spare, singles, made, free, out)
    _obstacles(held, own[26], rear, closed, blots, out)
    _wall(own, other, rear, closed & behind_rear, blots & behind_rear, out)


def _shots(held: int, on_bar: int, free: int, blots: int, out: Values) -> None:
    first = 1 << 25 if on_bar else held
    shots = damage = choices = doubles = 0
    for high in range(1, 7):
        by_high = first >> high & free
        for low in range(1, high + 1):
            by_low = first >> low & free
            landed = by_high | by_low
            if high == low:
                ways = 1
                movers = landed | held if landed else 0
                for _ in range(4 - max(on_bar, 1)):
                    movers = movers >> high & free
                    landed |= movers
            else:
                ways = 2
                if on_bar < 2 and by_high:
                    landed |= (by_high | held) >> low
                if on_bar < 2 and by_low:
                    landed |= (by_low | held) >> high
            struck = landed & blots
            if struck:
                shots += ways
                damage += ways * (struck.bit_length() - 1)  # The rearmost hit costs most.
                choices += ways if struck & struck - 1 else 0
                doubles += 2 - ways
    for at, value in enumerate((shots, damage, choices, doubles)):
        out[_THREATS + 3 + at] = value


def _building(spare: int, singles: int, made: int, free: int, out: Values) -> None:
    covers = once = twice = 0
    for face in range(1, 7):
        landed = spare >> face & free & ~made
        covers += 1 if landed & singles else 0
        twice |= once & landed
        once |= landed
    out[_THREATS + 7], out[_THREATS + 8] = covers, twice.bit_count()
    out[_THREATS + 9] = (twice & (made << 1 | made >> 1)).bit_count()


def _obstacles(held: int, on_bar: int, rear: int, closed: int, blots: int, out: Values) -> None:
    free = _POINTS & ~closed
    stuck = escapes = 0
    for face in range(1, 7):
        movers = out[_OBSTACLES + face - 1] = (held >> 7 << 7 >> face & free).bit_count()
        stuck += 0 if movers else 1
        if 1 << rear >> face & free:
            escapes += (free << 6 >> rear - face & 63).bit_count()
    shut = (closed >> 19).bit_count()
    ahead = run = closed & (1 << rear) - 1
    longest = 0
    while run:
        run &= run >> 1
        longest += 1
    values = (
        stuck,
        escapes,
        shut,
        shut if on_bar else 0,
        longest,
        ahead.bit_count(),
        (ahead & ahead >> 1).bit_count(),
        (ahead & ahead >> 2).bit_count(),
        (ahead & ahead >> 3).bit_count()
        + (ahead & ahead >> 4).bit_count()
        + (ahead & ahead >> 5).bit_count(),
        (blots & (ahead << 1 | ahead >> 1)).bit_count(),
    )
    for at, value in enumerate(values):
        out[_OBSTACLES + 6 + at] = value


def _wall(own: Counts, other: Counts, rear: int, closed: int, blots: int, out: Values) -> None:
    low, best = 1, 0
    for start in range(1, max(rear - 5, 2)):
        strength = 3 * (closed >> start & 63).bit_count() + (blots >> start & 63).bit_count()
        if strength >= best:
            low, best = start, strength
    edge = low + 6
    behind = slack = inside = onward = coming = timing = past = 0
    for place in range(1, 27):
        if own[place]:
            if place >= edge:
                behind += own[place]
                slack += own[place] * (min(place, 25) - edge)
            else:
                inside += own[place] if place >= low else 0
                onward += own[place] * max(place - 6, 0)
        if other[place]:
            point = max(25 - place, 0)
            if point < low:
                coming += other[place]
                timing += other[place] * (low - point)
            elif point >= edge:
                past += other[place]
    points = (closed >> low & 63).bit_count()
    for at, value in enumerate((low, points, behind, slack, inside, onward, coming, timing, past)):
        out[_WALL + at] = value
    for place in range(edge, min(edge + 3, 26)):
        out[_WALL + 9 + place - edge] = own[place] + (own[26] if place == 25 else 0)
    for point in range(max(low - 2, 1), min(edge + 2, 25)):
        out[_WALL + 14 + point - low] = other[25 - point]
