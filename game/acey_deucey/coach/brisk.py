"""A rollout for somebody who is waiting: in a sharp position it settles for shorter trials."""

from collections.abc import Callable, Sequence

from game.acey_deucey.bot.evaluator import Evaluator
from game.acey_deucey.bot.lines import Line
from game.acey_deucey.coach.rollout import HORIZON, Tally, Trials
from game.acey_deucey.rules import Rules
from game.core.thinking import Thinking

SHORTEST = 3
CHECKS = (12, 36)  # The trials after which the work to come is reckoned.
WORK = 400  # Rolls to be valued afresh for each play.


class BriskRollout:
    def __init__(self, lines: Sequence[Line], rules: Rules) -> None:
        self._lines, self._rules, self._may_shorten = lines, rules, True
        self.horizon, self.tally = HORIZON, Tally()

    def run(self, evaluator: Evaluator, on_trial: Callable[[], object]) -> Thinking[None]:
        """It can be dropped, and run again from where it was."""
        trials = Trials(self._lines, self._rules, evaluator, self.horizon)
        while not self.tally.is_done:
            self.tally.add((yield from trials.play(self.tally.trials)))
            if self.tally.trials in CHECKS and (horizon := self._affordable()) < self.horizon:
                self.horizon, self.tally = horizon, Tally()
                trials = Trials(self._lines, self._rules, evaluator, horizon)
            on_trial()

    def extend(self) -> None:
        """Go to full-length trials however long they take or, after those, to twice as many."""
        self._may_shorten = False
        if self.horizon < HORIZON:
            self.horizon, self.tally = HORIZON, Tally()
        else:
            self.tally.extend()

    def _affordable(self) -> int:
        """A trial's first roll adds no scatter, and its first two are soon remembered."""
        if not self._may_shorten:
            return self.horizon
        for_each_roll = self.tally.trials_needed / (self.horizon - 1)
        lengths = range(self.horizon, SHORTEST, -1)
        return next((n for n in lengths if for_each_roll * (n - 1) * (n - 2) <= WORK), SHORTEST)
