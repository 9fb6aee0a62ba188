"""The six faces on which players tap in the real dice that they have rolled."""

from game.art.pieces import small_die
from game.core.errors import InvalidError
from game.core.game import Roll
from game.core.words import counted
from game.web import dom


class Pad:
    def __init__(self) -> None:
        self.wanted, self.faces = 0, list[int]()
        buttons = (
            dom.button(".face", small_die(face), do=f"face {face}", aria_label=f"Rolled a {face}")
            for face in range(1, 7)
        )
        back = dom.button(".face", dom.icon("undo"), do="face back", aria_label="Take back a die")
        dom.fill("pad", buttons, back)

    def ask_for(self, dice: int) -> None:
        self.wanted = dice
        dom.set_attribute("pad", "data-idle", None if dice else "")

    @property
    def is_full(self) -> bool:
        return len(self.faces) == self.wanted

    def tap(self, face: str) -> None:
        if face == "back":
            del self.faces[-1:]
        elif not self.is_full:
            self.faces.append(int(face))

    def roll(self) -> Roll:
        if not self.is_full:
            raise InvalidError(f"roll {counted(self.wanted, 'die', 'dice')} and tap them in")
        return Roll(tuple(self.faces))

    def __str__(self) -> str:
        tapped = " ".join(map(str, self.faces)) or "none yet"
        return f"{len(self.faces)} of {self.wanted} tapped in: {tapped}"
