"""What the coach says of a play. `opposite` gives points in the other side's numbers."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from game.acey_deucey.actions import Name
from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.bot.weights import trained_for
from game.acey_deucey.coach.advice import Verdict
from game.acey_deucey.coach.grading import Grade
from game.acey_deucey.coach.reasons import Difference, Reason, Theme
from game.acey_deucey.moves import Move
from game.acey_deucey.position import BAR, OFF, WAIT, place_name
from game.acey_deucey.rules import Rules
from game.text.words import listed

VERDICTS: dict[Verdict, str] = {
    "good": "Good",
    "doubtful": "Doubtful",
    "mistake": "Mistake",
    "blunder": "Blunder",
}
THEMES: dict[Theme, str] = {
    "entering": "Entering",
    "hitting": "Hitting",
    "naming doubles": "Naming doubles",
    "safety": "Playing safe",
    "building": "Building points",
    "racing": "Racing home",
    "bearing off": "Bearing off",
}

# A pair is the sentence for one, and for several.
_MOVES = {
    WAIT: ("Enter a checker on {target}.", "Enter {n} checkers on {target}."),
    BAR: (
        "Enter a checker from the bar on {target}.",
        "Enter {n} checkers from the bar on {target}.",
    ),
    OFF: ("Bear off a checker from {source}.", "Bear off {n} checkers from {source}."),
    None: (
        "Move a checker from {source} to {target}.",
        "Move {n} checkers from {source} to {target}.",
    ),
}
_HITS = {
    WAIT: ("Enter a checker on {target} and hit.", "Enter {n} checkers on {target} and hit."),
    BAR: (
        "Enter a checker from the bar on {target} and hit.",
        "Enter {n} checkers from the bar on {target} and hit.",
    ),
    None: (
        "Move a checker from {source} to {target} and hit.",
        "Move {n} checkers from {source} to {target} and hit.",
    ),
}
_REASONS: dict[str, tuple[str, ...]] = {
    "wins": ("It wins the game.",),
    "no move": ("Nothing can move.",),
    "hits": ("It hits the lone checker on {points}.", "It hits the lone checkers on {points}."),
    "bears off": ("It bears off a checker.", "It bears off {n} checkers."),
    "wall": ("It builds a wall of {n} points in a row.",),
    "makes points": ("It makes the {points}-point.", "It makes points {points}."),
    "enters": ("It brings a checker into play.", "It brings {n} checkers into play."),
    "brings home": ("It brings a checker home.", "It brings {n} checkers home."),
    "advances": ("It moves 1 pip forward.", "It moves {n} pips forward."),
    "moves within home": ("It moves up within home.",),
    "keeps roll": ("It keeps the extra roll.",),
    "loses roll": ("It goes without the extra roll.",),
    "breaks contact": ("It gets clear: from here on it is a race.",),
    "shots": ("A lone checker can then be hit by {n} of the 36 rolls.",),
    "despite shots": ("The risk is that {n} of the 36 rolls can then hit.",),
}
_DIFFERENCES = {
    "wins": "The better play wins the game at once.",
    "keeps roll": "The better play uses every die, and so keeps the extra roll.",
    "more hits": "The better play hits more checkers: {better} against {made}.",
    "fewer hits": "The better play hits fewer checkers, {better} against {made}: "
    "not every hit pays.",
    "other doubles": "Double {better}s do more here than double {made}s.",
    "more off": "The better play bears off more checkers: {better} against {made}.",
    "fewer shots": "The better play is safer: {better} of the 36 rolls then hit, against {made}.",
    "longer wall": "The better play has the longer wall: {better} points in a row against {made}.",
    "more points": "The better play closes more of the board’s points to the other side: "
    "{better} against {made}.",
    "more entered": "The better play brings more checkers into play: {better} against {made}.",
    "fewer entered": "The better play keeps more checkers waiting, and moves those in play.",
    "more home": "The better play brings more checkers home: {better} against {made}.",
    "breaks contact": "The better play gets clear and makes it a race.",
    "keeps contact": "The better play stays back, where a hit is still possible.",
    "fewer gaps": "The better play leaves fewer home points empty: {better} against {made}.",
    "fewer buried": "The better play leaves fewer checkers on the last three points, where they "
    "can do little: {better} against {made}.",
    "holds point": "The better play holds the {point}-point, and the other does not.",
    "fewer blots": "The better play leaves fewer lone checkers: {better} against {made}.",
    "lower stack": "The better play spreads out more: its tallest stack is {better}, "
    "against {made}.",
    "rear forward": "The better play gets its last checker further forward.",
    "rear back": "The better play keeps its last checker further back.",
    "placing": "The better play leaves the checkers better placed for the rolls to come.",
}
_DIFFERENCES_FROM_NONE = {
    "more hits": "The better play hits, and the other does not.",
    "fewer hits": "The better play passes up the hit: not every hit pays.",
    "more off": "The better play bears off, and the other does not.",
    "fewer shots": "The better play is safe. After the other, {made} of the 36 rolls hit.",
}
_JUDGEMENTS: dict[Verdict, str] = {
    "good": "A good play, within {cost} points of the best.",
    "doubtful": "A doubtful play that gives away {cost} points of score.",
    "mistake": "A mistake that gives away {cost} points of score.",
    "blunder": "A blunder that gives away {cost} points of score.",
}


def play_in_words(actions: Iterable[object], opposite: bool = False) -> str:
    """Moves and named doubles, as instructions to follow in order.

    >>> play_in_words([Move(25, 21), Move(21, 18, True)])
    'Enter a checker on 21. Move a checker from 21 to 18 and hit.'
    """
    sentences: list[str] = []
    for _, run in groupby(actions, type):
        same = list(run)
        sentences += (f"Name double {one.face}s." for one in same if isinstance(one, Name))
        sentences += _moves([one for one in same if isinstance(one, Move)], opposite)
    return " ".join(sentences) or _REASONS["no move"][0]


def _moves(moves: list[Move], opposite: bool) -> Iterator[str]:
    for (source, target), run in groupby(moves, lambda move: move[:2]):
        hits = Counter(move.hit for move in run)
        kind = source if source >= WAIT else OFF if target == OFF else None
        yield (_HITS if hits[True] else _MOVES)[kind][hits.total() > 1].format(
            n=hits.total(), source=place_name(source, opposite), target=place_name(target, opposite)
        )


def reasons_in_words(reasons: Iterable[Reason], opposite: bool = False) -> str:
    return " ".join(_reason(reason, opposite) for reason in reasons)


def _reason(reason: Reason, opposite: bool) -> str:
    kind, number, points = reason
    if kind == "shots" and not number:
        return "No roll can then hit a checker."
    sentence = _REASONS[kind][-1 if (len(points) or number) > 1 else 0]
    names = [place_name(point, opposite) for point in points]
    return sentence.format(n=number, points=listed(names) if names else "")


def difference_in_words(difference: Difference | None, opposite: bool = False) -> str:
    if difference is None:
        return ""
    kind, better, made = difference
    sentence = _DIFFERENCES[kind]
    if not (better and made):
        sentence = _DIFFERENCES_FROM_NONE.get(kind, sentence)
    point = place_name(better, opposite) if kind == "holds point" else ""
    return sentence.format(better=better, made=made, point=point)


def judgement(grade: Grade) -> str:
    """The verdict on the play made, with its cost."""
    if grade.forced:
        return "There was no other play."
    if not round(grade.cost, 2):
        return "The best play." if grade.made is grade.better else "As good as the best play."
    return _JUDGEMENTS[grade.verdict].format(cost=f"{grade.cost:.2f}")


def signed(points: float, places: int = 2) -> str:
    """
    >>> signed(-1.234), signed(-0.001)
    ('−1.23', '+0.00')
    """
    return f"{points:+z.{places}f}".replace("-", "−")


def percent(chance: float) -> str:
    """Only a certainty is shown as one.

    >>> percent(0.525), percent(0.999), percent(1)
    ('52%', '>99%', '100%')
    """
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def figures(chances: Chances) -> str:
    return f"{percent(chances.wins)} to win, {signed(chances.points)} points"


def caveat(rules: Rules) -> str:
    """A warning for figures that come from a network trained under other rules."""
    preset = trained_for(rules)
    if preset == rules.preset:
        return ""
    return f"Plays follow your rules, but the figures were learnt under {preset.title()} rules."
