"""The rules in force, one tap from the table."""

from game import aces, acey_deucey
from game.aces.hands import RANKS
from game.acey_deucey.rules import SWITCHES
from game.art.markup import tag
from game.text.aces import ENDINGS, ORDERS
from game.web import dialog
from game.web.commands import command
from game.web.screen import room


def _aces(rules: aces.Rules) -> list[tuple[str, str]]:
    return [
        ("Opening", f"Everyone rolls a poker hand. From the best: {', '.join(reversed(RANKS))}."),
        ORDERS[rules.order],
        ("A turn", "Roll all your dice. 1s go to the centre, 2s to your left, 5s to your right."),
        ("Roll again", "If a die left you and you still hold any, you roll again."),
        ("No dice?", "You are skipped, but still in: somebody may pass you one."),
        ENDINGS[rules.ending],
    ]


def _acey_deucey(rules: acey_deucey.Rules) -> list[tuple[str, str]]:
    enter = "before you move any on" if rules.enter_all_first else "when you choose"
    hit = (
        "back to wait"
        if rules.free_reentry
        else "to the bar, and it must enter before any other move"
    )
    spare = "" if rules.exact_bear_off else " A die above your highest checker bears that one off."
    return [
        (
            "The race",
            "Bring 15 checkers from point 24 round to your home, points 1 to 6, then off.",
        ),
        ("Entering", f"A die enters a waiting checker: a 1 on 24, a 6 on 19. Enter {enter}."),
        ("Moving", "Each die moves one checker. Doubles are four moves. Play every die you can."),
        ("Hitting", f"Two opposing checkers close a point. Landing on a lone one sends it {hit}."),
        (
            "Acey-deucey",
            "Play the 1-2, name any doubles and play them, then roll again. "
            "A part you cannot finish ends the turn.",
        ),
        ("Bearing off", f"With every checker home, a die bears one off from its own point.{spare}"),
        ("The score", "The loser pays a point for each checker not borne off."),
        *(
            (f"House rule: {SWITCHES[name][0].lower()}", SWITCHES[name][1])
            for name in rules.switches
        ),
    ]


@command
def rules() -> None:
    assert room.screen
    game, in_force = room.screen.session.game, room.screen.session.state.rules
    if isinstance(in_force, aces.Rules):
        title, told, keys = game.title, _aces(in_force), "R rolls."
    else:
        title, told = f"{game.title}: {in_force.preset or 'house'} rules", _acey_deucey(in_force)
        keys = (
            "R rolls or ends the turn, U undoes, H hints. Tab, the arrows and Enter move checkers."
        )
    dialog.show(
        title,
        tag("dl", ((tag("dt", name), tag("dd", text)) for name, text in told)),
        tag("small", f"Keys: {keys}"),
        actions=tag("a.button", "The illustrated guide", href=f"{game.name}.html", target="_blank"),
    )
