from game.app.distant.connection import CheckAgain, ConnectionView
from game.app.distant.relay import RelayState
from game.app.intents import Button
from game.art import controls
from game.art.markup import Markup, tag
from game.text import distant as text
from game.web.views.buttons import button, close_button
from game.web.views.distant.sitting_down import links_only_switch

_TONES: dict[RelayState, controls.Tone] = {"answers": "good", "refuses": "brass", "silent": "bad"}


def render(view: ConnectionView) -> Markup:
    again = button(Button(text.CHECK_AGAIN, CheckAgain(), icon="again")) if view.states else None
    content = _servers(view), links_only_switch(view.links_only)
    return controls.dialog(text.CONNECTION, content, close=close_button(), foot=again)


def _servers(view: ConnectionView) -> Markup:
    if not view.states:
        return tag("div", tag("p", text.NOT_IN_USE))
    rows = (
        controls.entry(
            name, after=controls.chip(text.RELAY_STATES[state], _TONES.get(state, "plain"))
        )
        for name, state in view.states
    )
    return tag("div", tag("p", text.CONNECTION_LEDE), controls.rows(rows), aria_live="polite")
