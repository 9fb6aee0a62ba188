"""The card that ends a game: the running score, and what to do next."""

from typing import Any

from game.art.markup import Markup, tag
from game.core.session import Session
from game.core.words import counted, does
from game.web import dom


def result_card(session: Session[Any], verdict: str) -> Markup:
    names, outcome = session.names, session.state.outcome
    match = session.heading.match.after(outcome, len(names))
    scores = sorted(zip(match.score, names, strict=True), key=lambda pair: -pair[0])
    caption = f"Score after {counted(match.game - 1, 'game')}"
    if match.is_won:
        caption = f"{does(scores[0][1], 'take')} the match"
    elif outcome.winner is None:
        caption = caption.replace("Score", "Times paid")
    again = "New match" if match.is_won else "Next game" if match.target else "Rematch"
    extras = [
        ("Review" if len(names) == 2 else "Replay", "replay-this"),
        ("Dice", "dice"),
        ("Share", "share"),
    ]
    rows = (tag("li", tag("bdi", name), tag("b", n)) for n, name in scores if n or len(names) == 2)
    return tag(
        "div.card",
        tag("h2", verdict),
        tag("p", caption),
        tag("ul.scores", rows),
        dom.button(".primary", again, do="rematch"),
        tag("div.row.full-only", (dom.button("", name, do=do) for name, do in extras)),
    )
