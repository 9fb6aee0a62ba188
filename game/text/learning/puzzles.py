"""What is said around puzzles, quizzes and the retrying of mistakes."""

from game.acey_deucey.coach.grading import Grade
from game.learning.progress import Result
from game.learning.puzzles import topic_of
from game.text import coach
from game.text.learning import streaks
from game.text.words import YOU, by_count, by_name

PUZZLES = "Puzzles"
QUIZ = "Quiz"
TOPICS = {topic_of(theme): title for theme, title in coach.THEMES.items()}
ANY_TOPIC = "A bit of everything"
DIFFICULTY = "Difficulty"
DIFFICULTIES = {"": "Any", "easy": "Easy", "medium": "Medium", "hard": "Hard"}
PRACTICE = "Practise"
PLAY_DAILY = "Solve it"
SEE_DAILY = "See it again"
STREAK, LONGEST, DAYS_SOLVED = "Streak", "Longest", "Days solved"
THIS_WEEK = "The last seven days"
DAILY_DETAIL = "The same for everyone, and new at midnight. Solve it each day to build a streak."

PLAYERS = f"{YOU},Opponent"
QUESTION = "Find the best play for the light checkers."
CHECKING = "Checking your play…"
TRY_AGAIN = "Try again"
ANSWER = "Answer"
TRY_FIRST = "Have a go first: play the dice, and tap Done."
GIVING_UP = (
    "Show the answer?",
    "Today’s puzzle will then not count towards your streak. You may try as often as you like.",
    "Show it",
    "Keep trying",
)
MORE = "More puzzles"
NEXT = "Next"
NEXT_PUZZLE = "Next puzzle"
STUDY = "Study it"
SHARE = "Share result"
COPIED = "Your result is copied, ready to paste."

MISTAKES = "Retry my mistakes"
MISTAKES_DETAIL = "The rolls that cost you most in your finished games, until you get each right."
RETRY = "Find my mistakes"
SEARCHING = "Looking through your games…"
NO_GAMES = "No games to learn from yet"
NO_GAMES_DETAIL = "Finish a game of Acey-Deucey, and its mistakes will be here to try again."
NONE_LEFT = "No mistakes left"
PLAY = "Play a game"

_MOST_SQUARES = 9


def numbered(day: int) -> str:
    return f"Puzzle {day}"


def solved_of(solved: int, puzzles: int) -> str:
    return f"{solved} of {puzzles} solved"


def solved(own: Grade, tempting: Grade | None) -> list[str]:
    told = ["Solved!", f"{coach.judgement(own)} {coach.reasons_in_words(own.made.reasons)}"]
    if tempting:
        play = coach.play_in_words(tempting.made.turn.actions)
        why = coach.difference_in_words(tempting.difference)
        told.append(f"This was tempting, but worse: {play} {why}")
    return told


def missed(own: Grade) -> list[str]:
    return ["There is a better play.", coach.judgement(own)]


def answered(worse: Grade, is_own: bool) -> list[str]:
    """`worse` is the player's attempt or, without one, the play that tempts."""
    whose = "The thin arrows are your play." if is_own else "The thin arrows are a tempting play."
    told = [
        "There is a better play, shown in gold." if is_own else "The best play is shown in gold.",
        f"{whose} {coach.judgement(worse)}",
        coach.difference_in_words(worse.difference),
        f"The gold play: {coach.play_in_words(worse.better.turn.actions)}",
        coach.caveat(worse.made.rules),
    ]
    return [*filter(None, told)]


def shared(day: int, result: Result, streak: int) -> str:
    """A square for each try, and nothing about the position or the play."""
    is_solved = result.ending == "solved"
    squares = "🟥" * min(result.tries - is_solved, _MOST_SQUARES) + "🟩" * is_solved
    lines = [f"Aces & Deuces puzzle {day}", f"{squares} {streaks.result(result)}"]
    return "\n".join(lines + [f"🔥 {streaks.streak(streak)}"] * (streak > 1))


def not_copied(message: str) -> str:
    return f"This browser would not copy your result, so here it is: {message}"


def went_wrong(player: str, opponent: str) -> str:
    return by_name(
        player,
        f"You went wrong here against {opponent}. Find the best play for the light checkers.",
        f"{player} went wrong here against {opponent}. Find the best play for the light checkers.",
    )


def left_in_game(mistakes: int) -> str:
    return by_count(
        mistakes, "1 mistake left in this game", f"{mistakes} mistakes left in this game"
    )


def none_left(games: int) -> str:
    return by_count(
        games,
        "Nothing is left to put right in your one finished game.",
        f"Nothing is left to put right in your {games} finished games.",
    )
