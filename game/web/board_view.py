"""The Acey-Deucey table: checkers, dice, and the marks that guide a player."""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.acey_deucey import Move, Table, narration
from game.acey_deucey.actions import Began, Moved
from game.acey_deucey.parts import is_one_two
from game.acey_deucey.position import BAR, OFF, POINTS, START, WAIT, every_count, facing, pips
from game.acey_deucey.recap import brief, dice_on_show, last_played
from game.art.board import Board
from game.art.markup import Markup, tag
from game.art.pieces import SIDES
from game.art.shapes import Arrow, Spot, Sprite
from game.core.game import Event, Rolled
from game.core.record import Seat
from game.core.session import Session
from game.web import dom, settings, sound
from game.web.motion import Leg
from game.web.stage import STAGE
from game.web.view import View

TUMBLE, SLIDE = 0.5, 0.28
LAST_MOVE = "#bfe3ffb0"


class Marks(NamedTuple):
    """What to point out, in the mover's own numbering."""

    ready: Iterable[int] = ()
    chosen: int | None = None
    targets: Iterable[tuple[int, int]] = ()  # Each with its distance.
    held_at: Spot | None = None  # Where the chosen checker is being dragged.
    advice: Sequence[Move] = ()


class BoardView(View[Table]):
    def __init__(self, session: Session[Table]) -> None:
        super().__init__(session)
        first, second = session.heading.seats
        self.near = int(bool(first.level) and not second.level)
        self.marks = Marks()
        self._stacks: dict[Hashable, Sprite] = {}
        self._stacks_of: object = None

    def lay_out(self, theme: str) -> None:
        self.board = Board(STAGE.width, STAGE.height, settings.chosen["home"] == "left")
        STAGE.set_picture(lambda: self.board.picture(theme))
        self._stacks, self._stacks_of = {}, None
        dom.fill("numbers", map(self._number, POINTS))

    def narrate(self, events: Sequence[Event]) -> str:
        return narration.narrate(events, self.names, self.numbered_for)

    def prompt(self) -> str:
        return narration.prompt(self.state, self.names)

    def variant(self) -> str:
        preset = self.state.rules.preset
        return "" if preset == "standard" else f"{preset.title() if preset else 'house'} rules"

    def recap(self) -> str:
        if played := last_played(self.session, self.at):
            seat = played.before.seat
            return f"{self.names[seat]} · {brief(played.actions, seat != self.numbered_for)}"
        return self.narrate(self.session.events_at(self.at))

    @property
    def numbered_for(self) -> int:
        """Points carry the numbers of the person whose turn it is."""
        seat = self.state.seat
        return self.near if self.session.heading.seats[seat].level else seat

    def draw(self, events: Sequence[Event] = ()) -> None:
        table, marks, size = self.state, self.marks, self.board.checker
        journeys = self._restack(events)
        sprites: dict[Hashable, Sprite] = dict(self._stacks)
        self._add_dice(sprites, journeys, events)
        for place in marks.ready:
            sprites["ready", place] = Sprite("ready", *self._top(table.seat, place), size)
        if marks.chosen is not None:
            key = table.seat, marks.chosen, self.count(table.seat, marks.chosen) - 1
            checker = sprites.pop(key)
            x, y = marks.held_at or checker[1:3]
            sprites["chosen", key] = Sprite("chosen", x, y, size * 1.15)
            sprites[key] = checker._replace(x=x, y=y, size=size * 1.1)
            if marks.held_at:
                journeys[key] = journeys["chosen", key] = [Leg(sprites[key])]
        for place, distance in marks.targets:
            spot = self._top(table.seat, place, 1)
            sprites["target", place] = Sprite("target", *spot, size, label=str(distance))
        self._act_out(events, sprites, journeys)

        arrows = self._arrows()
        if table.position == START and not table.part:
            arrows, words = self.board.route(self.numbered_for ^ self.near)
            sprites |= {("route", word.label): word for word in words}
        STAGE.show(sprites, journeys, arrows)
        dom.fill_rows("players", [self._player(self.near), self._player(1 - self.near)])
        dom.set_attribute("numbers", "data-side", str(self.numbered_for ^ self.near))

    def _arrows(self) -> list[Arrow]:
        """The coach's advice if there is any, or else the other side's last move."""
        table, board = self.state, self.board
        if self.marks.advice:
            return list(
                board.arrows(table.seat ^ self.near, table.position.mover, self.marks.advice)
            )
        played = last_played(self.session, self.at)
        if not played or played.before.seat == table.seat or self.marks.chosen is not None:
            return []
        thin = max(board.checker * 0.04, 1.5)
        side, before = played.before.seat ^ self.near, played.before.position.mover
        arrows = board.arrows(side, before, played.moves)
        return [arrow._replace(width=thin, colour=LAST_MOVE) for arrow in arrows]

    def count(self, seat: int, place: int) -> int:
        return every_count(self.state.sides[seat])[place]

    def _top(self, seat: int, place: int, more: int = 0) -> Spot:
        return self.board.top(seat ^ self.near, place, self.count(seat, place) + more)

    def _restack(self, events: Sequence[Event]) -> dict[Hashable, list[Leg]]:
        """Send each checker that is new to a place from one that has gone from another."""
        sides, old = self.state.sides, self._stacks
        if sides == self._stacks_of:
            return {}
        self._stacks, self._stacks_of = dict(self.board.checkers(sides, self.near)), sides
        moves = [event.move for event in events if isinstance(event, Moved)]
        journeys: dict[Hashable, list[Leg]] = {}
        for seat in (0, 1):
            gone, come = (
                [k for k in some if k not in others and isinstance(k, tuple) and k[:-2] == (seat,)]
                for some, others in ((old, self._stacks), (self._stacks, old))
            )
            for source, key in zip(gone, come, strict=False):
                start = STAGE.pose(source)._replace(art=SIDES[seat], label="", angle=0)
                legs = journeys[key] = [Leg(start)]
                if seat != self.state.seat:
                    legs.append(Leg(start, SLIDE * len(moves)))  # It waits to be hit.
                elif len(come) == 1 and STAGE.motion.resting[source][1:3] == old[source][1:3]:
                    for move in moves[:-1]:
                        x, y = self._top(seat, move.target, 1)
                        legs.append(Leg(start._replace(x=x, y=y), SLIDE, "hop"))
                legs.append(Leg(self._stacks[key], SLIDE, "hop"))
        return journeys

    def _add_dice(
        self,
        sprites: dict[Hashable, Sprite],
        journeys: dict[Hashable, list[Leg]],
        events: Sequence[Event],
    ) -> None:
        thrown = {event.seat for event in events if isinstance(event, Rolled | Began)}
        for seat, face, n, count, state in dice_on_show(self.session, self.at):
            side, key = seat ^ self.near, ("die", seat, n, count)
            x, y = self.board.die_spot(side, n, count)
            tilt, alpha = ((face * 7 + n * 3) % 5 - 2) * 0.045, 1 if state == "live" else 0.55
            die = sprites[key] = Sprite(f"{SIDES[seat]}-{face}", x, y, self.board.die, tilt, alpha)
            if state == "lost":
                sprites["lost", key] = Sprite("cross", x, y, self.board.die * 0.8)
            if seat in thrown:
                x, y = self.board.die_spot(side, n - 3 if side else n + 3, count)
                landed = die._replace(alpha=1)
                journeys[key] = [Leg(landed._replace(x=x, y=y)), Leg(landed, TUMBLE, "tumble")]

    def _act_out(
        self,
        events: Sequence[Event],
        sprites: dict[Hashable, Sprite],
        journeys: dict[Hashable, list[Leg]],
    ) -> None:
        for event in events:
            match event:
                case Rolled(_, faces):
                    sound.play("roll")
                    if is_one_two(faces):
                        self.call_out("Acey-Deucey!", TUMBLE * 0.7)
                        sound.play("bonus", TUMBLE)
                case Moved(seat, Move(_, target, True)):
                    size = self.board.checker
                    small = Sprite("burst", *self._top(seat, target), size, alpha=0)
                    large = sprites["burst", target] = small._replace(size=size * 2.6)
                    bright = small._replace(alpha=1)
                    legs = [Leg(small), Leg(small, SLIDE * 0.9), Leg(bright), Leg(large, 0.35)]
                    journeys["burst", target] = legs
                    sound.play("hit", SLIDE)
                    self.call_out("Hit!", SLIDE)
                case Moved():
                    sound.play("move", SLIDE)

    def _player(self, seat: int) -> Markup:
        heading, table = self.session.heading, self.state
        score = f"score {heading.match.score[seat]}" if heading.match.score else ""
        kind = f".{SIDES[seat]}" + ".turn" * (seat == table.seat and not table.outcome)
        return _player(heading.seats[seat], kind, table.sides[seat], score)

    def _number(self, point: int) -> Markup:
        x, y = self.board.number_spot(point)
        style = f"left:{x:.0f}px;top:{y:.0f}px;font-size:{self.board.edge * 0.4 + 4:.0f}px"
        return tag("i", data_near=point, data_far=facing(point), style=style)


@lru_cache(maxsize=8)
def _player(seat: Seat, kind: str, side: int, score: str) -> Markup:
    held = every_count(side)
    return tag(
        f"p.player{kind}",
        tag("bdi", seat.name),
        tag("small", " · ".join(filter(None, (f"{pips(side)} pips", seat.level.title(), score)))),
        tag("span.unseen", f", {held[WAIT]} waiting, {held[BAR]} on the bar, {held[OFF]} off"),
    )
