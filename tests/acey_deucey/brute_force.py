"""The moving rules again, as plainly as they can be put, to check the generator against."""

from collections import Counter
from itertools import permutations

from game.acey_deucey import Position


def _read(side):
    entries = (entry.partition(":") for entry in side.split(",") if entry)
    return Counter({int(p) if p.isdigit() else p: int(n or 1) for p, _, n in entries})


def _steps(mine, theirs, die, rules):
    for source in mine:
        if mine["bar"] and source != "bar":
            continue
        if rules.enter_all_first and mine["wait"] and source not in ("wait", "bar"):
            continue
        target = (25 if source in ("wait", "bar") else source) - die
        if target < 1:
            if not all(place in range(1, 7) for place in mine):
                continue
            if target == 0 or (not rules.exact_bear_off and source == max(mine)):
                yield mine - Counter([source]), theirs
        elif theirs[25 - target] < 2 and not (rules.five_a_point and mine[target] == 5):
            sent = Counter(["wait" if rules.free_reentry else "bar"] * theirs[25 - target])
            yield (
                mine - Counter([source]) + Counter([target]),
                theirs - Counter([25 - target]) + sent,
            )


def results(position, roll, rules):
    """The set of legal results, and whether they play the roll in full."""
    dice = roll * 2 if roll[0] == roll[1] else roll
    ends = {}
    for order in set(permutations(dice)):
        level = {position: tuple(map(_read, str(position).split("/")))}
        for count in range(len(dice) + 1):
            onward = {}
            for reached, (mine, theirs) in level.items():
                rank = count, sum(order[:count])
                ends[reached] = max(ends.get(reached, rank), rank)
                for sides in _steps(mine, theirs, order[count], rules) if count < len(dice) else ():
                    text = "/".join(",".join(f"{p}:{n}" for p, n in side.items()) for side in sides)
                    onward[Position.parse(text)] = sides
            level = onward
    best = max(ends.values())
    legal = {end for end, rank in ends.items() if rank == best}
    return legal, best[0] == len(dice) or all(end.outcome for end in legal)
