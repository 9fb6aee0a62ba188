from collections import Counter
from itertools import pairwise, product

from game.aces import Hand


def test_the_7776_rolls_fall_into_the_known_counts():
    ways = Counter(Hand.of(roll).rank for roll in product(range(1, 7), repeat=5))
    assert [ways[rank] for rank in range(7, -1, -1)] == [6, 150, 300, 240, 1200, 1800, 3600, 480]


def test_larger_groups_then_odd_dice_with_aces_high_but_2_6_over_1_5():
    best_first = (
        "11111 66666 66661 66665 22221 33322 22211 23456 12345 11123 66615 66654 "
        "11223 66551 66554 66441 11234 66154 66543 16543 16542 16432"
    )
    hands = [Hand.of([*map(int, faces)]) for faces in best_first.split()]
    assert all(better > worse for better, worse in pairwise(hands))
