"""The dice page, and what `aces verify` says."""

from game.core.audit import Audit
from game.core.fairness import Reading, Subject
from game.text.words import by_count

TITLE = "The dice"
LEGEND = "Bars show what was rolled. The line across each shows what fair dice average."
DETAILS, FINGERPRINT, SECRET = "Details", "Fingerprint", "Secret"
SECRET_LATER = "Shown when the game is over."
SECRET_MISSING = "Not in this record."
HOW_TO_CHECK = (
    "To check without this page, note the fingerprint when a game starts. At the end, save the "
    "game as text and run “aces verify” on it. A match proves that no roll was changed to suit "
    "the play. It does not prove that the secret was drawn at random, or that nobody with this "
    "device looked at it."
)
NOT_ALL_CHECKED = "not every roll could be checked"
UNUSUAL, UNCOMMON = 0.01, 0.1
_SUBJECTS = {"doubles": "doubles", "1-2": "1-2s"}


def subject(counted: Subject) -> str:
    return f"{counted}s" if isinstance(counted, int) else _SUBJECTS[counted]


def expected(number: float) -> str:
    return f", {number:.1f} expected"


def legal(title: str, actions: int) -> str:
    return by_count(
        actions, f"{title}: its one action is legal.", f"{title}: all {actions} actions are legal."
    )


def fingerprint_matches(fingerprint: str) -> str:
    return f"Fingerprint {fingerprint} matches the secret."


def findings(audit: Audit) -> list[str]:
    """A sentence for each place that some of the rolls came from."""
    lines = [
        audit.scripted and _scripted(audit.scripted),
        audit.inherited and _inherited(audit.inherited),
        audit.proved and _proved(audit),
        audit.unchecked and _unchecked(audit),
        audit.proved
        and audit.kind == "seeded"
        and "The secret came from a seed, so anyone who knew the seed knew the dice.",
    ]
    return [line for line in lines if line] or ["No dice have been rolled yet."]


def _scripted(rolls: int) -> str:
    return by_count(
        rolls,
        "1 roll was chosen by whoever set the game up.",
        f"{rolls} rolls were chosen by whoever set the game up.",
    )


def _inherited(rolls: int) -> str:
    return by_count(
        rolls,
        "1 roll was taken over from another game, and cannot be checked here.",
        f"{rolls} rolls were taken over from another game, and cannot be checked here.",
    )


def _proved(audit: Audit) -> str:
    rolls = audit.proved
    if audit.kind == "shared":
        return by_count(
            rolls,
            "Checked: 1 roll came from the halves that each player committed to before play.",
            f"Checked: {rolls} rolls came from the halves that each player committed to "
            "before play.",
        )
    if audit.passes and rolls > 1:
        return f"Checked: all {rolls} rolls came from the secret that was fixed before play."
    return by_count(
        rolls,
        "Checked: 1 roll came from the secret that was fixed before play.",
        f"Checked: {rolls} rolls came from the secret that was fixed before play.",
    )


def _unchecked(audit: Audit) -> str:
    if audit.kind == "real":
        return "The players rolled real dice, so their rolls cannot be checked."
    if not audit.is_over:
        return "The rolls cannot be checked until the game is over and shows its secret."
    return by_count(
        audit.unchecked,
        "1 roll cannot be checked: the record leaves out its secret.",
        f"{audit.unchecked} rolls cannot be checked: the record leaves out their secret.",
    )


def verdict(reading: Reading | None) -> str:
    if reading is None:
        return "Too few dice so far to say anything."
    count, chance = reading
    gap = f"Count of {subject(count.subject)}: {count.seen}, against {count.expected:.1f} expected."
    if chance >= UNCOMMON:
        return f"Nothing unusual: fair dice often stray this far. {gap}"
    if chance < 1e-6:
        return f"Unusual: fair dice almost never give a player a gap like this. {gap}"
    games = f"{float(f'{1 / chance:.2g}'):,.0f}"
    if chance < UNUSUAL:
        return f"Unusual: fair dice give a player such a gap in about one game in {games}. {gap}"
    return f"Uncommon: fair dice give a player such a gap in about one game in {games}. {gap}"
