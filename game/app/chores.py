"""Work that the answer to a tap need not wait for, such as saving."""

from collections import deque
from collections.abc import Callable


class Chores:
    """Each is done at once, unless a tap is being answered. They always keep their order."""

    def __init__(self, report: Callable[[Exception], None]) -> None:
        self.are_held = False
        self._report = report
        self._due: deque[Callable[[], object]] = deque()

    def add(self, chore: Callable[[], object]) -> None:
        self._due.append(chore)
        if not self.are_held:
            self.finish()

    def finish(self) -> None:
        while self._due:
            try:
                self._due.popleft()()
            except Exception as error:
                self._report(error)
