"""Random positions from the everyday to the lopsided."""

from random import Random

from game.acey_deucey.position import (
    ANY_ON,
    BAR,
    CHECKERS,
    HOME,
    ONE_ON,
    POINTS,
    WAIT,
    Position,
    facing,
)


def _side(random: Random, places: list[int]) -> int:
    """Scattered or in a few stacks, and as often as not with every checker still to bear off."""
    places = random.sample(places, min(len(places), random.choice((1, 2, 3, 4, 6, 6, 8, 12, 24))))
    checkers = random.choice((CHECKERS, random.randint(1, CHECKERS)))
    shares = [random.random() for _ in places]
    return sum(ONE_ON[place] for place in random.choices(places, shares, k=checkers))


def _racer(random: Random, rear: int) -> int:
    if random.random() < 0.5:
        return _side(random, [*range(random.choice((1, 1, random.randint(1, rear))), rear + 1)])
    # Most at home and a few on their way, as when a checker has been hit late.
    checkers = random.choice((CHECKERS, CHECKERS, random.randint(1, CHECKERS)))
    late = min(random.choice((1, 1, 2, 3, 5, 8)), checkers)
    home = range(1, min(rear, HOME) + 1)
    places = random.choices(home, [random.random() ** 2 for _ in home], k=checkers - late)
    return sum(ONE_ON[place] for place in places + random.choices(range(1, rear + 1), k=late))


def random_race(random: Random) -> Position:
    rear = random.randint(1, 23)
    other = random.choice((24 - rear, min(HOME, 24 - rear), random.randint(1, 24 - rear)))
    return Position(*random.sample([_racer(random, rear), _racer(random, other)], 2))


def random_contact(random: Random) -> Position:
    """Anything that somebody might set up."""
    while True:
        places = [*POINTS, WAIT, BAR]
        mover = _side(random, places[: random.choice((HOME, 12, 24, WAIT, BAR))])
        free = [p for p in places if p >= WAIT or not mover & ANY_ON[facing(p)]]
        position = Position(mover, _side(random, free[: random.choice((12, -2, -1, BAR))]))
        if not position.is_race:
            return position if random.random() < 0.5 else position.swapped()
