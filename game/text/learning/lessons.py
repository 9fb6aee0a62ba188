"""What is said around the lessons."""

TITLE = "Lessons"
LEDE = "Learn by playing, a minute or two at a time. You need not have seen a board before."
START = "Start the first lesson"
PLAY_FIRST_GAME = {"acey-deucey": "Your first game", "aces": "A game of Aces"}
FIRST_OPPONENTS = {"acey-deucey": "Against Beginner", "aces": "Against two of the crew"}
READ = "Read all the rules"
ALL_PASSED = "On to today’s puzzle"
DONE = "Done"

PASSED = "Well done!"
FAILED = "Not quite."
TRY_AGAIN = "Try again"
NEXT = "Next"
NEXT_LESSON = "Next lesson"
FIRST_GAME = "Play a game"
HINT = "Hint"
TAP_DONE = "Tap Done to keep this play, or Undo to change it."
HINT_STARTS_OVER = "The hint goes another way, so your moves were taken back."
OFF_THE_PATH = "That is another way. Tap Undo to see the arrows again."
ANSWER_FIRST = "Choose an answer first, and then the dice will roll."


def carry_on(title: str) -> str:
    return f"Continue: {title}"


def passed_of(passed: int, lessons: int) -> str:
    return f"{passed} of {lessons}"


def lessons_done(done: int, lessons: int) -> str:
    return f"{done} of {lessons} lessons done"


def place(lesson: int, lessons: int, step: int, steps: int) -> str:
    return f"Lesson {lesson} of {lessons} · Step {step} of {steps}"


def verdict(is_passed: bool, reason: str) -> str:
    return f"{PASSED if is_passed else FAILED} {reason}"
