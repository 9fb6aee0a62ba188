"""What the two games' views share: the captions, the log and the big moments."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from game.art.markup import tag
from game.core.game import Event, S
from game.core.session import Session
from game.web import dom, settings

LOG_LINES = 60
CONFETTI = 36


class View(ABC, Generic[S]):
    """Draws a session as it stood after `at` actions. It decides nothing."""

    def __init__(self, session: Session[S]) -> None:
        self.session, self.names = session, session.names
        self.at = len(session.history)
        self._calls = 0
        dom.set_attribute("table", "data-game", session.game.name)
        dom.element("log").replaceChildren()
        for part in ("numbers", "flash", "result", "pad"):
            dom.fill(part)
        for part in ("plates", "players"):
            dom.fill_rows(part, [])
        for part in ("panel", "choices"):
            dom.offer(part)
        for part in ("chance", "places"):
            dom.reveal(part, False)

    @property
    def state(self) -> S:
        return self.session.state_at(self.at)

    @abstractmethod
    def lay_out(self, theme: str) -> None:
        """Fit the table to the stage."""

    @abstractmethod
    def draw(self, events: Sequence[Event] = ()) -> None:
        """Show the state, acting out the events that led to it."""

    @abstractmethod
    def narrate(self, events: Sequence[Event]) -> str: ...

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def variant(self) -> str: ...

    @abstractmethod
    def recap(self) -> str:
        """A line on what has just been played."""

    def show(self, at: int, events: Sequence[Event] = ()) -> None:
        self.at = at
        self.draw(events)
        self.caption()
        self.announce(self.narrate(events), seen=True)

    def caption(self) -> None:
        dom.fill("prompt", self.prompt())
        self.remark(self.recap())

    def close(self) -> None:
        """Stop anything that would write to the page later."""

    def remark(self, text: str, kind: str = "plain", spoken: bool = False) -> None:
        dom.fill("remark", tag(f"span.{kind}", text))
        if spoken:
            self.announce(text)

    def refuse(self, text: str) -> None:
        self.remark(text, "refusal", spoken=True)

    def show_badges(self, *labels: str) -> None:
        """Under the title: any rules other than the usual ones, then these."""
        dom.fill("badges", (tag("span", label) for label in (self.variant(), *labels) if label))

    def announce(self, text: str, seen: bool = False) -> None:
        """Add to the log, which screen readers speak. Only the game's story is for the eye too."""
        if text:
            log = dom.element("log")
            log.insertAdjacentHTML("beforeend", tag("p" if seen else "p.unseen", text))
            if log.childElementCount > LOG_LINES:
                log.firstElementChild.remove()

    def call_out(self, text: str, delay: float = 0) -> None:
        if settings.pace():
            self._calls += 1  # New markup, so that the same call plays again.
            style = f"animation-delay:{delay * settings.motion():.2f}s"
            dom.fill("flash", tag("b", text, style=style, data_call=self._calls))

    def celebrate(self) -> None:
        if settings.motion():
            styles = (
                f"--x:{n * 37 % 100}%;--wait:{n * 53 % 90 / 100}s;--spin:{n * 97 % 900 - 450}deg"
                for n in range(CONFETTI)
            )
            dom.fill("flash", (tag("i", style=style) for style in styles))
