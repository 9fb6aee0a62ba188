"""Aces as a table of players meets it."""

import pytest

from game.aces.rules import ENDINGS
from game.app.aces.controls import LAST_DIE_TUMBLE, TUMBLE
from game.app.intents import Edited, Key, OpenRules
from game.app.play.awake import DESERTED
from game.app.play.game_in_play import PlayAgain
from game.web.views import render
from game.web.views.aces.scene import Scene
from game.web.views.scene import Layout
from tests.world import Tab

QUICK = {"speed": "off", "odds": False}
FAMILY = "Ann,Bob,Cy"


def table(options, **settings):
    return Tab(f"?game=aces&{options}", settings={"odds": False} | settings)


def play_out(tab):
    while not tab.screen.is_over:
        tab.send(Key("r"))
    return tab.screen.overlay


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("target", [1, 3])
def test_a_match_runs_to_its_champion(ending, target):
    tab = Tab("?page=new&game=aces", settings=QUICK)
    tab.send(Edited("ending", ending), Edited("target", str(target)))
    tab.press("Start")
    tally = dict.fromkeys(tab.session.names, 0)
    while True:
        card = play_out(tab)
        tally[tab.session.names[tab.session.state.outcome.seat]] += 1
        assert {line.name: line.score for line in card.standings} == tally
        if target in tally.values():
            break
        assert not any(line.is_champion for line in card.standings)
        tab.press("Next game")

    pays = ending == "last-die-pays"
    best = (min if pays else max)(tally.values())
    champions = [] if pays and target == 1 else [name for name in tally if tally[name] == best]
    assert [line.name for line in card.standings if line.is_champion] == champions
    assert all(name in card.headline for name in champions)
    assert card.standings[0].score == best
    tab.send(PlayAgain())
    assert tab.session.heading.match[:3] == (target, 1, ())


def test_one_tap_rolls_the_whole_opening_and_no_more():
    tab = table(f"players={FAMILY}&roll=33346,64333,13456,22346,13456")
    tab.press("Roll everyone’s opening hand", then_wait=30)
    assert (tab.session.rolls, tab.screen.prompt) == (5, "Ann’s roll: 5 dice")
    assert tab.screen.choices is None


def test_after_a_tie_seats_keep_their_first_hands_and_show_the_order():
    tab = table(f"players={FAMILY}&roll=22346,33346,64333,13456,22346")
    tab.press("Roll everyone’s opening hand", then_wait=30)
    seats = tab.screen.scene.seats
    assert [seat.hand for seat in seats] == [(2, 2, 3, 4, 6), (3, 3, 3, 4, 6), (6, 4, 3, 3, 3)]
    assert [seat.tie_break for seat in seats] == ["", "lost", "won"]
    assert [(seat.place, seat.turn) for seat in seats] == [(2, ""), (1, "next"), (0, "now")]


def test_nothing_gives_a_roll_away_until_it_lands():
    tab = table(f"players={FAMILY}&position=1,5,5&roll=1")
    before = tab.screen
    tab.press("Roll", then_wait=LAST_DIE_TUMBLE - 0.1)
    during = tab.screen
    assert (during.prompt, during.primary, during.log) == (before.prompt, before.primary, ())
    assert (during.scene.seats, during.overlay) == (before.scene.seats, None)
    tab.wait(0.2)
    assert (tab.screen.prompt, tab.screen.overlay) == ("Ann wins!", None)
    tab.wait(2)
    assert tab.screen.overlay.deciding_dice == tab.screen.scene.roll.faces == (1,)


@pytest.mark.parametrize("speed", ["normal", "fast", "off"])
def test_quick_taps_all_count_within_a_turn_and_never_roll_for_the_next_player(speed):
    tab = table(f"players={FAMILY}&position=5,5,5&roll=13346,2334,334", speed=speed)
    tab.send(*[Key("r")] * 5, then_wait=0.12)
    assert tab.session.rolls == 3


def test_a_tap_as_the_dice_land_does_not_roll_for_the_next_player():
    tab = table(f"players={FAMILY}&position=5,5,5&roll=33446")
    tab.send(Key("r"), then_wait=TUMBLE + 0.05)
    tab.send(Key("r"))
    assert (tab.session.rolls, tab.screen.prompt) == (1, "Bob’s roll: 5 dice")


@pytest.mark.parametrize(
    ("options", "headline", "celebrates"),
    [
        (f"players={FAMILY}", "Ann wins!", True),
        (f"players={FAMILY}&rules=last-die-pays", "Ann pays!", False),
        ("players=computer,Bob,Cy", "Bosun wins!", False),
    ],
)
def test_confetti_is_for_a_person_who_wins(options, headline, celebrates):
    card = play_out(table(f"{options}&position=1,0,0&roll=1"))
    assert (card.headline, card.celebrates) == (headline, celebrates)
    assert ("confetti" in render(card)) == celebrates


def test_the_result_offers_the_dice_only_when_there_are_enough_to_judge():
    def offers_dice(options):
        card = play_out(table(f"players={FAMILY}&{options}", speed="off"))
        return any(button.icon == "dice" for button in card.more)

    assert not offers_dice("position=1,0,0&roll=1")
    assert offers_dice(f"position=1,0,0&roll={'3,' * 29}1")


def test_odds_show_from_the_first_turn_and_twelve_add_up_to_100():
    tab = table(f"players={','.join('ABCDEFGHIJKL')}&rules=last-die-wins", odds=True)
    assert tab.screen.scene.percents == ()
    tab.press("Roll everyone’s opening hand", then_wait=60)
    assert sum(tab.screen.scene.percents) == 100
    assert set(tab.screen.scene.percents) <= {7, 8, 9, 10}


def test_a_whole_turn_in_one_tap():
    tab = table(f"players={FAMILY}&position=5,5,5&roll=13346,2334,334", auto_turn=True)
    tab.press("Roll", then_wait=30)
    assert (tab.session.rolls, tab.screen.prompt) == (3, "Bob’s roll: 6 dice")


def test_a_single_turn_is_said_to_be_over_as_soon_as_its_last_roll_lands():
    tab = table("mode=turn&roll=33446")
    tab.press("Roll", then_wait=TUMBLE + 0.05)
    assert (tab.screen.is_over, tab.screen.primary.intent) == (True, PlayAgain())
    assert not any(seat.turn for seat in tab.screen.scene.seats)


def test_help_for_a_single_turn_starts_with_the_turn_and_has_no_opening():
    tab = table("mode=turn")
    tab.send(OpenRules())
    titles = [title for title, _ in tab.view.dialog.sheet.rules]
    assert titles[0] == "A turn"
    assert "Opening" not in titles


def test_the_screen_stays_awake_until_the_game_is_over_or_deserted():
    tab = table(f"players={FAMILY}&position=1,0,0&roll=3,1")
    assert tab.device.is_awake
    tab.wait(DESERTED)
    assert not tab.device.is_awake
    tab.press("Roll", then_wait=5)
    assert tab.device.is_awake
    play_out(tab)
    assert not tab.device.is_awake
    assert not table("embed=1").device.is_awake


def test_laying_the_table_out_again_does_not_act_the_last_roll_again():
    tab = Tab("?game=aces&position=3,2,2&roll=125,344&players=A,B,C")
    layout = Layout(382, 636, True, "light", False, 1)

    def moves(scene):
        view = tab.screen.scene
        markup = "".join([*scene.draw(view, None).thrown, *scene.surroundings(view).layer])
        return [motion for motion in ("tumbling", "leaving", "arriving") if motion in markup]

    first = Scene(layout, tab.screen.scene)
    tab.press("Roll", then_wait=TUMBLE + 0.1)
    turned = Scene(layout, tab.screen.scene)
    assert (len(moves(first)), moves(turned)) == (3, [])
    tab.wait(1)
    tab.send(Key("r"), then_wait=0.1)
    assert "tumbling" in moves(turned)
