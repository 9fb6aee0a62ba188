"""Release 1.1 as a yardstick: its own code, from git, in a process of its own."""

import subprocess
import sys
import tempfile
from pathlib import Path

from game.acey_deucey import Position, Rules
from game.acey_deucey.bot.lines import Line

COMMIT = "e5c515e"
# Its compiled networks give the same whole numbers as those it shipped, in half the time.
_ANSWER = """
import sys
from game.acey_deucey import Position, Rules, best_turn
from tools.benchmarks import duels

duels._compile()
for question in sys.stdin:
    position, high, low, rules = question.split()
    turn = best_turn(Position.parse(position), (int(high), int(low)), rules=Rules.parse(rules))
    print(turn.result, int(turn.rolls_again), flush=True)
"""


class Earlier:
    """A script that answers each line that it reads with one of its own."""

    def __init__(self, script: str) -> None:
        self._folder = tempfile.TemporaryDirectory()
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=Path(__file__).parents[1])
        subprocess.run(["tar", "-x"], input=archive, cwd=self._folder.name, check=True)
        self._process = subprocess.Popen(
            [sys.executable, "-c", script],
            cwd=self._folder.name,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def ask(self, *words: object) -> list[str]:
        assert self._process.stdout
        print(*words, file=self._process.stdin, flush=True)
        return str(self._process.stdout.readline()).split()


class EarlierExpert(Earlier):
    def __init__(self) -> None:
        super().__init__(_ANSWER)

    def choose(self, position: Position, roll: tuple[int, ...], rules: Rules) -> Line:
        result, again = self.ask(position, *roll, rules)
        return Line(Position.parse(result), again == "1")
