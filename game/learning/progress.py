"""What a learner has done. Nothing in it is ever undone, so two devices' progress can be merged."""

from typing import Literal, NamedTuple

Ending = Literal["open", "shown", "solved"]
_STANDING = {"open": 0, "shown": 1, "solved": 2}


class Result(NamedTuple):
    """How one day's puzzle went. It was `shown` if the player asked for the answer."""

    tries: int = 0
    ending: Ending = "open"


class Progress(NamedTuple):
    passed: tuple[str, ...] = ()  # The lessons' exercises.
    solved: tuple[str, ...] = ()  # The keys of puzzles and mistakes, and games with none left.
    days: tuple[tuple[int, int, Ending], ...] = ()  # A day's number, then its Result.

    def result(self, day: int) -> Result:
        return next((Result(*entry[1:]) for entry in self.days if entry[0] == day), Result())

    @property
    def solved_days(self) -> set[int]:
        return {day for day, _, ending in self.days if ending == "solved"}

    def merged(self, other: "Progress") -> "Progress":
        """All that either has done. Of two results for a day, the one that got further stands."""
        days = {entry[0]: entry for entry in sorted((*self.days, *other.days), key=_standing)}
        return Progress(
            tuple(sorted({*self.passed, *other.passed})),
            tuple(sorted({*self.solved, *other.solved})),
            tuple(sorted(days.values())),
        )


def _standing(entry: tuple[int, int, Ending]) -> tuple[int, int]:
    _, tries, ending = entry
    return _STANDING[ending], -tries if ending == "solved" else tries
