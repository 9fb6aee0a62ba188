"""What the table says is true of the position."""

import pytest

from game.app.acey_deucey.board import TapPlace
from game.app.acey_deucey.controls import NameDoubles
from game.app.intents import NoticeAction
from tests.app.tables import drag, table
from tests.world import Tab

NAVY_HOME = "4:3,3:4,2:4,1:4/5:3,3:4,2:4,1:4"


def said(tab):
    return tab.screen.prompt, tab.screen.remark.text


def test_a_half_blocked_one_two_promises_no_bonus():
    tab = table("10,1:14/wait:11,17:2,18:2", "1-2", players="You,Bob")
    assert said(tab) == (
        "Your move: play a 1",
        "The 2 cannot be played as well. So there is no bonus.",
    )
    tab.send(TapPlace(10))
    assert said(tab) == (
        "Nothing can move: the turn ends",
        "A 2 lands only on closed points, and not all are home to bear off. So there is no bonus.",
    )


def test_an_exact_bear_off_is_not_called_blocked():
    tab = table(NAVY_HOME, "6-5", more="&rules=navy")
    assert "exact number" in tab.screen.remark.text
    for attempt in (lambda: tab.send(TapPlace(4)), lambda: drag(tab, 4, 0)):
        attempt()
        assert tab.screen.remark == ("Bearing off from point 4 takes exactly a 4.", "refusal")


def test_the_computer_is_not_given_orders():
    tab, prompts = Tab("?game=acey-deucey&roll=1-2,6-5&players=computer,You"), set()
    while not tab.session.turns:
        tab.wait(0.1)
        prompts.add(tab.screen.prompt)
    assert {"Bosun is moving", "Bosun is naming doubles", "Bosun earns another roll"} < prompts
    assert not any("play " in prompt or "name any" in prompt for prompt in prompts)
    assert "Bosun enters on" in " ".join(line.text for line in tab.screen.log)


def test_a_route_off_the_board_is_named_for_what_it_does():
    tab = table("5,2:3/21,10:3", "6-1")
    drag(tab, 5, 0)
    assert [way.label for way in tab.screen.choices.routes] == ["Straight off", "Hit on 4"]


def test_doubles_that_win_promise_no_roll():
    tab = table("3,1:2/wait", "1-2", players="You,Bob")
    drag(tab, 3, 0)
    assert all(choice.wins for choice in tab.screen.choices.choices)
    tab.send(NameDoubles(6))
    assert tab.screen.prompt == "Your move: bear off to win"


@pytest.mark.parametrize(("rules", "mentioned"), [("standard", False), ("european", True)])
@pytest.mark.parametrize("roll", ["3-3", "1-2"])
def test_tips_mention_the_complement_where_there_is_one(rules, mentioned, roll):
    tab = table("20,19/20,19", roll, more=f"&rules={rules}")
    assert tab.screen.remark.tone == "tip"
    assert ("complement" in tab.screen.remark.text) == mentioned


def test_a_tip_is_given_once_on_a_device():
    first = Tab("?game=acey-deucey&seed=1")
    assert "Follow the arrows" in first.screen.remark.text
    assert Tab("?game=acey-deucey&seed=2", beside=first).screen.remark.text == ""


@pytest.mark.parametrize("answer", [None, b"<html>Please log in</html>"])
def test_weights_that_cannot_be_had_are_not_asked_for_for_ever(answer):
    tab = Tab("?game=acey-deucey&roll=6-5&players=computer,You", files={"standard.bin": answer})
    tab.wait(600)
    (notice,) = tab.view.notices
    assert notice.action == "Try again"
    tab.files.clear()
    tab.send(NoticeAction(notice.topic), then_wait=5)
    assert (tab.view.notices, tab.session.turns) == ((), 1)


def test_the_caption_tells_a_turn_without_notation_and_in_the_boards_numbers():
    tab = table("wait:15/wait:14,3", "1-2,6-5")
    drag(tab, 25, 22)
    tab.send(NameDoubles(1))
    for _ in range(4):
        drag(tab, 25, 24)
    tab.press("Done", "Roll")
    drag(tab, 22, 11)
    tab.press("Done")
    assert tab.screen.remark.text == (
        "Ann · 1-2: in on 2, 2→3 (hit), double 1s, in on 1 ×4 · 6-5: 3→9, 9→14"
    )
