from game.app.distant.moving import MovingView
from game.app.distant.sitting_down import SitDown
from game.app.intents import Button
from game.art import controls
from game.art.markup import Markup, tag
from game.text import distant as text
from game.web.views.buttons import button
from game.web.views.distant.sitting_down import how_turns_travel


def render(view: MovingView) -> Markup:
    card = controls.card(
        view.heading,
        tag("p", view.warning),
        how_turns_travel(view.uses_relays),
        controls.actions(button(Button(text.CONTINUE_HERE, SitDown()), "primary")),
        symbol="swap",
    )
    return controls.page(text.TITLE, card, narrow=True)
