"""Why the rules refused something, said to the player who tried it."""

from game.acey_deucey import refusals as board
from game.core import refusals as any_game
from game.text.words import listed

_PLAIN: dict[type, str] = {
    any_game.GameOver: "The game is over.",
    any_game.GameNotOver: "This game is not over yet.",
    any_game.OutOfTurn: "That is for another player to do.",
    any_game.RollFirst: "Roll first.",
    any_game.NoRollDue: "The turn is not finished, so no roll is due.",
    any_game.DiceUnknown: "These dice are not ours to roll.",
    any_game.NothingToUndo: "There is nothing to undo.",
    any_game.OpeningUnsettled: "There are no odds until the opening settles the order of play.",
    board.NameFirst: "Name your doubles first.",
    board.AllPlayed: "You have played all your dice.",
    board.NoChecker: "You have no checker there.",
    board.WaitingFirst: "Enter all your waiting checkers first.",
    board.Backwards: "Checkers only move forward, towards your home.",
    board.NotAllHome: "Bring all your checkers home before bearing off.",
    board.MustHitOnTheWay: "Play both dice: hit on the way off.",
}


def explain(reason: tuple[object, ...]) -> str:
    match reason:
        case any_game.WrongDice(1, roll):
            return f"This roll is of one die, not {roll}."
        case any_game.WrongDice(due, roll):
            return f"This roll is of {due} dice, not {roll}."
        case any_game.NotThoseDice(due, roll):
            return f"The game’s dice give {due} here, not {roll}."
        case board.DiceToPlay(dice):
            return f"You still have {listed(dice)} to play."
        case board.CannotMove((board.Closed(one, False), board.Closed(other, False))):
            return f"Points {one} and {other} are both closed."
        case board.CannotMove((board.Closed(one, True), board.Closed(other, True))):
            return f"Both ways there are closed, at {one} and at {other}."
        case board.CannotMove(causes):
            return " ".join(dict.fromkeys(map(explain, causes)))
        case board.BarFirst(another=True):
            return "Enter your other hit checker first."
        case board.BarFirst():
            return "Enter your hit checker first."
        case board.OutOfReach(distance, dice):
            return f"That is {distance} away, and you have {listed(dice)} to play."
        case board.Closed(point, on_the_way=True):
            return f"Point {point}, on the way, is closed."
        case board.Closed(point):
            return f"Point {point} is closed."
        case board.Full(point, on_the_way=True):
            return f"Point {point}, on the way, is full: five is the limit."
        case board.Full(point):
            return f"Point {point} is full: five is the limit."
        case board.NeedsExact(point):
            return f"Bearing off from point {point} takes exactly a {point}."
        case board.HigherFirst(point):
            return f"While you have checkers higher up, bearing off from {point} takes a {point}."
        case board.LargerDie(die):
            return f"Only one die can be played, so it must be the larger, your {die}."
        case board.StrandsDie(die):
            return f"That would leave your {die} unplayable."
    return _PLAIN[type(reason)]
