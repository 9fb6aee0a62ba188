"""Plays one side of a game with a friend in a browser, for tests and benchmarks."""

from playwright.sync_api import Page, expect

WAIT_MS = 40_000
# Takes the first step on offer. A checker in hand goes to the farthest place that is marked.
_STEP = """() => {
  const find = (selector) => document.querySelector(selector);
  const status = find("#status").textContent;
  if (!status.includes("Your turn") || status.includes("gone out")) return "over";
  const primary = find("#primary:not([aria-disabled])");
  if (primary?.textContent === "Done" && window.beforeDone) window.beforeDone();
  const places = [...document.querySelectorAll("#places [tabindex='0']")];
  const inHand = places.some((place) => /selected$/.test(place.ariaLabel));
  const place = inHand
    ? places.findLast((place) => !/selected$/.test(place.ariaLabel))
    : places.find((place) => /can move$/.test(place.ariaLabel));
  (find("#choices button") ?? primary ?? place)?.click();
}"""


def press(page: Page, *labels: str) -> None:
    for label in labels:
        page.get_by_role("button", name=label, exact=True).click()


def sit_down(page: Page, name: str, button: str) -> None:
    page.get_by_label("Your name").fill(name)
    press(page, button)


def link_on(page: Page) -> str:
    return page.get_by_label("Link", exact=True).input_value()


def await_status(page: Page, words: str) -> None:
    expect(page.locator("#status")).to_contain_text(words, timeout=WAIT_MS)


def is_over(page: Page) -> bool:
    return page.get_attribute("html", "data-state") == "over"


def await_turn(page: Page) -> bool:
    """False if the game ends instead."""
    page.wait_for_function(
        """() => document.documentElement.dataset.state === "over"
        || /Your turn$/.test(document.querySelector("#status").textContent)""",
        timeout=WAIT_MS,
    )
    return not is_over(page)


def take_turn(page: Page) -> None:
    page.wait_for_function(_STEP, polling=30, timeout=WAIT_MS)
