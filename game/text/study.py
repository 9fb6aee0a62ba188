"""The analysis board, the replay and the progress page."""

from game.core.game import Roll
from game.text.words import by_count, by_name

ANALYSIS, REVIEW, REPLAY, PROGRESS = "Analysis", "Review", "Replay", "Progress"
SIDES = ("Light", "Dark")
NO_MOVE = "no move"
BEFORE, AFTER = "See before", "See after"
PLAY_ON, PLAY_THIS_ROLL = "Play on from here", "Play on from this roll"

# Setting up.
SET_UP, ANALYSE, CLEAR, RESET = "Set up", "Analyse", "Clear", "Reset"
SET_UP_A_POSITION, USE_POSITION = "Set up a position", "Use this position"
HOW_TO_SET_UP = "Tap a point to add a checker. Any not placed are off."
A_TAP = "A tap on the board"
BRUSHES = ("Adds light", "Adds dark", "Removes")
TO_MOVE, FIRST_DIE, SECOND_DIE, NO_DIE = "To move", "First die", "Second die", "None"
POSITION = "Position"
POSITION_HINT = "The side to move, then /, then the other, as in wait:13,22,21/wait:15."
WAITING = ("Light, waiting", "Dark, waiting")
ON_THE_BAR = ("Light, on the bar", "Dark, on the bar")
ALL_IN_USE = "All 15 of that side’s checkers are placed. Remove one first."
NO_CHECKER_THERE = "There is no checker there to take."
POINT_IS_TAKEN = "The other side is on that point. Remove its checkers first."
ONE_DIE = "Set both dice, or neither."
OFF_IS_REST = "Checkers that are not placed are off already."

# Analysing.
THINKING, DEEPENING = "Thinking…", "Looking deeper…"
DEPTHS = ("As the tutor sees it", "Looking one roll ahead", "Looking two rolls ahead")
ROLL_AT_RANDOM, ALL_ROLLS = "Roll the dice", "All rolls"
ROLL_FIRST = "Choose a roll first, or press Set up to change the position."
TRY_YOUR_OWN = "Choose a play to see it, or move the checkers to try your own."
_COST_MEANS = "A cost counts the points expected, and 2 more for winning."
LUCK_MEANS = "Beside each roll is its luck: the points that it is worth above the average roll."
ROLL_OUT, STOP, ROLLOUT = "Roll out", "Stop", "Rollout"
MORE_PLAYS, YOUR_PLAY = "More plays", "Played"
COPY_LINK, EMBED = "Copy link", "Embed it"
LINK_COPIED = "The link to this position is copied."
COPY_THE_ADDRESS = "Copying was refused. The page’s address is the link to this position."

# Replaying.
NEXT, PREVIOUS, NEXT_MISTAKE = "Next", "Previous", "Next mistake"
TURNS, BOARD, IN_PLAY = "Turns", "Board", "In play"
EARLIER, LATER = "Earlier rolls", "Later rolls"
LISTED, EVERY_TURN, MISTAKES = "Turns to list", "Every turn", "Mistakes"
NO_MISTAKES = "Every play was good."
THE_START, THE_PRESENT = "The start of the game", "The game has got this far"
PLAYED, BETTER = "Played", "Better"
WAS_HINTED = "This turn was hinted, so it is not graded."
STUDY, BACK_TO_GAME, SHARE, DICE = "Study this position", "Back to the game", "Share", "Dice"
NO_COACH_YET = "The coach reviews a game with a friend once it is over."

# Progress.
LOADING, PLAYER, TREND, LATEST_GAMES = "Reading your games", "Player", "Trend", "Latest games"
NOTHING_GRADED = "No graded games yet"
HOW_TO_BE_GRADED = "Finish a game of Acey-Deucey, and the coach grades it here."
PLAY_A_GAME, RETRY_MISTAKES = "Play a game", "Retry my mistakes"
CHART_MEANS = "Each dot is a game, the latest on the right. Higher is better."


def one_more(tray: str) -> str:
    return f"{tray}: one more"


def one_fewer(tray: str) -> str:
    return f"{tray}: one fewer"


def to_roll(seat: int) -> str:
    return f"{SIDES[seat]} to roll"


def to_play(seat: int, roll: tuple[int, ...]) -> str:
    return f"{SIDES[seat]} to play {Roll(roll)}"


def cost(points: float, is_first: bool) -> str:
    return "Best" if is_first else f"−{points:.2f}" if round(points, 2) else "0.00"


def plays(count: int, most: int) -> str:
    if count >= most:
        return f"These are the likeliest {most:,} plays; try any other on the board."
    return by_count(count, "There is only one play.", f"There are {count:,} plays. {_COST_MEANS}")


def from_the_tutor(judgement: str) -> str:
    """The list may look further ahead, and give another figure."""
    return f"Tutor: {judgement}"


def second_opinion(verdict: str) -> str:
    found = verdict if verdict in ("good", "doubtful") else f"a {verdict}"
    return f"A deeper look, which is the one to trust, finds it {found}."


def include(play: str) -> str:
    return f"Roll out {play}"


def tick_some(most: int) -> str:
    return f"Tick from 1 to {most} plays to roll out."


def roll_of(number: int, rolls: int, name: str) -> str:
    return f"Roll {number} of {rolls}: {name}"


def chance_of(name: str) -> str:
    return by_name(name, "Your chance of winning", f"{name}’s chance of winning")


def grading(done: int, total: int) -> str:
    return f"Grading game {done + 1} of {total}"


def grade_more(games: int) -> str:
    return by_count(games, "Grade 1 older game", f"Grade more of {games:,} older games")


def last_games(graded: int) -> str:
    if not graded:
        return "The last game"
    return by_count(graded, "The last graded game", f"The last {graded} graded games")


def result_against(name: str, is_won: bool) -> str:
    return f"Won against {name}" if is_won else f"Lost to {name}"


def error_rate(rate: str) -> str:
    return f"Error rate {rate}"


def rates_charted(first: str, last: str, games: int) -> str:
    return f"Error rates of {games} games, from {first} to {last}."
