"""Where each sprite is at a given moment. The game never waits for any of this."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import pairwise
from math import pi, sin
from typing import Literal, NamedTuple

from game.art.shapes import Sprite

GLIDE = 0.16


class Leg(NamedTuple):
    """Part of a journey: how a sprite comes to a pose."""

    to: Sprite
    seconds: float = 0
    manner: Literal["glide", "hop", "tumble"] = "glide"


class Motion:
    def __init__(self) -> None:
        self.resting: Mapping[Hashable, Sprite] = {}
        self._journeys: dict[Hashable, tuple[float, list[Leg]]] = {}
        self.ends = 0.0

    def stop(self) -> None:
        self.resting, self._journeys, self.ends = {}, {}, 0

    def go(
        self,
        sprites: Mapping[Hashable, Sprite],
        journeys: Mapping[Hashable, Sequence[Leg]],
        now: float,
        slowness: float,
    ) -> None:
        """Head for a new scene from wherever things are. A journey's first leg is its start."""
        resting, starts = self.resting, dict(journeys)
        for key, sprite in sprites.items():
            old = resting.get(key, sprite)
            if old is not sprite and old[1:4] != sprite[1:4] and key not in starts:
                starts[key] = [Leg(self.pose(key, now)), Leg(sprite, GLIDE)]
        going = self._journeys | {
            key: (now, [Leg(to, seconds * slowness, how) for to, seconds, how in legs])
            for key, legs in starts.items()
        }
        going = {key: journey for key, journey in going.items() if slowness and key in sprites}
        self.resting, self._journeys = sprites, going
        ends = (began + sum(leg.seconds for leg in legs) for began, legs in going.values())
        self.ends = max(ends, default=0)

    def pose(self, key: Hashable, now: float) -> Sprite:
        if key in self._journeys:
            clock, legs = self._journeys[key]
            for before, leg in pairwise(legs):
                if now < clock + leg.seconds:
                    return _between(before.to, leg, max(now - clock, 0) / leg.seconds)
                clock += leg.seconds
            del self._journeys[key]
        return self.resting[key]

    def frame(self, now: float) -> list[Sprite]:
        """Every sprite, with those on the move last so that they pass over the others."""
        moving = self._journeys
        poses = {key: self.pose(key, now) for key in list(moving)}  # This ends some journeys.
        still = [sprite for key, sprite in self.resting.items() if key not in moving]
        return still + [poses[key] for key in moving]


def _between(start: Sprite, leg: Leg, part: float) -> Sprite:
    end = leg.to
    if start is end:
        return end
    eased = 1 - (1 - part) ** 3 if leg.manner == "tumble" else part * part * (3 - 2 * part)
    x, y, size, angle, alpha = [
        a + (b - a) * eased for a, b in zip(start[1:6], end[1:6], strict=True)
    ]
    art = end.art if leg.manner == "glide" else start.art
    if leg.manner == "hop":
        size *= 1 + 0.18 * sin(pi * part)
    elif leg.manner == "tumble":
        size *= 1 + 0.3 * abs(sin(3 * pi * part)) * (1 - part)
        turns = int((1 - eased) * 9)
        angle += (1 - eased) * 7
        art = f"{end.art[:-1]}{(int(end.art[-1]) + 5 * turns - 1) % 6 + 1}"
    return Sprite(art, x, y, size, angle, alpha, end.label if leg.manner == "glide" else "")
