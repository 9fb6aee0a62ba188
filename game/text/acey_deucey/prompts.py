"""What an Acey-Deucey table is waiting for. Only a person here is given orders."""

from collections.abc import Sequence

from game.acey_deucey import Table
from game.acey_deucey.choices import wins_by_force
from game.acey_deucey.parts import ONE_TWO, is_one_two
from game.acey_deucey.position import BAR, WAIT, counts
from game.acey_deucey.refusals import Closed, Full, NeedsExact, NotAllHome, obstacles
from game.text.acey_deucey.narration import verdict
from game.text.words import by_name


def prompt(table: Table, names: Sequence[str], is_here: bool = True) -> str:
    name = names[table.seat]
    if table.outcome:
        return verdict(table.outcome, names)
    if table.phase == "opening":
        return by_name(
            name, "Your opening die: higher starts", f"{name}’s opening die: higher starts"
        )
    if table.phase == "roll":
        return by_name(name, "Your roll", f"{name}’s roll")
    if not is_here:
        return _watching(table, name)
    if table.phase == "name":
        return "Bonus 2 of 3: name any doubles"
    return _to_play(table, name) if table.phase == "move" else _played(table, name)


def _watching(table: Table, name: str) -> str:
    if table.phase == "name":
        return f"{name} is naming doubles"
    if table.phase == "move":
        return f"{name} is moving"
    if table.rolls_again:
        return f"{name} earns another roll"
    return f"{name} cannot play on" if table.lost else f"{name} has played"


def _to_play(table: Table, name: str) -> str:
    assert table.part
    if wins_by_force(table):
        return by_name(name, "Your move: bear off to win", f"{name}’s move: bear off to win")
    dice = _dice(table.owed)
    if table.part.kind == "complement":
        return f"Complement: play {dice}"
    if table.part.kind == "named":
        return f"Named doubles: play {dice}" if table.lost else f"Bonus 2 of 3: play {dice}"
    if table.part.dice == ONE_TWO and not table.lost:
        return f"Bonus 1 of 3: play {_dice(table.owed[::-1])}"
    return by_name(name, f"Your move: play {dice}", f"{name}’s move: play {dice}")


def _dice(dice: tuple[int, ...]) -> str:
    match dice:
        case (die,):
            return f"a {die}"
        case (high, low) if high != low:
            return f"{high} and {low}"
    return {2: f"two {dice[0]}s", 3: f"three {dice[0]}s", 4: f"four {dice[0]}s"}[len(dice)]


def _played(table: Table, name: str) -> str:
    if table.rolls_again:
        return (
            "Bonus 3 of 3: another roll" if is_one_two(table.roll) else "Doubles earn another roll"
        )
    if table.lost:
        return "Nothing can move: the turn ends"
    return by_name(name, "Your dice are played", f"{name}’s dice are played")


def why_lost(table: Table) -> str:
    """Why some of the dice cannot be played, and what that costs."""
    if not table.lost or table.outcome:
        return ""
    if table.phase == "done":
        causes = dict.fromkeys(_why_stuck(table, die) for die in table.lost)
    elif table.owed[0] == table.lost[0]:
        causes = {f"Not all four {table.lost[0]}s can be played.": None}
    else:
        causes = {f"The {table.lost[0]} cannot be played as well.": None}
    if table.part and table.part.dice == ONE_TWO:
        causes["So there is no bonus."] = None
    elif table._replace(lost=()).rolls_again:
        causes["So there is no extra roll."] = None
    return " ".join(causes)


def _why_stuck(table: Table, die: int) -> str:
    found, mine = obstacles(table.position, die, table.rules), counts(table.position.mover)
    kinds = set(map(type, found))
    match found:
        case [Closed(point)] if point == WAIT - die and (mine[BAR] or mine[WAIT]):
            return f"A {die} enters on {point}, which is closed."
        case [Closed(point)]:
            return f"A {die} would land on {point}, which is closed."
    if kinds == {Closed}:
        return f"Every point that a {die} reaches is closed."
    if kinds <= {Closed, Full}:
        return f"Every point that a {die} reaches is closed or full."
    if kinds == {NeedsExact}:
        return "Bearing off takes the exact number, and your checkers are all on lower points."
    if kinds == {Closed, NotAllHome}:
        return f"A {die} lands only on closed points, and not all are home to bear off."
    return f"No checker has a legal {die}."
