from itertools import combinations

import pytest

from game.art.board import Board
from game.art.markup import tag
from game.art.motion import Leg, Motion
from game.art.patches import Patches
from game.art.ring import Ring
from game.art.shapes import Sprite

SIZES = [(320, 204), (312, 360), (382, 636), (606, 382), (760, 800), (906, 774)]


def overlap(a, b):
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    return min(across, min(a.y + a.height, b.y + b.height) - max(a.y, b.y)) > 0.01


def inside(box, size):
    return min(box.x, box.y, size[0] - box.x - box.width, size[1] - box.y - box.height) > -0.01


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("home_left", [False, True])
def test_every_place_is_a_target_of_its_own_at_least_24_pixels_across(size, home_left):
    boxes = [Board(*size, home_left).box(0, place) for place in range(27)]
    assert all(inside(box, size) and min(box[2:]) >= 23.99 for box in boxes)
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seats", range(3, 13))
def test_seats_and_the_throw_do_not_overlap_and_left_is_on_the_left(size, seats):
    ring = Ring(*size, seats)
    assert all(inside(box, size) for box in ring.seats)
    assert not any(overlap(*pair) for pair in combinations([*ring.seats, ring.throw], 2))
    assert ring.seats[1].x < ring.seats[0].x < ring.seats[-1].x


def test_a_sprite_travels_and_then_rests():
    motion, start, end = Motion(), Sprite("light", 0, 0, 10), Sprite("light", 100, 0, 10)
    motion.go({"a": end}, {"a": [Leg(start), Leg(end, 1)]}, now=0, slowness=1)
    assert [motion.pose("a", now).x for now in (0, 0.5, 2)] == [0, 50, 100]


def test_only_sprites_near_a_change_are_painted_again():
    patches = Patches(600, 600, 2)
    near, far, mover = (Sprite("light", x, 50, 20) for x in (60, 250, 50))
    assert patches.update([near, far, mover])[1] == [near, far, mover]
    assert patches.update([near, far, mover]) == ("", [])
    outside = mover._replace(x=-500)
    outline, touched = patches.update([near, far, outside])
    assert (outline.count("M"), touched) == (2, [near])


def test_text_never_becomes_markup():
    assert (
        tag("p", ["<i>", tag("b", "&")], title='"><')
        == '<p title="&quot;&gt;&lt;">&lt;i&gt;<b>&amp;</b></p>'
    )


def test_a_sprite_that_comes_to_rest_goes_back_under_what_lies_on_it():
    motion, slab, count = Motion(), Sprite("light-slab", 50, 0, 10), Sprite("badge", 50, 0, 8)
    motion.go({1: slab, 2: count}, {1: [Leg(slab._replace(x=0)), Leg(slab, 1)]}, 0, 1)
    assert motion.frame(0.5)[0] == count
    assert motion.frame(1.1) == [slab, count]
