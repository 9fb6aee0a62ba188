import pytest

from game.acey_deucey import Position, Rules, legal_plays
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.coach.analysis import every_play, every_roll
from game.acey_deucey.coach.grading import grade
from game.acey_deucey.coach.rollout import Trials
from game.acey_deucey.position import BAR, WAIT
from game.app.acey_deucey.board import PickUp, PutDown, TapPlace
from game.app.acey_deucey.controls import NameDoubles
from game.app.intents import Edited, Go
from game.app.study import all_plays
from game.app.study.all_rolls import ChooseRoll
from game.app.study.set_up import Adjust
from game.core.thinking import finish
from game.text import coach
from game.web.views import render
from tests.acey_deucey.coach.samples import after
from tests.games import played
from tests.world import Tab

SHOT = "20:2,19:2,9:3,8:3,6:5/22:2,20,4:6,3:6"
BEAR_OFF = "?page=analyse&position=6,5,2/4:2,1&roll=4-2"


@pytest.fixture
def shallow(monkeypatch):
    """Two rolls ahead takes seconds where there is contact."""
    monkeypatch.setattr(all_plays, "DEEPENED", {0: 8, 1: 2})


def findings(tab):
    return tab.screen.panel.findings


def test_every_play_is_ranked_at_the_cost_of_its_grade():
    rolled, evaluator = played("4-3", start=SHOT).state, shipped(Rules())
    plays = finish(every_play(rolled.position, rolled.roll, Rules(), evaluator))
    assert len(plays) == len(legal_plays(rolled.position, rolled.roll)) > 12
    for play in plays:
        assert play.cost == finish(grade(rolled, after(rolled, play.turn.actions), evaluator)).cost


def test_the_luck_of_the_21_rolls_averages_nothing():
    _, rolls = finish(every_roll(Position.parse(SHOT), Rules(), shipped(Rules())))
    assert len({roll.best.roll for roll in rolls}) == 21
    assert sum(roll.ways * roll.luck for roll in rolls) == pytest.approx(0, abs=1e-9)


def test_a_position_is_set_up_by_taps_buttons_and_drags():
    tab = Tab("?page=analyse")
    tab.press("Clear")
    assert not tab.button("Analyse").enabled
    tab.send(TapPlace(6), TapPlace(6), TapPlace(13), Adjust(0, WAIT, 1), PickUp(13), PutDown(9))
    tab.send(Edited("brush", "2"), TapPlace(20), Adjust(1, BAR, 1), TapPlace(6))
    assert tab.screen.remark.text.startswith("The other side is on that point")
    tab.send(Edited("brush", "remove"), TapPlace(6))
    assert tab.screen.panel.written == "wait,9,6/bar,5"
    tab.send(Edited("turn", "2"), Edited("preset", "navy"), Edited("first", "6"))
    assert tab.screen.remark.text == "Set both dice, or neither."
    assert not tab.button("Analyse").enabled
    tab.send(Edited("second", "5"))
    assert tab.location.visited == [
        "?page=analyse&position=bar,5/wait,9,6&roll=6-5&rules=navy&turn=2"
    ]
    assert 'value="bar,5/wait,9,6"' in render(tab.screen.panel)


def test_a_second_tap_on_set_up_does_not_clear_the_board_and_clearing_can_be_undone():
    tab = Tab(BEAR_OFF)
    tab.press("Set up", "Clear", then_wait=0.12)
    assert tab.screen.panel.written == "6,5,2/4:2,1"
    tab.wait(1)
    tab.press("Clear")
    assert tab.screen.panel.written == "/"
    tab.press("Undo")
    assert (tab.screen.panel.written, tab.button("Undo").enabled) == ("6,5,2/4:2,1", False)


def test_a_side_has_no_sixteenth_checker():
    tab = Tab("?page=analyse")
    tab.send(*[TapPlace(5)] * 16)
    assert tab.screen.panel.written == "5:15/wait:15"
    assert tab.screen.remark.text.startswith("All 15")


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("position=6:16/1", "16 checkers"),
        ("position=6/19", "Both sides are on"),
        ("position=6:6/1&rules=five-a-point", "five a point"),
        ("position=/1", "already over"),
    ],
)
def test_an_impossible_position_says_why_and_can_be_corrected(options, why):
    tab = Tab(f"?page=analyse&{options}")
    tab.press("Analyse")
    assert why in tab.screen.remark.text
    tab.send(Edited("position", "6/5"))
    tab.press("Analyse")
    assert tab.screen.prompt == "Light to roll"


def test_with_no_roll_each_is_valued_and_one_can_be_chosen():
    tab = Tab("?page=analyse&position=6,5,2/4:2,1")
    assert len(findings(tab).rolls) == 21
    assert "6/off" in render(tab.screen.panel)
    tab.send(ChooseRoll((4, 2)))
    assert (tab.screen.prompt, tab.location.current) == ("Light to play 4-2", BEAR_OFF)


def test_the_ranking_deepens_and_each_play_shows_on_the_board():
    tab = Tab(BEAR_OFF)
    rows = findings(tab).rows
    assert (rows[0].heading, findings(tab).extent) == (
        "Looking two rolls ahead",
        "There are 4 plays. A cost counts the points expected, and 2 more for winning.",
    )
    tab.send(rows[2].intent)
    assert " ".join(map(str, tab.screen.scene.advice.moves)) == rows[2].notation
    tab.press("See after")
    assert tab.screen.scene.table.phase == "done"


def test_a_play_tried_by_hand_gets_the_tutors_grade(shallow):
    tab = Tab(f"?page=analyse&position={SHOT}&roll=4-3")
    tab.send(PickUp(8), PutDown(4), PickUp(9), PutDown(6))
    tables = (played(words, start=SHOT).state for words in ("4-3", "4-3 8/4 9/6"))
    assert tab.screen.prompt.endswith(coach.judgement(finish(grade(*tables, shipped(Rules())))))
    assert [row.is_ticked for row in findings(tab).rows if row.is_own] == [True]
    tab.press("Undo")
    assert tab.screen.prompt == "Light’s move: play a 3"
    tab.send(PickUp(20), PutDown(1))
    assert tab.screen.remark.tone == "refusal"


def test_a_1_2_can_be_tried_with_its_doubles():
    tab = Tab("?page=analyse&position=6,5,2/4:2,1&roll=1-2")
    tab.send(PickUp(6), PutDown(4), PickUp(5), PutDown(4), NameDoubles(1))
    tab.send(*[PickUp(4), PutDown(2)] * 2)
    assert tab.screen.remark.text == "The better play wins the game at once."


def test_a_rollout_can_be_stopped_and_taken_up_again(monkeypatch):
    tab = Tab(BEAR_OFF)
    play, endless = Trials.play, True

    def stuck_at_the_third(trials, number):
        while endless and number == 2:
            tab.loop._selector.now += 0.1  # Thinking takes no virtual time of itself.
            yield
        return (yield from play(trials, number))

    monkeypatch.setattr(Trials, "play", stuck_at_the_third)
    tab.press("Roll out", "Stop")
    assert findings(tab).rollout.method.startswith("2 trials")
    endless = False
    tab.press("Roll out")
    rollout = findings(tab).rollout
    assert (rollout.progress, len(rollout.results)) == (None, 2)
    assert rollout.method.startswith("36 trials")
    tab.press("Roll out")
    assert "72 trials" in render(tab.screen.panel)
    tab.send(*(Edited(row.name, "") for row in findings(tab).rows))
    tab.press("Roll out")
    assert tab.screen.remark.text.startswith("Tick from 1")


def test_a_position_can_be_linked_to_and_played_on_from():
    tab = Tab(BEAR_OFF)
    tab.press("Copy link")
    assert tab.device.clipboard == tab.location.site + BEAR_OFF
    assert tab.button("Embed it").intent.address.startswith("?page=embed&game=acey-deucey&position")
    tab.press("Play on from this roll")
    assert (tab.session.heading.start, tab.session.heading.dice.script) == ("6,5,2/4:2,1", ("4-2",))
    tab.back()
    assert tab.screen.prompt == "Light to play 4-2"


def test_back_from_the_embed_builder_returns_to_the_analysis():
    tab = Tab(BEAR_OFF)
    tab.press("Embed it")
    tab.back()
    assert tab.screen.prompt == "Light to play 4-2"


def test_a_play_that_cannot_be_made_is_left_out_and_the_position_opens():
    tab = Tab(f"{BEAR_OFF}&play=6/1")
    assert (tab.screen.prompt, tab.screen.remark.tone) == ("Light to play 4-2", "refusal")
    assert "6/1" in tab.screen.remark.text


def test_a_deeper_look_that_overrules_the_tutor_says_so():
    position = "11,9:2,8:3,7:2,6:3,5:2,4:2/24,23:3,22:11"
    tab = Tab(f"?page=analyse&position={position}&roll=4-3&play=11/7+8/5")
    assert "gives away" in tab.screen.prompt
    assert tab.screen.remark.text == "A deeper look, which is the one to trust, finds it good."


def test_the_embed_builder_gets_its_position_back():
    tab = Tab("?page=embed&game=acey-deucey&position=6,5/4&roll=4-2")
    tab.send(Go(tab.screen.board), TapPlace(3))
    tab.press("Use this position")
    assert tab.screen.draft.setting[:2] == ("6,5,3/4", "4-2")
