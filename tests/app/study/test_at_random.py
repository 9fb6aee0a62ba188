"""Whatever is tapped, in whatever order, the study screens stay up and can be drawn."""

from random import Random

import pytest

from game.acey_deucey.coach import rollout
from game.app.acey_deucey.board import PickUp, PutDown, TapPlace
from game.app.acey_deucey.controls import NameDoubles
from game.app.address import link
from game.app.intents import Edited, Go, Key
from game.app.study import all_plays, all_rolls
from game.app.study.replay import GoTo, PlayOn
from game.core.link import write_link
from game.web.views import render
from game.web.views.acey_deucey.board import Scene
from game.web.views.scene import Layout
from tests.games import EVERY_RULES, new_session, play_at_random
from tests.world import Tab, buttons_in

LAYOUT = Layout(390, 430, True, "light", False, 1)
EDITS = [
    *(Edited("brush", brush) for brush in ("1", "2", "remove")),
    *(Edited("turn", turn) for turn in "12"),
    *(Edited(die, face) for die in ("first", "second") for face in "0126"),
    *(Edited("position", text) for text in ("", "6,5/", "bar,3/7,2", "8,2/20,3", "ü")),
    Edited("free_reentry", "on"),
]


def tap_about(tab, random, others, taps):
    scene = Scene(LAYOUT, tab.screen.scene)
    for _ in range(taps):
        offered = [one.intent for one in buttons_in(tab.screen)]
        staying = [intent for intent in offered if not isinstance(intent, Go | PlayOn)]
        tab.send(random.choice(random.choice([staying, others(tab.screen.scene)])))
        assert "<" in render(tab.screen.panel) and not tab.view.problem
        assert scene.draw(tab.screen.scene, None).sprites or not any(tab.screen.scene.table.sides)
        tab.app.close_dialog()


@pytest.mark.parametrize("seed", range(3))
def test_the_analysis_board(seed, monkeypatch):
    monkeypatch.setattr(all_plays, "DEEPENED", {0: 3})
    monkeypatch.setattr(all_rolls, "DEPTHS", (0,))
    monkeypatch.setattr(rollout.Tally, "is_done", property(lambda tally: tally.trials > 0))
    random = Random(seed)

    def others(board):
        place = random.choice([*board.ready, *(move.target for move in board.targets), 1, 25, 26])
        hand = [TapPlace(place)] * 6 + [PutDown(place), PutDown(None), PickUp(place)]
        return [*hand, NameDoubles(2), Key("u"), *random.sample(EDITS, 3)]

    rules = random.choice(EVERY_RULES)
    tab = Tab(link(page="analyse", position="9,4,2/19,5:2", roll="1-2", rules=rules))
    tap_about(tab, random, others, 80)


@pytest.mark.parametrize("actions", [0, 1, 2, 3, 4, 30])
def test_the_replay_of_a_game_cut_short(actions):
    random = Random(actions)
    session = play_at_random(new_session(seed=actions, rules="european"), most=actions)
    others = [GoTo(0), GoTo(99), Key("arrowleft"), Edited("listed", "mistakes")]
    tap_about(Tab(write_link(session.shared)), random, lambda _: others, 25)
