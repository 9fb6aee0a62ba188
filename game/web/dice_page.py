"""The dialog that tallies a game's dice, and says how to check them."""

from game.art.charts import tally_chart
from game.art.markup import Markup, join, tag
from game.core import fairness
from game.core.game import Roll
from game.text.dice import verdict
from game.web import dialog
from game.web.commands import command
from game.web.screen import room


@command
def dice() -> None:
    assert room.screen
    session = room.screen.session
    rolls = [
        (s.before.throw.seat, s.action.faces) for s in session.history if isinstance(s.action, Roll)
    ]
    charts = []
    for seat, name in enumerate(session.names):
        counts = fairness.tally(
            (faces for who, faces in rolls if who == seat), len(session.names) == 2
        )
        charts.append(
            join(
                tag("h3", tag("bdi", name)),
                tally_chart(counts),
                tag("p", verdict(fairness.reading(counts))),
            )
        )
    dialog.show(
        "The dice",
        tag(
            "small", "Bars show what was rolled. The line across each shows what fair dice average."
        ),
        charts,
        _proof(),
    )


def _proof() -> Markup:
    assert room.screen
    source = room.screen.session.shared.dice
    if source.kind == "real":
        return tag("p", "These dice were rolled by the players, so there is nothing to check.")
    secret = tag("code", source.secret) if source.secret else "Shown when the game is over."
    return join(
        tag("h3", "Check them yourself"),
        tag(
            "dl",
            tag("dt", "Fingerprint"),
            tag("dd", tag("code", source.fingerprint)),
            tag("dt", "Secret"),
            tag("dd", secret),
        ),
        tag(
            "p",
            "Every die comes from a secret drawn before the first roll. Note the fingerprint now; "
            "at the end, save the game as text and run ",
            tag("code", "aces verify"),
            " on it. A match proves that no roll was changed to suit the play. It does not prove "
            "that the secret was drawn at random, or that nobody with this device looked at it.",
        ),
    )
