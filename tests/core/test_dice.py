from collections import Counter

import pytest

from game.core.chains import SHARES, grow
from game.core.dice import Dice, Due, die, read_roll
from game.core.errors import InvalidError

CHAINS = grow(b"a" * 32), grow(b"b" * 32)


def shared(*turns, chains=CHAINS):
    """Shared dice for which each seat has revealed the shares of so many turns."""
    shares = [chain[count] for chain, count in zip(chains, turns, strict=True)]
    return Dice.shared([chain[0] for chain in chains], shares)


def due(turn, rolls=0, by_seat=0, in_turn=0):
    return Due(turn % 2, 2, rolls, by_seat, turn, in_turn)


def local_faces():
    return (die(Dice.seeded(1).secret, n % 3, n) for n in range(60_000))


def shared_faces():
    for game in range(30):
        dice = shared(1000, 1000, chains=(CHAINS[0], grow(bytes([game]) * 32)))
        for turn in range(1000):
            yield from dice.fixed(due(turn)).faces


@pytest.mark.parametrize("faces", [local_faces, shared_faces])
def test_faces_are_equally_likely(faces):
    seen = Counter(faces())
    assert sum((seen[face] - 10_000) ** 2 / 10_000 for face in range(1, 7)) < 20.5  # χ², p = 0.001


def test_a_turn_has_no_shared_dice_until_both_seats_have_revealed_its_share():
    assert shared(4, 3).fixed(due(3)) is shared(3, 4).fixed(due(3)) is None
    assert shared(0, 0).fixed(due(0)) is None
    assert shared(4, 4).fixed(due(3)) == shared(SHARES, 9).fixed(due(3)) is not None


def test_shared_dice_do_not_depend_on_how_earlier_turns_went():
    assert shared(9, 9).fixed(due(5, 7, 6)) == shared(9, 9).fixed(due(5, 12, 14))


def test_each_seat_s_share_and_each_extra_roll_change_the_dice():
    def rolls(chains=CHAINS, in_turn=0):
        return [shared(9, 9, chains=chains).fixed(due(n, in_turn=in_turn)) for n in range(9)]

    other = grow(b"c" * 32)
    variants = rolls(), rolls(in_turn=2), rolls((other, CHAINS[1])), rolls((CHAINS[0], other))
    assert len(set(map(tuple, variants))) == 4


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"secret": shared(3, 3).secret[:64] * 2}, "does not match"),
        ({"secret": "x" * 128}, "does not match"),
        ({"fingerprint": "0" * 64}, "128 hexadecimal digits"),
        ({"kind": "loaded"}, "not a kind of dice"),
    ],
)
def test_shared_dice_that_were_not_committed_to_are_refused(change, cause):
    shared(3, 3).check()
    with pytest.raises(InvalidError, match=cause):
        shared(3, 3)._replace(**change).check()


def test_fresh_secrets_differ_and_seeded_ones_repeat():
    assert Dice.fresh() != Dice.fresh()
    assert Dice.seeded(7) == Dice.seeded("7") != Dice.seeded(8)


@pytest.mark.parametrize("text", ["6-5", "65", " 6 5 ", "6,5", "6–5"])
def test_a_roll_is_read_as_people_type_it(text):
    assert read_roll(text).faces == (6, 5)
