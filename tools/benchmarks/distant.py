"""Playing a friend: how soon a turn shows, how long its link is, and what others pay for it."""

from collections.abc import Iterator
from contextlib import ExitStack
from os import urandom
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from game.acey_deucey import PRESETS, Done, Table, best_turn
from game.app.distant import links
from game.app.distant.exchange import Exchange
from game.app.distant.wire import Terms
from game.catalogue import replay
from game.core.session import Session
from game.site.build import build
from game.site.modules import for_first_screens, shipped
from tools.browser import chromium, serving
from tools.friend_page import await_turn, link_on, sit_down, take_turn
from tools.local_relay import local_relay
from tools.toy_curve import CURVE

Rows = Iterator[tuple[str, str]]
SITE = "https://somebody.github.io/aces-and-deuces/"
GAMES_A_ROUND, TURNS_A_ROUND, RELAYS = 20, 4, 3
# Notes the tap on Done, and the frame after the first change to the friend's status line.
_CLOCKS = """() => {
  window.beforeDone = () => { window.doneAt = Date.now() };
  const status = document.querySelector("#status");
  new MutationObserver(() => {
    if (status.textContent.includes("has played") && !window.shownAt)
      requestAnimationFrame(() => { window.shownAt ||= Date.now() });
  }).observe(status, { childList: true, characterData: true, subtree: true });
}"""


def measure(rounds: int) -> Rows:
    delays = _delays(TURNS_A_ROUND * rounds)
    yield (
        f"Done to the turn's first frame on the friend's page, {RELAYS} relays on loopback",
        f"median {median(delays):.0f} ms, slowest {max(delays)} ms of {len(delays)} turns",
    )
    yield "Modules for it that start-up loads", _start_up_share()


def measure_turn_links(rounds: int) -> Rows:
    games = GAMES_A_ROUND * rounds
    for preset in PRESETS:
        lengths = [length for _ in range(games) for length in _link_lengths(preset)]
        p99 = quantiles(lengths, n=100)[-1]
        yield (
            f"{preset.title()}, every turn of {games} games",
            f"median {median(lengths):.0f} characters, p99 {p99:.0f}, longest {max(lengths)}",
        )


def _start_up_share() -> str:
    own = sorted(name for name in for_first_screens() if "distant" in name or "friend" in name)
    size = sum(shipped()[name].stat().st_size for name in own)
    return f"{', '.join(own) or 'none'} ({size:,} bytes of source)"


def _delays(turns: int) -> list[int]:
    with ExitStack() as stack:
        relays = [stack.enter_context(local_relay()).url for _ in range(RELAYS)]
        address = stack.enter_context(serving(build(relays))).address
        browser = stack.enter_context(chromium())
        mover = _seated(browser, f"{address}?page=invite&position=wait:15/wait:15", "Ann", "Invite")
        other = _seated(browser, link_on(mover), "Bob", "Join")
        for page in (mover, other):
            page.wait_for_selector("#status p")
            page.evaluate(_CLOCKS)
        delays: list[int] = []
        while len(delays) < turns and await_turn(mover):
            other.evaluate("window.shownAt = 0")
            take_turn(mover)
            shown = other.wait_for_function("window.shownAt").json_value()
            delays.append(shown - mover.evaluate("window.doneAt"))
            mover, other = other, mover
        return delays


def _seated(browser: Browser, address: str, name: str, button: str) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 844}, service_workers="block")
    page.goto(address)
    sit_down(page, name, button)
    return page


def _link_lengths(preset: str) -> Iterator[int]:
    """A game between two Casual players with long names, whose games run longer than experts'."""
    now = "2027-01-02T15:04:05Z"
    host = Exchange.invite("Margaret O'Sullivan", Terms(preset), False, urandom(32), now)
    guest = Exchange.join(
        host.invitation(CURVE), "Bartholomew Jones", False, urandom(32), now, CURVE
    )
    host.receive(guest.message, CURVE)
    guest.receive(host.message, CURVE)
    session = replay(host.game.record)
    while host.stage != "over":
        mover, other = (host, guest) if host.stage == "own-turn" else (guest, host)
        session.heading = mover.game.record._replace(actions=())  # With the new shares.
        first = len(session.history)
        _play_turn(session)
        mover.play(step.action for step in session.history[first:])
        other.receive(mover.message, CURVE)
        yield len(SITE + links.fragment(mover.message))


def _play_turn(session: Session[Table]) -> None:
    turn = session.turns
    while session.turns == turn and not session.state.outcome:
        session.roll()
        table = session.state
        for action in best_turn(table.position, table.roll, "casual", table.rules).actions:
            session.play(action)
        if not session.state.outcome:
            session.play(Done())
