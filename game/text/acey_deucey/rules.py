"""The rules of Acey-Deucey in brief, and the names of its house rules."""

from game.acey_deucey import Rules

# Each one's title and its one-line explanation.
SWITCHES = {
    "exact_bear_off": ("Exact bear-off", "A die bears off only from its own point."),
    "doubles_roll_again": ("Doubles roll again", "Rolled doubles, played in full, earn a roll."),
    "complements": ("Complements", "After doubles, play the dice's undersides too: 6s, then 1s."),
    "free_reentry": ("Free re-entry", "A hit checker waits again and need not enter first."),
    "enter_all_first": ("Enter all first", "No checker moves on while another is waiting."),
    "five_a_point": ("Five a point", "A point holds five checkers at most, even in passing."),
}
PRESETS = {
    "standard": ("Standard", "The rules as most people learn them."),
    "navy": (
        "Navy",
        "Exact bear-off, doubles roll again. Ships differed; this is one often-told version.",
    ),
    "european": ("European", "As Navy, and doubles bring their complement."),
}
_NAMES = {
    "standard": "standard rules",
    "navy": "Navy rules",
    "european": "European rules",
    None: "house rules",
}
KEYS = (
    "Keys: R rolls or ends the turn, U undoes, H hints, 1 to 6 name doubles. "
    "Tab, the arrows and Enter move checkers."
)


def variant(rules: Rules) -> str:
    return "" if rules == Rules() else _NAMES[rules.preset]


def sheet(rules: Rules) -> tuple[str, list[tuple[str, str]], str]:
    entering = [
        "A die enters a waiting checker: a 1 on 24, a 6 on 19.",
        "Enter them all before you move any on."
        if rules.enter_all_first
        else "Enter when you choose.",
    ]
    hitting = [
        "Two opposing checkers close a point.",
        "Landing on a lone one sends it back to wait."
        if rules.free_reentry
        else "Landing on a lone one sends it to the bar, and it must enter before any other move.",
    ]
    bonus = [
        "Play the 1-2, name any doubles and play them and their complement, then roll again."
        if rules.complements
        else "Play the 1-2, name any doubles and play them, then roll again.",
        "A part you cannot finish ends the turn.",
    ]
    bearing_off = ["With every checker home, a die bears one off from its own point."]
    if not rules.exact_bear_off:
        bearing_off.append("A die above your highest checker bears that one off.")
    told = [
        (
            "The race",
            "Bring 15 checkers from point 24 round to your home (1 to 6), then off.",
        ),
        ("Entering", " ".join(entering)),
        ("Moving", "Each die moves one checker. Doubles are four moves. Play every die you can."),
        ("Hitting", " ".join(hitting)),
        ("Acey-deucey", " ".join(bonus)),
        ("Bearing off", " ".join(bearing_off)),
        ("The score", "The loser pays a point for each checker not borne off."),
        *(SWITCHES[name] for name in rules.switches),
    ]
    return f"Acey-Deucey: {_NAMES[rules.preset]}", told, KEYS
