"""The computer's weights, as the app holds them."""

from game.acey_deucey import PRESETS, Rules
from game.app.acey_deucey.evaluators import Evaluators
from tests.world import Tab


def test_only_the_evaluators_of_the_latest_rules_stay_in_memory():
    tab = Tab()
    for_rules = tab.app.service(Evaluators).for_rules
    first = tab.run(for_rules(Rules()))
    navy = tab.run(for_rules(PRESETS["navy"]))
    tab.run(for_rules(PRESETS["european"]))
    assert tab.run(for_rules(PRESETS["navy"])) is navy
    assert tab.run(for_rules(Rules())) is not first
