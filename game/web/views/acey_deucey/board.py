"""The Acey-Deucey board as a scene: checkers, dice, and the marks that guide a player."""

from collections.abc import Hashable, Iterator, Sequence

from game.acey_deucey import Move
from game.acey_deucey.actions import Began, Moved
from game.acey_deucey.parts import is_one_two
from game.acey_deucey.position import POINTS, START, WAIT, every_count, facing
from game.app.acey_deucey.board import BoardView, PickUp, PutDown, Trail
from game.art.board import Board
from game.art.markup import Markup, tag
from game.art.motion import Leg
from game.art.pieces import SIDES
from game.art.shapes import Arrow, Spot, Sprite
from game.core.game import Event, Rolled
from game.text.acey_deucey import controls as text
from game.web.views.acey_deucey.places import Places
from game.web.views.acey_deucey.plates import name_width, plates
from game.web.views.scene import Cue, Drawing, Layout, Surroundings

TUMBLE, SLIDE = 0.5, 0.28
FAINT = "#bfe3ffb0"

Sprites = dict[Hashable, Sprite]
Journeys = dict[Hashable, list[Leg]]


class Scene:
    def __init__(self, layout: Layout, view: BoardView) -> None:
        self._theme, self._name_width = layout.theme, name_width(layout)
        self._board = Board(*layout[:2], layout.home_left, layout.upright, layout.text_scale)
        self._places = Places(self._board)
        self._numbers = [self._numbered(side) for side in (0, 1)]
        self._view = view
        self._stacks = dict(self._board.checkers(view.table.sides, view.near))
        self._held: dict[Hashable, Spot] = {}  # Where a dragged checker was last seen.

    def picture(self) -> Markup:
        return self._board.picture(self._theme)

    def grip(self, view: BoardView, spot: Spot) -> PickUp | None:
        place = self._places.at(view, spot) if view.takes_taps else None
        return PickUp(place) if place and self._count(view.viewer, place) else None

    def release(self, view: BoardView, spot: Spot | None) -> PutDown:
        return PutDown(self._places.at(view, spot) if spot else None)

    def draw(self, view: BoardView, held_at: Spot | None) -> Drawing:
        before, self._view = self._view, view
        events = view.events if view.change != before.change else ()
        is_moved = (view.table.sides, view.near) != (before.table.sides, before.near)
        journeys = self._restack(events) if is_moved else {}
        sprites = Sprites(self._stacks.items())
        self._add_dice(sprites, journeys, events)
        self._add_marks(sprites, journeys, held_at)
        self._add_bursts(sprites, journeys, events)
        side = view.viewer ^ view.near
        arrows = [*self._arrows(view.faint, is_faint=True), *self._arrows(view.advice)]
        if view.shows_route and view.table.position == START and not view.table.part:
            arrows, words = self._board.route(side)
            sprites |= {("route", word.label): word for word in words if not view.dice}
        call_out = next(_calls(events), None)
        return Drawing(sprites, journeys, arrows, sounds=list(_sounds(events)), call_out=call_out)

    def surroundings(self, view: BoardView) -> Surroundings:
        numbers = self._numbers[view.viewer ^ view.near]
        return Surroundings([numbers], plates(view, self._name_width), *self._places.hotspots(view))

    def _count(self, seat: int, place: int) -> int:
        return every_count(self._view.table.sides[seat])[place]

    def _top(self, seat: int, place: int, more: int = 0) -> Spot:
        return self._board.top(seat ^ self._view.near, place, self._count(seat, place) + more)

    def _arrows(self, trail: Trail | None, is_faint: bool = False) -> list[Arrow]:
        if not trail:
            return []
        arrows = self._board.arrows(trail.seat ^ self._view.near, trail.side, trail.moves)
        thin = max(self._board.checker * 0.04, 1.5)
        return [one._replace(width=thin, colour=FAINT) if is_faint else one for one in arrows]

    def _restack(self, events: Sequence[Event]) -> Journeys:
        """Send each checker that is new to a place from one that has gone from another."""
        view, old = self._view, self._stacks
        new = self._stacks = dict(self._board.checkers(view.table.sides, view.near))
        moved = [event for event in events if isinstance(event, Moved)]
        journeys: Journeys = {}
        changes = sorted(old.keys() - new.keys()), sorted(new.keys() - old.keys())
        for seat in (0, 1):
            gone, come = ([key for key in keys if key[:-2] == (seat,)] for keys in changes)
            for source, key in zip(gone, come, strict=False):
                x, y = self._held.get(source) or old[source][1:3]
                start = Sprite(SIDES[seat], x, y, self._board.checker)
                legs = journeys[key] = [Leg(start)]
                if moved and seat != moved[0].seat:
                    legs.append(Leg(start, SLIDE * len(moved)))  # It waits to be hit.
                elif len(come) == 1 and source not in self._held:
                    for _, move in moved[:-1]:
                        x, y = self._top(seat, move.target, 1)
                        legs.append(Leg(start._replace(x=x, y=y), SLIDE, "hop"))
                legs.append(Leg(new[key], SLIDE, "hop"))
        return journeys

    def _add_dice(self, sprites: Sprites, journeys: Journeys, events: Sequence[Event]) -> None:
        board = self._board
        thrown = {event.seat for event in events if isinstance(event, Rolled | Began)}
        for seat, face, n, count, state in self._view.dice:
            side, key = seat ^ self._view.near, ("die", seat, n, count)
            x, y = board.die_spot(side, n, count)
            tilt, alpha = ((face * 7 + n * 3) % 5 - 2) * 0.045, 0.55 if state == "spent" else 1
            die = sprites[key] = Sprite(f"{SIDES[seat]}-{face}", x, y, board.die, tilt, alpha)
            if state == "lost":
                corner = board.die * 0.36
                cross = sprites["lost", key] = Sprite("cross", x + corner, y - corner, corner * 1.6)
            if seat in thrown:
                x, y = board.die_spot(side, n - 3 if side else n + 3, count)
                landed = die._replace(alpha=1)
                journeys[key] = [Leg(landed._replace(x=x, y=y)), Leg(landed, TUMBLE, "tumble")]
                if state == "lost":
                    unseen = cross._replace(alpha=0)
                    journeys["lost", key] = [Leg(unseen), Leg(unseen, TUMBLE)]

    def _add_marks(self, sprites: Sprites, journeys: Journeys, held_at: Spot | None) -> None:
        view, size = self._view, self._board.checker
        seat, self._held = view.table.seat, {}
        for point in view.marked:
            sprites["star", point] = Sprite("star", *self._top(seat, point, 1), size)
        for place in view.ready:
            sprites["ready", place] = Sprite("ready", *self._top(seat, place), size)
        for source, target, hits in view.targets:
            spot, distance = self._top(seat, target, 1), str(min(source, WAIT) - target)
            art, label = ("sights", "") if hits else ("target", distance)  # The blot stays in view.
            sprites["target", target] = Sprite(art, *spot, size, label=label)
        if view.chosen is not None:
            key = seat, view.chosen, self._count(seat, view.chosen) - 1
            checker = sprites.pop(key)
            x, y = held_at or checker[1:3]
            sprites["chosen", key] = Sprite("chosen", x, y, size * 1.15)
            sprites[key] = checker._replace(x=x, y=y, size=size * 1.1)
            if held_at:
                self._held = {key: held_at}
                journeys[key] = journeys["chosen", key] = [Leg(sprites[key])]

    def _add_bursts(self, sprites: Sprites, journeys: Journeys, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Moved) and event.move.hit:
                key, size = ("burst", event.move.target), self._board.checker
                small = Sprite("burst", *self._top(event.seat, event.move.target), size, alpha=0)
                large = sprites[key] = small._replace(size=size * 2.6)
                bright = small._replace(alpha=1)
                journeys[key] = [Leg(small), Leg(small, SLIDE * 0.9), Leg(bright), Leg(large, 0.35)]

    def _numbered(self, side: int) -> Markup:
        def number(point: int) -> Markup:
            x, y = self._board.number_spot(point)
            return tag("i", facing(point) if side else point, style=f"left:{x:.0f}px;top:{y:.0f}px")

        style = f"font-size:{self._board.number_size:.0f}px"
        return tag("div.numbers", map(number, POINTS), style=style, aria_hidden="true")


def _sounds(events: Sequence[Event]) -> Iterator[Cue]:
    for event in events:
        match event:
            case Rolled(_, faces):
                yield Cue("roll")
                if is_one_two(faces):
                    yield Cue("bonus", TUMBLE)
            case Moved(_, move):
                yield Cue("hit" if move.hit else "move", SLIDE)


def _calls(events: Sequence[Event]) -> Iterator[Cue]:
    for event in events:
        match event:
            case Rolled(_, faces) if is_one_two(faces):
                yield Cue(text.BONUS_CALL, TUMBLE * 0.7)
            case Moved(_, Move(hit=True)):
                yield Cue(text.HIT_CALL, SLIDE)
