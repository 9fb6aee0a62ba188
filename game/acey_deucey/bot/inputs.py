"""What the networks see of a position: a list of small numbers, one for each *feature*.

`describe` keeps to the part of Python that Numba compiles, so the trainer runs this very code.
"""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple


class Feature(NamedTuple):
    """A feature feeds `steps` inputs "at least 1", "at least 2"..., then one for any excess."""

    steps: int
    excess_scale: float


# Indexed by place: off, the 24 points, waiting, the bar.
PLACE_FEATURES = (Feature(14, 1), *[Feature(4, 1 / 2)] * 24, Feature(12, 1 / 2), Feature(4, 1 / 2))
TRAIT_FEATURES = (
    Feature(0, 1 / 100),  # pips
    Feature(0, 1 / 60),  # pips still to travel before all are home
    Feature(0, 1 / 60),  # pips still to travel before all have passed the other side
    Feature(1, 1 / 5),  # checkers that have not passed the other side
    Feature(1, 1 / 18),  # rolls that hit
    Feature(0, 1 / 250),  # pips that those rolls cost the other side
    Feature(0, 1 / 18),  # rolls that the rearmost checker can play in full
    Feature(6, 1),  # the longest wall ahead of the rearmost checker
    Feature(6, 1),  # entry points that are closed
    Feature(3, 1 / 2),  # faces with no move outside home
    Feature(0, 1 / 4),  # blots within the other side's reach
)
SIDE_FEATURES = PLACE_FEATURES + TRAIT_FEATURES


def describe(own: Sequence[int], other: Sequence[int], out: MutableSequence[int]) -> None:
    """Fill `out` with one side's value for each of SIDE_FEATURES, given both sides' counts."""
    # Bit p of each mask is this side's point p; bit 25 is where checkers enter from.
    held = closed = blots = total = pips = outside = behind = unpassed = exposed = rear = 0
    front = 0 if other[25] or other[26] else 25
    for place in range(1, 25):
        defenders = other[25 - place]
        if defenders:
            front = min(front, place)
            if defenders > 1:
                closed |= 1 << place
            else:
                blots |= 1 << place
    for place in range(1, 27):
        count = out[place] = int(own[place])
        if count:
            rear = min(place, 25)
            held |= 1 << rear
            total += count
            pips += count * rear
            if rear > 6:
                outside += count * (rear - 6)
            if rear > front:
                unpassed += count
                behind += count * (rear - front)
                if count == 1 and place < 25:
                    exposed += 1

    shots = damage = escapes = wall = shut = stuck = 0
    if unpassed:
        free = ~closed & 0x1FFFFFE
        on_bar = int(own[26])
        first = 1 << 25 if on_bar else held
        last = 1 << rear
        for high in range(1, 7):
            by_high = first >> high & free
            last_high = last >> high & free
            shut += closed >> 25 - high & 1
            if not held >> 7 << 7 >> high & free:
                stuck += 1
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
                if (last_high >> low | (last >> low & free) >> high) & free:
                    escapes += ways
                struck = landed & blots
                if struck:
                    shots += ways
                    while struck > 1:  # The rearmost hit costs the other side most.
                        struck >>= 1
                        damage += ways
        run = closed & last - 1
        while run:
            run &= run >> 1
            wall += 1

    out[0] = 15 - total
    traits = (pips, outside, behind, unpassed, shots, damage, escapes, wall, shut, stuck, exposed)
    for feature, value in enumerate(traits):
        out[27 + feature] = value
