"""Release 1.1's Expert as an opponent: its own code, from git, in a process of its own."""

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


class EarlierExpert:
    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory()
        project = Path(__file__).parents[1]
        archive = subprocess.check_output(["git", "archive", COMMIT, "game", "tools"], cwd=project)
        subprocess.run(["tar", "-x"], input=archive, cwd=self._folder.name, check=True)
        self._process = subprocess.Popen(
            [sys.executable, "-c", _ANSWER],
            cwd=self._folder.name,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def choose(self, position: Position, roll: tuple[int, ...], rules: Rules) -> Line:
        assert self._process.stdout
        print(position, *roll, rules, file=self._process.stdin, flush=True)
        result, again = self._process.stdout.readline().split()
        return Line(Position.parse(result), again == "1")
