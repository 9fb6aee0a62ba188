"""What a tampered page, a stranger or a bad network can send, and what comes of it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.acey_deucey import Resign
from game.app.distant import links
from game.app.distant.exchange import Exchange
from game.app.distant.faults import RefusedError
from game.app.distant.wire import MAX_BYTES, Message, Terms
from game.catalogue import replay
from game.core.chains import grow, revealed
from game.core.errors import InvalidError
from tests.friends import NOW, forged, join, on_turn, seated, take_turn, tell
from tools.toy_curve import CURVE


def midgame(turns=4):
    """The cheat, whose turn it is, and the honest player."""
    mover, other = on_turn(*seated())
    for _ in range(turns):
        take_turn(mover)
        tell(mover, other)
        mover, other = other, mover
    return mover, other


def clone(side):
    return Exchange.from_bytes(side.to_bytes())


def other_turn(side, than):
    """The seat on a second device, where it makes another move with the same dice."""
    for seed in range(1, 50):
        take_turn(twin := clone(side), seed)
        if twin.game.moves != than.game.moves:
            return twin
    raise AssertionError("the turn is forced")


def check_refused(cheat, honest, message, fault):
    """Nothing changes, and the game can still be played to agreement."""
    before = honest.to_bytes()
    with pytest.raises(RefusedError, match=fault):
        honest.receive(message, CURVE)
    assert honest.to_bytes() == before
    tell(cheat, honest)
    for _ in range(2):
        mover, other = on_turn(cheat, honest)
        take_turn(mover)
        tell(mover, other)
    assert cheat.game.moves == honest.game.moves


def shares_in(message, seat):
    stake = Message.from_bytes(message).games[-1].stakes[seat]
    return len(revealed(stake.commitment, stake.share))


def test_a_changed_past_move_of_the_sender_is_refused():
    cheat, honest = midgame()
    before = clone(cheat)
    take_turn(cheat)
    tell(cheat, honest)
    check_refused(cheat, honest, other_turn(before, cheat).message, "changed-past")


def test_a_changed_past_move_of_the_receiver_is_refused():
    honest, cheat = midgame()
    before = clone(honest)
    take_turn(honest)
    tell(honest, cheat)
    worse = other_turn(before, honest).game.moves
    check_refused(cheat, honest, forged(cheat, moves=worse), "changed-past")


def test_a_turn_or_a_resignation_for_the_other_seat_is_refused():
    honest, cheat = midgame()
    take_turn(stolen := clone(honest))
    check_refused(clone(cheat), clone(honest), forged(cheat, moves=stolen.game.moves), "moved-for")
    resigned = cheat.game.moves + bytes([honest.seat])
    check_refused(cheat, honest, forged(cheat, moves=resigned), "moved-for-you")


def test_a_wrong_share_a_new_chain_and_a_share_held_back_are_refused():
    cheat, honest = midgame()
    old = cheat.game.copy.stakes[cheat.seat].share
    take_turn(cheat)
    chain = grow(bytes(32))
    for stake in (
        {"share": bytes(32)},
        {"commitment": chain[0], "share": chain[6]},
        {"share": old},
    ):
        check_refused(clone(cheat), clone(honest), forged(cheat, stake), "wrong-share")


@pytest.mark.parametrize(
    "change", [lambda m: m[:-1], lambda m: m[:-2] + b"\x09\2", lambda m: m[:-1] + b"\xff"]
)
def test_half_a_turn_and_an_illegal_move_are_refused(change):
    cheat, honest = midgame()
    take_turn(cheat)
    check_refused(cheat, honest, forged(cheat, moves=change(cheat.game.moves)), "illegal-move")


def test_a_false_score_is_refused():
    cheat, honest = midgame()
    standing = cheat.game.standing._replace(number=2, wins=(9, 9))
    check_refused(cheat, honest, forged(cheat, standing=standing), "changed-past")


def test_someone_who_has_only_the_invitation_cannot_write_as_the_guest():
    host = Exchange.invite("Ann", Terms(), False, b"host", NOW)
    guest, second = join(host), join(host, "Cy", b"second")
    tell(guest, host)
    tell(host, guest)
    check_refused(clone(guest), clone(host), second.message, "second-guest")
    second.keys = second.keys._replace(guest=guest.keys.guest)
    check_refused(guest, host, forged(second, moves=b"\1"), "foreign")


def test_a_message_of_another_game_is_foreign():
    check_refused(*midgame(), seated(seed=1)[0].message, "foreign")


def test_no_share_is_revealed_before_its_turn():
    host = Exchange.invite("Ann", Terms(), False, b"host", NOW)
    assert host.game.copy.stakes[0].share == host.invitation(CURVE).commitment
    mover, other = midgame(0)
    for turn in range(6):
        take_turn(mover)
        assert shares_in(mover.message, mover.seat) == turn + 2
        # Until the other has accepted the turn, the mover cannot know what comes next.
        assert shares_in(other.message, other.seat) == turn + 1
        assert replay(mover.game.record).next_roll is None
        tell(mover, other)
        mover, other = other, mover


def test_a_move_cannot_change_the_next_roll():
    mover, other = midgame()
    before, rolls = clone(mover), set()
    take_turn(mover)
    for version in (mover, other_turn(before, mover)):
        tell(version, receiver := clone(other))
        rolls.add(replay(receiver.game.record).next_roll)
    assert len(rolls) == 1


def test_of_two_devices_the_one_that_the_friend_accepted_wins():
    phone, friend = midgame()
    before = clone(phone)
    take_turn(phone)
    laptop = other_turn(before, phone)
    tell(phone, friend)
    tell(phone, laptop)
    assert laptop.game.moves != phone.game.moves
    tell(friend, laptop)
    assert laptop.game.moves == phone.game.moves


@pytest.mark.parametrize("both", [False, True])
def test_a_resignation_that_crosses_a_turn_or_another_settles_the_same_for_both(both):
    mover, other = midgame()
    mover.play([Resign(mover.seat)]) if both else take_turn(mover)
    other.play([Resign(other.seat)])
    crossing = mover.message
    tell(other, mover)
    other.receive(crossing, CURVE)
    assert mover.game.outcome and mover.game.record == other.game.record


def test_a_new_chain_is_refused_even_after_a_resignation_has_changed_the_score():
    cheat, honest = seated()
    honest.play([Resign(honest.seat)])  # The host's resignation will cross this, and stand.
    honest.begin_next_game(NOW)
    tell(honest, unresigned := clone(cheat))
    unresigned.begin_next_game(NOW)
    cheat.play([Resign(cheat.seat)])
    cheat.begin_next_game(NOW)
    tell(cheat, honest)
    assert shares_in(honest.message, honest.seat) == 1
    chain = grow(bytes(32))
    stake = {"commitment": chain[0], "share": chain[1]}
    with pytest.raises(RefusedError, match="wrong-share"):
        honest.receive(forged(unresigned, stake), CURVE)


SENDER, RECEIVER = midgame()
OLD = SENDER.message
take_turn(SENDER)


@given(st.integers(0, len(SENDER.message) - 1), st.integers(1, 255), st.booleans())
def test_a_cut_or_altered_message_changes_nothing(at, flip, cut):
    message, before = bytearray(SENDER.message), RECEIVER.to_bytes()
    message[at] ^= flip
    with pytest.raises((RefusedError, InvalidError)):
        RECEIVER.receive(bytes(message[:at] if cut else message), CURVE)
    assert RECEIVER.to_bytes() == before


@given(st.integers(0, len(SENDER.to_bytes()) - 1), st.integers(1, 255))
def test_an_altered_seat_is_refused_or_playable(at, flip):
    seat = bytearray(SENDER.to_bytes())
    seat[at] ^= flip
    try:
        (exchange := Exchange.from_bytes(bytes(seat))).check()
    except InvalidError:
        return
    assert exchange.stage and exchange.message and replay(exchange.game.record)


def test_old_repeated_and_oversized_messages_change_nothing():
    tell(SENDER, receiver := clone(RECEIVER))
    before = receiver.to_bytes()
    for message in (OLD, SENDER.message, receiver.message):
        receiver.receive(message, CURVE)
    with pytest.raises(InvalidError):
        receiver.receive(forged(SENDER, moves=bytes(MAX_BYTES)), CURVE)
    with pytest.raises(InvalidError, match="never longer"):
        links.read("#friend=" + "A" * 200_000)
    assert receiver.to_bytes() == before
