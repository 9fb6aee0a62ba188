from game.app.play.result import Placing, ResultView
from game.art import controls
from game.art.emblems import emblem
from game.art.icons import icon
from game.art.markup import Markup, join, tag
from game.art.portraits import portrait
from game.text import results as text
from game.web.views.buttons import button

CONFETTI = 36
MOST_DICE = 5


def render(view: ResultView) -> Markup:
    dice = (tag("i.die", style=f"--face:{face}") for face in view.deciding_dice[:MOST_DICE])
    card = tag(
        "section.card.result",
        tag(
            "div.verdict.felt",
            tag("div.deciding", dice) if view.deciding_dice else icon("trophy"),
            tag("div", tag("h2", view.headline, id="verdict"), tag("p", view.story)),
        ),
        tag("small", view.caption),
        tag(
            "ol.standings" + ".many" * (len(view.standings) > 4),
            (_standing(one, view.has_badges) for one in view.standings),
            aria_label=text.STANDINGS,
        ),
        controls.actions(map(button, view.more)) if view.more else None,
        aria_labelledby="verdict",
        tabindex=0,
    )
    return join(_confetti() if view.celebrates else None, card)


def _standing(standing: Placing, has_badges: bool) -> Markup:
    player = standing.player
    face = portrait(player.level) if player.level else icon("person")
    return tag(
        "li" + ".champion" * standing.is_champion,
        emblem(player.emblem, player.colour) if has_badges else face,
        tag("bdi", standing.name, title=player.name),
        (icon("trophy"), tag("span.unseen", text.CHAMPION)) if standing.is_champion else None,
        tag("b", standing.score),
        value=standing.place,
    )


def _confetti() -> Markup:
    styles = (
        f"left:{n * 37 % 100}%;--wait:{n * 53 % 90 / 100}s;--spin:{n * 97 % 900 - 450}deg"
        for n in range(CONFETTI)
    )
    return tag("div.confetti", (tag("i", style=style) for style in styles))
