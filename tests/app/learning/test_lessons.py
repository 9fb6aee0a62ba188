import pytest

from game.acey_deucey import Move, Name
from game.app.acey_deucey.board import TapPlace
from game.app.intents import Go
from game.app.learning.learner import Learner
from game.core.dice import read_roll
from game.learning.course import LESSONS, Task, lessons_in
from game.learning.goals import Attempt, findings
from game.site.modules import for_first_screens
from game.text.learning.course import EXERCISES
from tests.app.learning.learners import finish, play, take, told
from tests.world import Tab

STEPS = {
    one.name: (f"?page=lessons&lesson={lesson}&step={step}", one)
    for lesson, exercises in LESSONS.items()
    for step, one in enumerate(exercises, 1)
}
TASKS = [name for name, (_, one) in STEPS.items() if isinstance(one, Task)]


def passed(tab):
    return tab.app.service(Learner).progress.passed


def a_wrong_turn(session, goals):
    """The first legal way to go on that misses a goal."""
    script = session.heading.dice.script

    def ways(table, actions, rolls):
        if table.throw:
            roll = read_roll(script[rolls])
            yield from ways(table.apply(roll)[0], (*actions, roll), rolls + 1)
        elif table.phase in ("move", "name") or (table.rolls_again and rolls < len(script)):
            for action in table.legal_actions():
                yield from ways(table.apply(action)[0], (*actions, action), rolls)
        else:
            yield actions, Attempt([one for one in actions if isinstance(one, Move)], table)

    every = ways(session.state, (), 1)
    return next(way for way, end in every if not all(f.met for f in findings(goals, end)))


@pytest.mark.parametrize("name", TASKS)
def test_a_task_is_failed_and_then_passed(name):
    address, task = STEPS[name]
    tab = Tab(address)
    assert tab.screen.panel.lead == EXERCISES[name].task
    finish(tab, a_wrong_turn(tab.session, task.goals))
    assert (tab.screen.panel.lead, passed(tab)) == ("Not quite.", ())
    assert EXERCISES[name].hint in tab.screen.panel.after

    tab.press("Try again")
    play(tab, task.solution)
    assert (tab.screen.panel.lead, passed(tab)) == ("Well done!", (name,))
    assert tab.screen.scene.table.seat == 0


@pytest.mark.parametrize("name", [name for name in STEPS if name not in TASKS])
def test_just_one_answer_about_aces_passes(name):
    tab, leads = Tab(STEPS[name][0], settings={"auto_roll": True}), []
    for choice in range(3):
        tab.app.follow_location()
        tab.wait(5)
        assert not tab.session.history
        tab.send(tab.screen.choices.answers[choice].intent, then_wait=5)
        leads.append(tab.screen.panel.lead)
        assert bool(passed(tab)) == ("Well done!" in leads)
    assert sorted(leads) == ["Not quite.", "Not quite.", "Well done!"]


def test_the_dice_of_aces_wait_for_an_answer():
    tab = Tab(STEPS["ace"][0])
    tab.press("Roll")
    assert not tab.session.history
    assert tab.screen.remark.text.startswith("Choose an answer first")


def test_a_missed_hit_is_explained():
    tab = Tab(STEPS["hit-and-cover"][0])
    play(tab, "20/14 20/17")
    assert "You did not land on point 13, so the blot is still there." in told(tab)
    tab.press("Try again")
    play(tab, "19/13* 20/17")
    assert "You have only one checker on point 13." in told(tab)


def test_a_star_marks_each_point_until_its_goal_is_met():
    tab = Tab(STEPS["enter-two"][0])
    assert tab.screen.scene.marked == {19, 22}
    take(tab, Move(25, 22))
    assert tab.screen.scene.marked == {19}


def test_the_hint_leads_one_move_at_a_time():
    tab = Tab(STEPS["long-shot"][0])
    tab.press("Hint")
    assert tab.screen.remark.text == "Move a checker from 22 to 20."
    take(tab, Move(25, 24))
    assert not tab.screen.scene.advice
    tab.press("Undo")
    while not tab.screen.is_over:
        if tab.screen.scene.advice:
            take(tab, *tab.screen.scene.advice.moves)
        elif tab.screen.choices:
            take(tab, Name(tab.screen.choices.advised))
        else:
            tab.press("Done")
    assert passed(tab) == ("long-shot",)


def test_no_setting_plays_a_lesson_for_the_learner():
    tab = Tab(STEPS["last-home"][0], settings={"auto_race": True, "auto_forced": True})
    tab.wait(10)
    assert len(tab.session.history) == 1


def test_the_board_is_still_once_there_is_a_verdict():
    tab = Tab(STEPS["count"][0])
    play(tab, "20/15")
    actions = len(tab.session.history)
    tab.send(TapPlace(25), then_wait=10)
    assert len(tab.session.history) == actions


def test_the_course_leads_through_every_lesson_to_a_game_against_beginner():
    tab = Tab("?page=lessons")
    assert "Start the first lesson" in tab.markup
    tab.send(Go(tab.screen.upcoming.address))
    for lesson in lessons_in("acey-deucey"):
        for task in LESSONS[lesson]:
            play(tab, task.solution)
            tab.send(tab.screen.primary.intent)
    assert [seat.level for seat in tab.session.heading.seats] == ["", "beginner"]
    assert not tab.session.heading.labels
    tab.wait(5)
    assert "13 of 13 lessons done" in Tab("?page=lessons", beside=tab).markup


def test_a_lesson_goes_on_where_it_was_left():
    tab = Tab("?page=lessons&lesson=points")
    play(tab, "20/15")
    assert "Continue: The board" in Tab("?page=lessons", beside=tab).markup
    assert "Step 2 of 2" in told(Tab("?page=lessons&lesson=Points", beside=tab))


def test_an_embedded_exercise_leads_nowhere_else():
    tab = Tab(STEPS["count"][0] + "&embed=1")
    play(tab, "20/15")
    assert (tab.screen.panel.lead, tab.screen.primary.label) == ("Well done!", "Try again")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("lesson=castling", "“castling” is not a lesson; use points, way-round"),
        ("lesson=hitting&step=4", "has steps 1 to 3, not “4”"),
        ("lesson=hitting&step=two", "has steps 1 to 3, not “two”"),
    ],
)
def test_an_unknown_lesson_or_step_is_named(options, message):
    assert message in Tab(f"?page=lessons&{options}").markup


def test_home_leads_a_newcomer_to_the_lessons_and_a_player_to_the_puzzle():
    home = Tab()
    assert home.markup.index("New to these games?") < home.markup.index("Acey-Deucey")
    play(Tab(STEPS["count"][0], beside=home), "20/15")
    assert "Continue the lessons" in Tab(beside=home).markup

    table = Tab("?game=aces", beside=home)
    table.press("Roll", then_wait=5)
    markup = Tab(beside=home).markup
    assert "Continue the lessons" not in markup
    assert "Today’s puzzle" in markup


def test_the_first_screens_load_no_lesson_or_puzzle():
    learning = {name.rpartition(".")[2] for name in for_first_screens() if ".learning." in name}
    assert learning == {"daily", "home_card", "learner", "progress", "streaks"}


def test_a_double_tap_on_done_does_not_skip_the_verdict():
    tab = Tab(STEPS["count"][0])
    take(tab, Move(20, 17))
    take(tab, Move(17, 15))
    for _ in range(2):
        tab.send(tab.screen.primary.intent, then_wait=0.15)
    assert tab.screen.panel.tone == "good"


def test_a_further_hint_keeps_the_right_moves_and_says_if_it_takes_others_back():
    tab = Tab(STEPS["long-shot"][0])
    take(tab, Move(22, 20))
    tab.press("Hint", "Hint")
    assert len(tab.session.history) == 2
    tab.press("Undo")
    take(tab, Move(25, 24))
    tab.press("Hint")
    assert (len(tab.session.history), "taken back" in tab.screen.remark.text) == (1, True)
