from game.app.distant.sitting_down import LINKS_ONLY, NAME, SeatView, SitDown
from game.app.intents import Button
from game.art import controls
from game.art.markup import Markup, tag
from game.core.names import MAX_NAME
from game.text import distant as text
from game.web.views.buttons import button

FORM = "seat"


def form(view: SeatView) -> Markup:
    name = controls.field(
        text.YOUR_NAME,
        NAME,
        view.name,
        problem=view.problem,
        maxlength=MAX_NAME,
        autocomplete="nickname",
    )
    return tag(
        "form.stack",
        name,
        links_only_switch(view.links_only) if view.has_relays else None,
        how_turns_travel(not view.links_only),
        id=FORM,
    )


def sit_down_button(label: str) -> Markup:
    return button(Button(label, SitDown()), "primary", type="submit", form=FORM)


def links_only_switch(is_on: bool) -> Markup:
    return controls.switch(text.LINKS_ONLY, LINKS_ONLY, is_on, text.LINKS_ONLY_HINT)


def how_turns_travel(uses_relays: bool) -> Markup:
    return controls.note(text.USES_SERVERS if uses_relays else text.USES_LINKS)
