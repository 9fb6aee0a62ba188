"""Twelve long names on the smallest phone."""

from game.aces.rules import ENDINGS
from game.aces.table import turn_goes_on
from game.text.aces import prompt, recap
from game.text.names import shortened
from tests.browser.test_every_screen import NAMES, TIED_OPENING, TWELVE
from tests.games import new_session, play_at_random

COVERING_DICE = """() => {
    const dice = [...document.querySelectorAll("#felt :is(.die, .cube)")].map((die) => {
        const box = die.getBoundingClientRect(), half = parseFloat(die.style.fontSize) * 0.4;
        return {x: box.x + box.width / 2, y: box.y + box.height / 2, half};
    });
    const labels = document.querySelectorAll(".nameplate, .lines p:not(.unseen), .roller, .way");
    return [...labels].filter((label) => {
        const {left, right, top, bottom} = label.getBoundingClientRect();
        return dice.some(({x, y, half}) =>
            x + half > left && x - half < right && y + half > top && y - half < bottom);
    }).map((label) => label.textContent);
}"""
OVERFLOWING = """(captions) => captions.filter(([said, added]) => {
    document.querySelector("#prompt").textContent = said;
    document.querySelector("#remark").textContent = added;
    const [room, words] = document.querySelectorAll("#caption, #caption > div");
    return words.offsetHeight > room.offsetHeight;
})"""


def captions(seed, rules):
    session = play_at_random(new_session("aces", seed, rules, seats=12))
    names = shortened(tuple(NAMES))
    for at in range(len(session.history) + 1):
        table, events = session.state_at(at), session.events_at(at)
        yield prompt(table, names, turn_goes_on(events)), recap(table, events, names)


def test_no_label_covers_dice_and_every_caption_of_a_game_has_room(visit):
    address = f"?game=aces&players={TWELVE}&roll={TIED_OPENING},11225"
    player = visit(address, size=(320, 568), settings={"text": "large"})
    player.press("Roll everyone’s opening hand")
    player.sees("#layer", "%")
    assert player.page.evaluate(COVERING_DICE) == []
    player.press("Roll")
    player.sees("#layer", "centre")
    assert player.page.evaluate(COVERING_DICE) == []
    every = [caption for seed in range(3) for rules in ENDINGS for caption in captions(seed, rules)]
    for size in ("large", "normal"):
        player.page.evaluate("size => document.documentElement.dataset.text = size", size)
        assert player.page.evaluate(OVERFLOWING, every) == []
