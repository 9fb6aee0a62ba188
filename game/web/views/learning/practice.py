from game.app.address import link as address
from game.app.learning.practice import PuzzlesView, TopicEntry
from game.art.controls import card, columns, entry, figures, link, page, rows, segments, stack
from game.art.icons import icon
from game.art.markup import Markup, tag
from game.learning.progress import Result
from game.text.learning import puzzles as text
from game.text.learning import streaks


def render(view: PuzzlesView) -> Markup:
    mistakes = card(
        text.MISTAKES,
        tag("p", text.MISTAKES_DETAIL),
        link(text.RETRY, address(page="mistakes")),
        symbol="again",
    )
    practice = card(
        text.PRACTICE,
        segments(text.DIFFICULTY, "difficulty", text.DIFFICULTIES, view.difficulty),
        rows(map(_topic, view.topics)),
        symbol="target",
    )
    return page(text.PUZZLES, columns(stack(_daily(view), mistakes), practice))


def _daily(view: PuzzlesView) -> Markup:
    label, style = text.PLAY_DAILY, "primary"
    if view.week[-1].ending != "open":
        label, style = text.SEE_DAILY, ""
    counts = view.streak, view.longest, view.days_solved
    return card(
        streaks.DAILY,
        tag("p", text.DAILY_DETAIL),
        tag("ol.week", map(_day, view.week), aria_label=text.THIS_WEEK),
        figures(zip((text.STREAK, text.LONGEST, text.DAYS_SOLVED), counts, strict=True)),
        link(label, address(page="puzzle"), style),
        symbol="calendar",
    )


def _day(result: Result) -> Markup:
    symbol = {"solved": "tick", "shown": "eye"}.get(result.ending)
    style = "li.medal" + ".won" * (result.ending == "solved")
    return tag(style, symbol and icon(symbol), tag("span.unseen", streaks.result(result)))


def _topic(one: TopicEntry) -> Markup:
    title = text.TOPICS.get(one.topic, text.ANY_TOPIC)
    return entry(title, text.solved_of(one.solved, one.puzzles), one.address)
