"""The Aces table: seats, the centre, and dice on their way between them."""

import asyncio
from collections.abc import Hashable, Sequence
from functools import lru_cache

from game.aces import Hand, Table, narration
from game.aces.rules import ACE, LEFT, RIGHT, Rules
from game.aces.table import Passed, Shown, turn_goes_on
from game.art.markup import Markup, tag
from game.art.ring import Ring
from game.art.shapes import Box, Sprite
from game.core.game import Event, Rolled
from game.core.session import Session
from game.core.words import counted, whose
from game.text.aces import ENDINGS
from game.web import dom, settings, sound
from game.web.motion import Leg
from game.web.stage import STAGE
from game.web.view import View

TUMBLE, LINGER, TRAVEL = 0.45, 0.4, 0.45
COMPUTER_BRISKNESS = 1.35
WAYS = {ACE: "centre", LEFT: "left", RIGHT: "right"}

Place = tuple[int | None, int]  # A seat, or None for the centre, and a die's number there.


class AcesView(View[Table]):
    def __init__(self, session: Session[Table]) -> None:
        super().__init__(session)
        self.odds: tuple[Table | None, list[float]] = None, []  # With the state they are for.
        self._faces: dict[int | None, list[int]] = {}
        self._faces_at = -1
        self._suspense: asyncio.Handle | None = None
        self._landed: list[Place] = []

    def lay_out(self, theme: str) -> None:
        self.ring = Ring(STAGE.width, STAGE.height, len(self.names))
        STAGE.set_picture(lambda: self.ring.picture(theme))

    def narrate(self, events: Sequence[Event]) -> str:
        return narration.narrate(events, self.names)

    def prompt(self) -> str:
        return self._prompt_at(self.at)

    def _prompt_at(self, at: int) -> str:
        again = turn_goes_on(self.session.events_at(at))
        return narration.prompt(self.session.state_at(at), self.names, again)

    def variant(self) -> str:
        ending = self.state.rules.ending
        return "" if ending == Rules().ending else ENDINGS[ending][0].lower()

    def recap(self) -> str:
        if not self.at:
            return f"1s go to the centre, 2s left, 5s right. {ENDINGS[self.state.rules.ending][1]}"
        return self.narrate(self.session.events_at(self.at))

    def show(self, at: int, events: Sequence[Event] = ()) -> None:
        """The captions and counts wait for the dice to land, so as not to spoil the roll."""
        self.close()
        if events and settings.motion():
            delay = (TUMBLE + LINGER / 4) * settings.motion()
            self._suspense = asyncio.get_event_loop().call_later(delay, self._reveal)
        super().show(at, events)

    def close(self) -> None:
        if self._suspense:
            self._suspense.cancel()
        self._suspense = None

    def _reveal(self) -> None:
        self._suspense = None
        self.caption()
        self.draw_plates()

    def caption(self) -> None:
        if self._suspense:
            dom.fill("prompt", self._prompt_at(self.at - 1))
            self.remark("Rolling…")
        else:
            super().caption()

    def _follow_faces(self) -> None:
        """Dice keep the face they last showed, which only the history knows."""
        if not 0 <= self._faces_at <= self.at:
            first = self.session.state_at(0)
            self._faces = {
                n: [(3, 4, 6)[k % 3] for k in range(d)] for n, d in enumerate(first.dice)
            }
            self._faces[None], self._faces_at, self._landed = [ACE] * first.centre, 0, []
        for step in self.session.history[self._faces_at : self.at]:
            roll = step.events[0]
            assert isinstance(roll, Rolled | Shown)
            ways = {event.face: event.to for event in step.events if isinstance(event, Passed)}
            self._faces[roll.seat], self._landed = [], []
            for face in roll.faces:
                owner = ways.get(face, roll.seat)
                self._landed.append((owner, len(self._faces[owner])))
                self._faces[owner].append(face)
        self._faces_at = self.at

    def draw(self, events: Sequence[Event] = ()) -> None:
        self._follow_faces()
        ring = self.ring
        sprites: dict[Hashable, Sprite] = {}
        for owner, faces in self._faces.items():
            sprites |= _pile(ring, owner, tuple(faces))

        journeys: dict[Hashable, list[Leg]] = {}
        briskness = 1.0
        if self.at:
            roll = self.session.events_at(self.at)[0]
            assert isinstance(roll, Rolled | Shown)
            briskness = COMPUTER_BRISKNESS if self.session.heading.seats[roll.seat].level else 1
            origins = ring.hand(roll.seat, roll.faces)
            for n, die in enumerate(ring.thrown(roll.faces)):
                # The roll stays on the cloth, faintly, with where each die went.
                way = WAYS.get(roll.faces[n], "") if isinstance(roll, Rolled) else ""
                size = min(die.size * 0.36, 16)
                word = Sprite("", die.x, die.y + die.size * 0.8, size, label=way * (size >= 7))
                echo = die._replace(alpha=0.8 if way else 0.38)
                sprites |= {("echo", self.at, n): echo, ("way", self.at, n): word}
                if events:
                    end = sprites[self._landed[n]]
                    journeys["echo", self.at, n] = _appearing(echo)
                    journeys["way", self.at, n] = _appearing(word)
                    journeys[self._landed[n]] = [
                        Leg(origins[n]),
                        Leg(die, TUMBLE, "tumble"),
                        Leg(die, LINGER),
                        Leg(end, TRAVEL, "hop"),
                    ]
        STAGE.show(sprites, journeys, briskness=briskness)
        self.draw_plates()
        if events:
            self._act_out(events, briskness)

    def _act_out(self, events: Sequence[Event], briskness: float) -> None:
        table, seats = self.state, self.session.heading.seats
        sound.play("roll")
        if any(isinstance(event, Passed) for event in events):
            sound.play("move", (TUMBLE + LINGER + TRAVEL) / briskness)
        handed_on = table.order and not table.outcome and not turn_goes_on(events)
        if table.on_the_brink(table.seat):
            self.call_out(f"One ace to {('win', 'pay')[table.rules.pays]}!", TUMBLE + LINGER)
        elif handed_on and not seats[table.seat].level and sum(not s.level for s in seats) > 1:
            self.call_out(f"{whose(self.names[table.seat])} turn", TUMBLE + LINGER)

    def draw_plates(self) -> None:
        dom.fill_rows("plates", [self._seat(seat) for seat in range(len(self.names))])

    def _seat(self, seat: int) -> Markup:
        at, box, height = self.at - bool(self._suspense), self.ring.seats[seat], self.ring.plate
        table = self.session.state_at(at)
        opening = at and not self.session.state_at(at - 1).order
        note = ""
        if opening and table.hands[seat]:
            note = Hand.of(table.hands[seat][0]).name
        elif self.odds[0] is table and settings.chosen["odds"]:
            note = f"{self.odds[1][seat]:.0%} to {('win', 'pay')[table.rules.pays]}"
        elif table.on_the_brink(seat):
            note = "last die!"
        kind = ".turn" * (seat == table.seat) + ".brink" * table.on_the_brink(seat)
        return _plate(self.names[seat], table.dice[seat], note, kind, box, height)


@lru_cache(maxsize=64)
def _plate(name: str, held: int, note: str, kind: str, box: Box, height: float) -> Markup:
    return tag(
        f"li.seat{kind}",
        tag(
            "div",
            tag("bdi", name, title=name),
            tag("b", held, aria_hidden="true"),
            tag("span.unseen", f": {counted(held, 'die', 'dice')}"),
        ),
        note and tag("small", note),
        style=f"left:{box.x:.0f}px;top:{box.y:.0f}px;width:{box.width:.0f}px;"
        f"height:{box.height:.0f}px;--plate:{height:.0f}px",
    )


@lru_cache(maxsize=64)
def _pile(ring: Ring, owner: int | None, faces: tuple[int, ...]) -> dict[Hashable, Sprite]:
    """Cached, as a roll changes at most four of the thirteen piles."""
    dice = ring.centre(len(faces)) if owner is None else ring.hand(owner, faces)
    return {(owner, n): die for n, die in enumerate(dice)}


def _appearing(sprite: Sprite) -> list[Leg]:
    unseen = sprite._replace(alpha=0)
    return [Leg(unseen), Leg(unseen, TUMBLE), Leg(sprite, 0.1)]
