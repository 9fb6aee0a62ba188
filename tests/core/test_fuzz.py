"""Every parser gives a value or a refusal of our own, whatever it is handed."""

import json
import re
from random import Random

import pytest

from game import aces, acey_deucey
from game.app.address import Address
from game.app.new_game import session_for
from game.catalogue import open_record, replay
from game.core import history_file
from game.core.dice import read_roll
from game.core.errors import IllegalError, InvalidError
from game.core.json_data import read_json
from game.core.link import write_link
from game.core.record import Record
from game.core.transcript import write_transcript
from tests.games import new_session, play_at_random
from tools.benchmarks.samples import history_of

GAME = play_at_random(new_session(seed=1, rules="navy", start="wait:2,9,3/bar,20,4"), most=40)
ACES = play_at_random(new_session("aces", 1))
JUNK = [
    *'0179-/:,.*()#=&%"[]{} \n\0é٣²',
    "99" * 3000,
    "wait",
    "off",
    "bar",
    "null",
    "true",
    "1e999",
    "\\ud800",
    "done",
    "(3-3)",
]


def open_address(text):
    address = Address.parse(text)
    return address.game and session_for(address)


def read_history(text):
    for game in history_file.Reader().feed(text, is_last=True):
        if isinstance(game, InvalidError):
            raise game
        replay(Record.from_data(game))


PARSERS = {
    "position": (acey_deucey.Position.parse, "wait:5,bar,13:9/wait:13,5:2"),
    "house rules": (acey_deucey.Rules.parse, "navy,five-a-point"),
    "aces table": (aces.Table.parse, "5,0,3,12"),
    "aces rules": (aces.Rules.parse, "clockwise,last-die-pays"),
    "roll": (read_roll, "6-5"),
    "text": (open_record, write_transcript(GAME)),
    "aces text": (open_record, write_transcript(ACES)),
    "link": (open_record, write_link(GAME.record)),
    "save": (
        lambda text: replay(Record.from_data(read_json(text))),
        json.dumps(GAME.record.to_data()),
    ),
    "history": (read_history, history_of([GAME.record] * 2)),
    "address": (
        open_address,
        "?game=acey-deucey&position=wait:3,9/4&roll=1-2,6-5&seed=4&players=A,expert",
    ),
    "aces address": (
        open_address,
        "?game=aces&mode=turn&position=2,1,0&roll=2-3,1&rules=clockwise&players=3",
    ),
}


def mangled(text, random):
    pieces = re.findall(r"\w{1,8}|\W", text)
    for _ in range(random.choice((1, 1, 2, 4))):
        at = random.randrange(len(pieces) + 1)
        pieces[at : at + random.choice((0, 1, 1, 3))] = random.choice(
            ([], [random.choice(JUNK)], random.choices(pieces or JUNK))
        )
    return "".join(pieces)


@pytest.mark.parametrize("name", PARSERS)
def test_mangled_input_gives_a_value_or_a_clear_refusal(name):
    (parse, sample), random, refusals = PARSERS[name], Random(name), []
    parse(sample)
    for _ in range(600):
        try:
            parse(mangled(sample, random))
        except (InvalidError, IllegalError) as error:
            refusals.append(str(error))
    assert len(refusals) > 120
    assert all(10 < len(refusal) < 400 for refusal in refusals)
