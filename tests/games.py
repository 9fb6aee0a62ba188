"""Games and positions for tests to work on."""

from itertools import product
from random import Random

from game.acey_deucey import Done, Name, Position, Rules, Table
from game.acey_deucey.position import BAR, ONE_ON, WAIT
from game.catalogue import replay
from game.core.dice import REAL_DICE, Dice
from game.core.record import Record, Seat

EVERY_RULES = [Rules(*switches) for switches in product((False, True), repeat=len(Rules._fields))]


def new_session(game="acey-deucey", seed=None, rules="", start="", seats=None, names=None):
    """With no seed the dice are real, so the test says what is rolled."""
    names = names or [f"P{n + 1}" for n in range(seats or (3 if game == "aces" else 2))]
    dice = REAL_DICE if seed is None else Dice.seeded(seed)
    return replay(Record(game, tuple(map(Seat, names)), dice, str(rules), start))


def played(words, **options):
    session = new_session(**options)
    for word in words.split():
        session.say(word)
    return session


def random_action(session, random):
    state = session.state
    if state.throw:
        return session.next_roll
    if state.phase == "move":
        return random.choice(list(state.options())).move
    return Name(random.randint(1, 6)) if state.phase == "name" else Done()


def play_at_random(session, seed=0, most=20_000):
    random = Random(seed)
    while not session.state.outcome and len(session.history) < most:
        session.play(random_action(session, random))
    return session


def random_position(random, rules=Rules(), waiting=True):
    """Anything from a crowded entry to the last checkers, with walls and blots in the way."""
    sides, taken = [], [set(), set()]
    for side in (0, 1):
        highest = random.choice((3, 6, 6, 8, 12, 24, 24, 24))
        lowest = random.choice((1, 1, 1, max(highest - 8, 1)))
        free = [p for p in range(lowest, highest + 1) if 25 - p not in taken[1 - side]]
        places = random.sample(free, min(len(free), random.randint(1, 9)))
        if highest == 24 or not places:
            extra = [BAR] * (not rules.free_reentry) + [WAIT, WAIT] * waiting
            places += random.sample(extra, random.randint(not places, len(extra)))
        held = dict.fromkeys(places, 0)
        for _ in range(random.choice((15, 15, random.randint(1, 15)))):
            place = random.choice(places)
            held[place] += not rules.five_a_point or place >= WAIT or held[place] < 5
        taken[side] = {place for place in held if held[place] and place < WAIT}
        sides.append(sum(count * ONE_ON[place] for place, count in held.items()))
    return Position(*sides)


def table_at(position, rules=Rules()):
    return Table(rules, position, phase="roll")
