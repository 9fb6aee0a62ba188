"""What only a browser can show of the tables: each way of handling checkers, focus and paint."""

from random import Random

import pytest
from playwright.sync_api import expect

BOARD = "?game=acey-deucey&players=Ann,Bob&position="
SHOT = "20:2,19:2,9:3,8:3,6:5/22:2,20,4:6,3:6"


@pytest.mark.parametrize("by", ["touch", "drag", "keyboard"])
def test_acey_deucey_to_the_finish_by(visit, by):
    start = "wait:2,14:2,9:2/wait:2,15:2,8:2"
    player = visit(f"?game=acey-deucey&seed={len(by)}&position={start}", has_touch=True)
    player.finish_acey_deucey(by)
    outcome = player.saved().state.outcome
    assert outcome.reason == "borne off"
    player.sees("#prompt", f"{outcome.points} point")


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_aces_to_the_finish_by(visit, by):
    player = visit("?game=aces&seed=1&players=<b>李</b> 🎲,computer,computer", has_touch=True)
    player.finish_aces(by)
    assert player.saved().state.outcome
    player.sees("#layer", "<b>李</b> 🎲")


def test_every_checker_on_the_bar_can_be_dragged_and_a_refused_drop_says_why(visit):
    player = visit(BOARD + "bar:2,13:9/wait:13,5:2&roll=5-3", size=(360, 640))
    player.press("Roll")
    player.drag(13, 8)
    player.sees("#remark", "Enter your hit checker first.")
    player.drag(26, 20)
    player.sees("#remark", "Point 20 is closed.")
    bar, mouse = player.page.locator("#place-26").bounding_box(), player.page.mouse
    mouse.move(bar["x"] + bar["width"] * 0.1, bar["y"] + bar["height"] / 2)
    mouse.down()
    mouse.move(*player.middle("#place-22"), steps=2)
    mouse.up()
    assert player.saved().record.actions == ("5-3", "bar/22")


def test_a_second_tap_lands_on_nothing_new(visit):
    player = visit(BOARD + "13,1:14/wait:14,18&roll=6-3")
    player.press("Roll")
    player.drag(13, 4)
    for selector in ("#choices button", "#primary"):
        player.page.dblclick(selector, delay=60)
    assert player.saved().record.actions == ("6-3", "13/7*", "7/4", "done")


def test_the_board_keeps_its_orientation_and_the_buttons_their_places(visit):
    player = visit("?game=acey-deucey&roll=1-2", size=(375, 553))

    def layout():
        player.page.wait_for_timeout(100)
        (x, _), (next_x, _) = map(player.middle, ("#place-24", "#place-23"))
        return round(x - next_x), player.middle("#primary"), player.middle("#tools button")

    player.press("Roll")
    upright = layout()
    player.drag(25, 22)
    player.press("Hint")
    player.sees("#panel", "Name double")
    assert layout() == upright
    assert upright[0] == 0


def test_the_keyboard_stays_where_it_was_put_while_the_computer_plays(visit):
    player = visit("?game=acey-deucey&roll=6-5,3-3,4-1", settings={"speed": "fast"})
    player.page.keyboard.press("r")
    expect(player.page.locator("#place-25")).to_be_focused()
    for selector in ("#place-25", "#place-14"):
        player.use(selector, "keyboard")
    expect(player.page.locator("#primary:not([aria-disabled])")).to_be_focused()
    player.page.keyboard.press("Enter")
    player.page.focus("#menu")
    player.sees("#prompt", "Your roll")
    expect(player.page.locator("#menu")).to_be_focused()


def test_the_table_fits_in_each_of_its_states(visit):
    names = "Wolfgang Amadeus Theophilus Mozart-Smith,computer"
    query = f"?game=acey-deucey&players={names}&roll=4-3"
    player = visit(f"{query}&position={SHOT}", settings={"tutor": True, "chances": True})
    found = {}
    player.press("Roll")
    player.drag(8, 4)
    player.drag(9, 6)
    player.press("Done")
    player.sees("#panel", "gives away")
    found["tutor"] = player.misfits() or player.violations()
    player.go("?game=acey-deucey&roll=1-2")
    player.press("Roll")
    player.drag(25, 22)
    found["doubles"] = player.misfits() or player.violations()
    player.press("Hint")
    player.sees("#panel", "to win")
    found["hint"] = player.misfits() or player.violations()
    assert {state: wrong for state, wrong in found.items() if wrong} == {}


def test_the_smallest_embeds_fit(visit):
    player = visit("?game=acey-deucey&roll=1-2,6-5&embed=1&mode=turn", size=(320, 300))
    sizes = [(288, 300), (320, 300), (520, 440)]
    player.press("Roll")
    player.drag(25, 22)
    assert (player.misfits(sizes), player.violations()) == ({}, [])
    player.press("Double 1s: 4 moves + roll")
    player.drag(22, 18)
    player.press("Done", "Roll")
    player.drag(18, 7)
    player.press("Done")
    player.sees("#primary", "Play another turn")
    assert player.misfits(sizes) == {}


REPAINTED = """async () => {
  const canvas = document.querySelector("canvas"), pen = canvas.getContext("2d");
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const opacities = () =>
    pen.getImageData(0, 0, canvas.width, canvas.height).data.filter((_, at) => at % 4 == 3);
  let [patched, still] = [opacities(), 0];
  while (still < 4) {
    await pause(100);
    const now = opacities();
    [patched, still] = [now, now.every((n, at) => n == patched[at]) ? still + 1 : 0];
  }
  pen.clearRect(0, 0, canvas.width, canvas.height);
  document.dispatchEvent(new Event("visibilitychange"));
  await pause(400);
  const traces = opacities().filter((n, at) => Math.abs(n - patched[at]) > 24);
  return [patched.some(Boolean), traces.length];
}"""


def test_painting_in_patches_leaves_no_trace_and_a_blanked_canvas_is_painted_again(visit):
    query = "?game=acey-deucey&players=A,B&seed=1"
    player = visit(query, settings={"speed": "fast"}, device_scale_factor=1.5)
    for _ in range(14):
        places = player.page.locator("[aria-label$=here], [aria-label$='can move']")
        (places.first if places.count() else player.page.locator("#primary")).click()
        player.page.wait_for_timeout(100)
    assert player.page.evaluate(REPAINTED) == [True, 0]


@pytest.mark.parametrize("game", ["acey-deucey", "aces"])
def test_random_taps_never_break_or_stall_the_game(visit, game):
    player, random = visit(f"?game={game}&seed=2", settings={"speed": "fast"}), Random(1)
    page = player.page
    for tap in range(360):  # How many land in somebody's turn depends on the machine's speed.
        if tap % 12 == 0 and (not player.my_turn() or (tap >= 72 and player.saved().rolls > 3)):
            break
        useful = page.evaluate(
            """() => [...document.querySelectorAll(
                 '#places [tabindex="0"], :is(#controls, #panel, #choices) button')]
               .filter((b) => b.offsetWidth && !b.ariaDisabled)
               .map((b) => b.getBoundingClientRect()).map((b) => [b.x + 9, b.y + 9])"""
        )
        anywhere = random.uniform(0, 390), random.uniform(50, 770)
        spot = random.choice(useful) if useful and random.random() < 0.8 else anywhere
        page.mouse.click(*spot, click_count=random.choice((1, 1, 2)))
    session = player.saved()  # Replaying it checks every action.
    assert session.rolls > 3 or session.heading.match.game > 1
    assert player.my_turn() or player.saved().state.outcome
