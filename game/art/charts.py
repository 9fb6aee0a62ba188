"""The review's graph and the dice page's bars."""

from collections.abc import Sequence

from game.art.markup import Markup, tag
from game.art.pieces import svg
from game.core.fairness import Count
from game.text import dice as text


def chances_graph(curve: Sequence[tuple[float, float]]) -> Markup:
    """Each point is a fraction of the game and a chance, both from 0 to 1."""
    line = " ".join(f"{300 * x:.1f},{60 * (1 - chance):.1f}" for x, chance in curve)
    chances = [chance for _, chance in curve] or [0.5]
    return svg(
        300,
        60,
        tag("polygon.area", points=f"0,60 0,30 {line} 300,60"),
        tag("path.even", d="M0 30H300"),
        tag("polyline.line", points=f"0,30 {line}"),
        preserveAspectRatio="none",
        role="img",
        aria_label=f"It ranged from {min(chances):.0%} to {max(chances):.0%}.",
    )


def tally_chart(counts: Sequence[Count]) -> Markup:
    """A bar for what was rolled, and a line across it for what was expected."""
    top = max(1, *(max(count.seen, count.expected) for count in counts))
    return tag(
        "ul.tally",
        (
            tag(
                "li",
                tag("b", count.seen),
                tag("i", style=f"--seen:{count.seen / top:.1%};--due:{count.expected / top:.1%}"),
                tag("span", text.subject(count.subject)),
                tag("span.unseen", text.expected(count.expected)),
            )
            for count in counts
        ),
    )
