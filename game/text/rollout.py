"""What is said of a rollout."""

from math import isinf

from game.acey_deucey.coach.rollout import Estimate
from game.text.coach import signed
from game.text.words import by_count

ROLLING_OUT = "Rolling out"


def _margin(margin: float, places: int = 2) -> str:
    return "?" if isinf(margin) else f"{margin:.{places}f}"


def figures(estimate: Estimate) -> str:
    wins, points = estimate.chances
    return (
        f"{wins:.1%} ± {_margin(100 * estimate.wins_margin, 1)} to win, "
        f"{signed(points)} ± {_margin(estimate.points_margin)} points"
    )


def comparison(estimate: Estimate) -> str:
    if not estimate.cost:
        return "Best in the rollout."
    cost = f"{estimate.cost:.2f} ± {_margin(estimate.cost_margin)}"
    if estimate.cost <= estimate.cost_margin:
        return f"Too close to call: behind by {cost}."
    return f"Gives away {cost}."


def method(trials: int, horizon: float) -> str:
    count = by_count(
        trials,
        "1 trial of each play, with the same dice and with their luck taken out.",
        f"{trials} trials of each play, with the same dice and with their luck taken out.",
    )
    length = "Each goes on to the end of the game."
    if not isinf(horizon):
        length = f"Each goes on for {horizon} rolls, or to the end of a bear-off."
    return f"{count} {length} The ± holds 19 times in 20."
