"""House rules: six switches, and the presets that name sets of them."""

import re
from typing import NamedTuple

from game.core.errors import InvalidError
from game.text.invalid import positions


class Rules(NamedTuple):
    """The switches in force. `Rules()` is the standard game.

    >>> str(Rules.parse("Navy, five-a-point"))
    'exact-bear-off,doubles-roll-again,five-a-point'
    """

    exact_bear_off: bool = False
    doubles_roll_again: bool = False
    complements: bool = False
    free_reentry: bool = False
    enter_all_first: bool = False
    five_a_point: bool = False

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read comma-separated presets and switches, and turn all of them on."""
        known = {_letters(name): rules for name, rules in PRESETS.items()}
        known |= {_letters(name): cls(**{name: True}) for name in cls._fields}
        chosen = [cls()]
        for word in filter(str.strip, text.split(",")):
            if _letters(word) not in known:
                names = (name.replace("_", "-") for name in (*PRESETS, *cls._fields))
                raise InvalidError(positions.unknown_rule(word.strip(), names))
            chosen.append(known[_letters(word)])
        return cls(*map(any, zip(*chosen, strict=True)))

    @property
    def switches(self) -> list[str]:
        """The names of the switches that are on."""
        return [name for name, on in zip(self._fields, self, strict=True) if on]

    @property
    def preset(self) -> str | None:
        return next((name for name, rules in PRESETS.items() if rules == self), None)

    def __str__(self) -> str:
        return self.preset or ",".join(self.switches).replace("_", "-")


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower())


STANDARD = Rules()
PRESETS = {
    "standard": STANDARD,
    "navy": Rules(exact_bear_off=True, doubles_roll_again=True),
    "european": Rules(exact_bear_off=True, doubles_roll_again=True, complements=True),
}
