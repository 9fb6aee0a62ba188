"""Whole games, and each way of handling the checkers."""

from random import Random

import pytest
from playwright.sync_api import expect

BOARD = "?game=acey-deucey&players=Ann,Bob&position="


@pytest.mark.parametrize("by", ["touch", "drag", "keyboard"])
def test_acey_deucey_from_start_to_finish_by(visit, by):
    player = visit(f"?game=acey-deucey&seed={len(by)}", has_touch=True)
    player.finish_acey_deucey(by)
    outcome = player.saved().state.outcome
    assert outcome.reason == "borne off"
    player.sees("#result", f"{outcome.points} point")


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_aces_from_the_home_screen_to_a_rematch_by(visit, by):
    player = visit(has_touch=True)
    player.press("Play Aces", "Add a player")
    player.page.get_by_label("Name of player 1").fill("  <b>李</b> 🎲 ")
    player.press("Start")
    player.finish_aces(by)
    player.sees("#plates", "<b>李</b> 🎲")
    player.press("Rematch")
    assert sum(player.saved("aces").heading.match.score) == 1
    player.reload()
    player.press("Menu", "New game")
    expect(player.page.get_by_label("Name of player 1")).to_have_value("<b>李</b> 🎲")


def test_a_european_game(visit):
    player = visit(
        "?game=acey-deucey&rules=european&seed=3&level=strong&position=wait:3,14:2,9:4/wait:2,15:3,8:4"
    )
    player.press("Rules")
    player.sees("dialog", "House rule: complements")
    player.press("Close")
    player.finish_acey_deucey()
    assert any(
        step.before.part and step.before.part.kind == "complement"
        for step in player.saved().history
    )


def test_a_race_can_finish_itself(visit):
    player = visit(BOARD + "9:5,6:10/8:5,5:10", settings={"auto_race": True})
    player.wait("over")
    assert player.saved().state.outcome.reason == "borne off"


def test_forced_moves_and_rolls_can_play_themselves(visit):
    player = visit(
        BOARD + "24/24:2,23&roll=6-5,6-5", settings={"auto_roll": True, "auto_forced": True}
    )
    player.sees("#prompt", "Bob’s move")
    assert player.saved().record.actions == ("6-5", "24/18", "18/13", "done", "6-5")


def test_where_two_routes_differ_by_a_hit_the_player_chooses(visit):
    player = visit(BOARD + "13,1:14/wait:14,18&roll=6-3")
    player.press("Roll")
    player.drag(13, 4)
    player.press("Hit on 7")
    assert str(player.saved().state.position) == "4,1:14/wait:14,bar"
    player.sees("#log", "a hit!")


def test_a_refused_move_says_why(visit):
    player = visit(BOARD + "wait:5,bar,13:9/wait:13,5:2&roll=5-3")
    player.press("Roll")
    player.use("#place-13")
    player.sees("#remark", "Enter your hit checker first.")
    player.drag(26, 20)
    player.sees("#remark", "Point 20 is closed.")


def test_undo_goes_back_through_the_doubles_and_done_comes_before_the_extra_roll(visit):
    player = visit(BOARD + "23,1:14/wait:13,14:2&roll=1-2")
    player.press("Roll")
    player.drag(23, 20)
    player.press("Double 3s: 2 moves no roll", "Undo", "Double 4s: 4 moves + roll")
    player.drag(20, 4)
    player.sees("#prompt", "Bonus 3 of 3")
    player.press(*["Undo"] * 7)
    assert player.saved().record.actions == ("1-2",)
    expect(player.button("Undo")).to_be_disabled()


def test_a_match_keeps_score_and_resigning_shows_its_cost(visit):
    player = visit()
    player.press("Play Acey-Deucey")
    player.page.check("[value=navy]")
    player.page.get_by_label("Match").select_option("25")
    player.press("Start", "Resign", "Resign for 15 points")
    player.press("Home", "New game of Acey-Deucey", "Start", "Continue that game", "Next game")
    player.sees("#players", "score 15")
    player.press("Resign", "Resign for 15 points")
    player.sees("#result", "Bosun takes the match")
    assert player.saved().heading.rules == "navy"
    player.press("Menu", "History")
    player.sees("tr:has-text('Casual')", "02−30")


def test_real_dice_are_tapped_in_for_the_computer_too(visit):
    player = visit()
    player.press("Play Acey-Deucey")
    player.page.get_by_label("Roll real dice").check()
    player.press(
        "Start", "Rolled a 6", "Take back a die", "Rolled a 2", "Roll", "Rolled a 5", "Roll"
    )
    player.press("Rolled a 6", "Rolled a 6", "Roll")
    player.sees("#prompt", "Your roll")
    actions = player.saved().record.actions
    assert (actions[:3], len(actions)) == (("2", "5", "6-6"), 8)


def test_names_typed_over_the_crew_make_people_and_the_table_calls_each_turn(visit):
    player = visit(settings={"speed": "fast"})
    player.press("Play Aces")
    for seat, name in ((2, "Dad"), (3, "Zoë")):
        player.page.get_by_label(f"Name of player {seat}").fill(name)
    player.press("Add a player", "Start")
    assert [seat.level for seat in player.saved("aces").heading.seats] == [""] * 4
    while not (table := player.saved("aces").state).order:
        player.press("Roll")
    player.sees("#flash", ["Your", "Dad’s", "Zoë’s", "Bosun’s"][table.seat] + " turn")


def test_a_newcomer_gets_each_tip_once_and_hears_of_moves_in_the_boards_numbers(visit):
    player = visit("?game=acey-deucey&roll=4-3,6-6,5-2&level=expert")
    player.sees("#remark", "Follow the arrows")
    player.press("Roll")
    player.sees("#remark", "Tap your ringed stack")
    player.reload()
    player.sees("#remark", "You roll 4-3")
    player.drag(25, 18)
    player.press("Done")
    player.sees("#remark", "Bosun · 6-6: wait→6")
    player.sees("#log", "Bosun enters on 6.")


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
  canvas.dispatchEvent(new Event("contextrestored"));
  await pause(200);
  const traces = opacities().filter((n, at) => Math.abs(n - patched[at]) > 24);
  return [patched.some(Boolean), traces.length];
}"""


@pytest.mark.parametrize("game", ["acey-deucey&players=A,B", "aces&players=A,B,C,D"])
def test_painting_only_what_changes_leaves_no_trace(visit, game):
    player = visit(f"?game={game}&seed=1", settings={"speed": "fast"}, device_scale_factor=1.5)
    for _ in range(14):
        places = player.page.locator("[aria-label$=here], [aria-label$='can move']")
        (places.first if places.count() else player.page.locator("#primary")).click()
        player.page.wait_for_timeout(100)
    assert player.page.evaluate(REPAINTED) == [True, 0]


SHOT = "?game=acey-deucey&position=20:2,19:2,9:3,8:2,6:4/22:2,20,4:6,3:6&roll=4-3"


def test_a_hint_is_played_with_one_tap_and_marks_the_game(visit):
    player = visit(SHOT, settings={"chances": True})
    player.sees("#chance", "%")
    player.press("Roll")
    player.drag(8, 4)
    player.press("Hint")
    player.sees("#panel", "Hits on 5")
    player.use("#panel .primary")
    session = player.saved()
    assert ("hinted" in session.heading.marks, session.state.phase) == (True, "done")
    assert "*" in "".join(session.record.actions)


def test_the_tutor_speaks_before_done_and_the_review_finds_the_same_mistake(visit):
    player = visit(SHOT + ",6-5,6-5&players=Ann,Bob", settings={"tutor": True})
    player.press("Roll")
    player.drag(8, 4)
    player.drag(9, 6)
    player.press("Done")
    player.sees("#panel", "That gives away")
    player.press("Keep mine", "Resign", "Resign for 15 points", "Review")
    player.sees("#panel", "Luck")
    player.page.click("[data-do='mistake 0']")
    player.sees("#prompt", "Better: ")


def test_aces_odds_and_a_whole_turn_in_one_tap(visit):
    player = visit(
        "?game=aces&players=A,B,C&position=5,5,5&roll=13346,2346,346",
        settings={"odds": True, "auto_turn": True},
    )
    player.sees("#plates", "37% to win")
    player.press("Roll")
    player.sees("#prompt", "B’s roll: 6 dice")


@pytest.mark.parametrize("game", ["acey-deucey", "aces"])
def test_hundreds_of_random_taps_never_break_or_stall_the_game(visit, game):
    player, random = visit(f"?game={game}&seed=2", settings={"speed": "fast"}), Random(1)
    page = player.page
    for tap in range(220):
        if tap % 20 == 0:
            player.my_turn()  # Or a quick machine spends every tap on the computer's turn.
        useful = page.evaluate(
            """() => [...document.querySelectorAll(
                 '#places [tabindex="0"], #controls button, #panel button, #result .primary')]
               .filter((b) => b.offsetWidth && b.id != 'resign' && !b.ariaDisabled)
               .map((b) => b.getBoundingClientRect()).map((b) => [b.x + 9, b.y + 9])"""
        )
        anywhere = random.uniform(0, 390), random.uniform(50, 770)
        spot = random.choice(useful) if useful and random.random() < 0.8 else anywhere
        page.mouse.click(*spot, click_count=random.choice((1, 1, 2)))
        if page.is_visible("dialog"):
            assert "went wrong" not in page.inner_text("dialog")
            page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    session = player.saved(game)  # Replaying it checks every action.
    assert session.rolls > 5 or session.heading.match.game > 1
    assert player.my_turn() or player.saved(game).state.outcome
