"""Whole games through the app, under every set of rules and every automatic setting."""

from itertools import product
from random import Random

import pytest

from game.acey_deucey import Done, Move, Name
from game.acey_deucey.choices import forced_move, routes
from game.acey_deucey.position import START
from game.acey_deucey.recap import last_roll
from game.app.acey_deucey.board import PickUp, PutDown, TapPlace
from game.app.acey_deucey.controls import NameDoubles
from game.app.intents import Key
from game.app.play.feature import Feature
from game.core.game import Roll
from tests.acey_deucey.test_refusals import is_true
from tests.games import EVERY_RULES
from tests.world import Tab

AUTOMATIC = [
    dict(zip(("auto_roll", "auto_forced", "auto_race"), on, strict=True))
    for on in product((False, True), repeat=3)
]
SHORT = "wait:2,14:2,9:2/wait:2,15:2,8:2"
QUICK = 0.0001


class Watch(Feature):
    """No automatic action ends a turn in which the player had a choice outside a race."""

    is_tapping = False

    def changed(self, events):
        session = self.session
        if not events or self.is_tapping or isinstance(session.history[-1].action, Roll):
            return
        last = session.history[-1]
        if last.before.seat == 0:
            at = last_roll(session)
            chose = not all(forced_move(step.before) for step in session.history[at:-1])
            ends = last.action == Done() or session.state.outcome
            is_forced = last.action == Done() or forced_move(last.before)
            assert session.state_at(at).position.is_race or (is_forced and not (ends and chose))


def check_offers(tab):
    """What is offered is exactly what is legal."""
    table, view = tab.session.state, tab.screen
    legal = table.legal_actions()
    assert view.primary.enabled == (Done() in legal or bool(table.throw))
    assert view.scene.ready == {action.source for action in legal if isinstance(action, Move)}
    named = [Name(choice.face) for choice in view.choices.choices] if view.choices else []
    assert named == [action for action in legal if isinstance(action, Name)]
    assert ("name any doubles" in view.prompt) == bool(named)
    assert ("another roll" in view.prompt) == (Done() in legal and table.rolls_again)
    assert "Bonus" not in view.prompt or table.rolls_again
    if "play " in view.prompt:
        order = view.prompt.partition("play ")[2]
        times = {"two": 2, "three": 3, "four": 4}.get(order.split()[0], 1)
        assert sorted([int(c) for c in order if c.isdigit()] * times) == sorted(table.owed)


def try_something_illegal(tab, random):
    table = tab.session.state
    source, target = random.choice(sorted(tab.screen.scene.ready)), random.randrange(27)
    if target != source and target not in routes(table, source):
        tab.send(PickUp(source), PutDown(target), then_wait=QUICK)
        refusal = table.refusal(source, target)
        assert (tab.session.state, tab.screen.remark) == (table, (str(refusal), "refusal"))
        assert all(is_true(cause, table, source, target) for cause in refusal.reason.causes)


def take_a_step(tab, random):
    view, table = tab.screen, tab.session.state
    if view.primary.enabled:
        return view.primary.intent
    if view.choices:
        return NameDoubles(random.randint(1, 6))
    try_something_illegal(tab, random)
    source = random.choice(sorted(view.scene.ready))
    tab.send(PickUp(source), then_wait=QUICK)
    targets = [move.target for move in tab.screen.scene.targets]
    assert targets == list(routes(table, source))
    return TapPlace(random.choice(targets))


@pytest.mark.parametrize("number", range(64))
def test_a_whole_game(number):
    """Each automatic setting meets eight sets of rules. One game in nine is of full length."""
    rules, random = EVERY_RULES[number], Random(number)
    position = START if number % 9 == 0 else SHORT
    tab = Tab(
        f"?game=acey-deucey&rules={rules}&seed={number}&position={position}&level=beginner",
        settings=AUTOMATIC[(number + number // 8) % 8],
    )
    playing = tab.app.screen
    playing.features.append(watch := Watch(playing))
    while not tab.screen.is_over:
        if not playing.is_my_turn or tab.screen.is_settling or random.random() < 0.3:
            tab.wait(0.3)
            continue
        check_offers(tab)
        watch.is_tapping = True
        tab.send(take_a_step(tab, random), then_wait=QUICK)
        if ways := getattr(tab.screen.choices, "routes", None):
            tab.send(random.choice(ways).intent, then_wait=QUICK)
        if random.random() < 0.05:
            tab.send(Key("u"), then_wait=QUICK)
        watch.is_tapping = False
    outcome = tab.session.state.outcome
    assert outcome.reason == "borne off"
    assert f"{outcome.points} point" in tab.screen.prompt
