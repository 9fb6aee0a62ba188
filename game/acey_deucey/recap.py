"""Looking back from a point in a game to the roll in play and the turn before it."""

from collections.abc import Iterable, Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from game.acey_deucey.actions import Name
from game.acey_deucey.moves import Move
from game.acey_deucey.position import place_name
from game.acey_deucey.table import Table
from game.core.game import Action, Roll
from game.core.session import Session


def last_roll(session: Session[Table]) -> int:
    """How many actions had been taken once the dice now in play were rolled."""
    at = len(session.history)
    while not session.history[at - 1].before.throw:
        at -= 1
    return at


def made_of(session: Session[Table], at: int) -> list[Action]:
    """How the roll that was the `at`th action was played."""
    later = (step.action for step in session.history[at:])
    return list(takewhile(lambda action: isinstance(action, Move | Name), later))


def brief(actions: Iterable[Action], opposite: bool = False) -> str:
    """Rolls and moves, with repeats counted. `opposite` gives them in the other side's numbers.

    >>> brief([Roll((3, 3)), Move(25, 22, True), *[Move(25, 22)] * 3], opposite=True)
    '3-3: wait→3* wait→3(3)'
    """

    def word(action: Action) -> str:
        if opposite and isinstance(action, Move):
            source, target = (place_name(place, opposite) for place in action[:2])
            return f"{source}→{target}{'*' * action.hit}"
        return f"{action}:" if isinstance(action, Roll) else str(action)

    runs = [(text, len(list(run))) for text, run in groupby(map(word, actions))]
    text = " ".join(f"{text}({times})" if times > 1 else text for text, times in runs)
    return f"{text} no move".strip() if text[-1:] in ":" else text


class Played(NamedTuple):
    """What one seat did in a row, extra rolls included, and the table before it."""

    before: Table
    actions: list[Action]

    @property
    def moves(self) -> list[Move]:
        return [action for action in self.actions if isinstance(action, Move)]


def last_played(session: Session[Table], at: int) -> Played | None:
    """The latest turn in the first `at` actions. A roll that awaits its first move is no turn."""
    now, actions = session.state_at(at), list[Action]()
    first = now
    for number in reversed(range(at)):
        before, action, _ = session.history[number]
        unplayed = number == at - 1 and now.phase == "move" and before.phase == "roll"
        if before.phase == "opening" or (actions and before.seat != first.seat):
            break
        if isinstance(action, Roll | Move | Name) and not unplayed:
            first = before
            actions.append(action)
    return Played(first, actions[::-1]) if actions else None


class Die(NamedTuple):
    seat: int
    face: int
    place: int  # In its seat's row, which has `among` dice.
    among: int
    state: str  # "live", "spent" or "lost".


def dice_on_show(session: Session[Table], at: int) -> Iterator[Die]:
    """The dice in play after `at` actions or, between turns, those just played."""
    table, spent = session.state_at(at), False
    if not table.part and table.roll:
        yield from (Die(seat, face, 0, 1, "live") for seat, face in enumerate(table.roll))
        return
    if not table.part and at:
        table, spent = session.state_at(at - 1), True
    dice = table.part.dice if table.part else ()
    owed, lost = [] if spent else list(table.owed), list(table.lost)
    for place, face in reversed(list(enumerate(dice))):
        pile = lost if face in lost else owed if face in owed else [face]
        pile.remove(face)
        state = "lost" if pile is lost else "live" if pile is owed else "spent"
        yield Die(table.seat, face, place, len(dice), state)
