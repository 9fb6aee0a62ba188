"""Fetches the puzzles, which are a file of their own so that nothing else waits for them."""

from game.app.app import App
from game.core.errors import InvalidError
from game.learning import puzzles
from game.text.invalid import learning as invalid


class PuzzleSet:
    def __init__(self, app: App) -> None:
        self._platform = app.platform
        self._puzzles: list[puzzles.Puzzle] = []

    async def all(self) -> list[puzzles.Puzzle]:
        if not self._puzzles:
            content = await self._platform.fetch(puzzles.FILE) or b""
            try:
                self._puzzles = puzzles.read(content.decode())
            except ValueError:  # No answer, or a network's login page.
                raise InvalidError(invalid.NO_PUZZLES) from None
        return self._puzzles
