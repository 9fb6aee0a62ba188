"""All that the app asks of the world outside it. The browser supplies one, and tests another."""

from asyncio import AbstractEventLoop
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, Protocol

from game.app.chores import Chores
from game.app.library.stores import Database, LocalStore

if TYPE_CHECKING:
    from game.app.app import AppView
    from game.app.distant.tools import FriendTools

Sharing = Literal["shared", "cancelled", "unavailable"]


class Clock(Protocol):
    def time(self) -> float:
        """Seconds since 1970."""

    def now(self) -> str:
        """UTC, as 2027-01-02T15:04:05Z."""

    def today(self) -> str:
        """The local date, as 2027-01-02."""

    def local(self, utc: str) -> str:
        """A date and time as this device writes them."""


class Location(Protocol):
    @property
    def site(self) -> str:
        """The page's whole address, less its options and fragment."""

    @property
    def current(self) -> str:
        """The options and the fragment."""

    def move(self, address: str, replace: bool) -> None:
        """Put options and a fragment in the location bar, so that reload and Back find them."""


class Device(Protocol):
    @property
    def can_share(self) -> bool: ...

    async def share(self, text: str, link: str = "") -> Sharing:
        """Offer the share sheet."""

    async def copy(self, text: str) -> bool: ...

    async def download(self, name: str, parts: Sequence[str]) -> None: ...

    def keep_awake(self, wanted: bool) -> None: ...

    def set_badge(self, count: int) -> None:
        """Mark the installed app's icon."""

    def ask_to_persist(self) -> None:
        """Ask the browser not to evict this site's data."""


class Display(Protocol):
    def show(self, view: "AppView", chores: Chores) -> None:
        """What the eye would not miss for one frame may be left as a chore."""

    def after_frame(self, work: Callable[[], None]) -> None:
        """Call this once the page has next been painted."""

    @property
    def busy_for(self) -> float:
        """Seconds until the table's pieces come to rest."""

    @property
    def is_calm(self) -> bool:
        """The device asks for reduced motion."""


class Platform(Protocol):
    @property
    def loop(self) -> AbstractEventLoop: ...

    @property
    def clock(self) -> Clock: ...

    @property
    def location(self) -> Location: ...

    @property
    def notes(self) -> LocalStore: ...

    @property
    def database(self) -> Database: ...

    @property
    def device(self) -> Device: ...

    @property
    def display(self) -> Display: ...

    @property
    def relays(self) -> Sequence[str]: ...

    async def fetch(self, name: str, afresh: bool = False) -> bytes | None:
        """A file of this release, or None if it cannot be had just now."""

    async def friend_tools(self) -> "FriendTools":
        """Fetched on first use. An InvalidError says if that fails."""

    def reload(self) -> None: ...
