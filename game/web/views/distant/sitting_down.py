from game.app.distant.sitting_down import LINKS_ONLY, NAME, SeatView, SitDown
from game.app.intents import Button
from game.art import controls
from game.art.markup import Content, Markup, tag
from game.core.names import MAX_NAME
from game.text import distant as text
from game.web.views.buttons import button


def form(view: SeatView, label: str, *between: Content) -> Markup:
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
        between,
        links_only_switch(view.links_only) if view.has_relays else None,
        how_turns_travel(not view.links_only),
        controls.actions(button(Button(label, SitDown()), "primary", type="submit")),
    )


def links_only_switch(is_on: bool) -> Markup:
    return controls.switch(text.LINKS_ONLY, LINKS_ONLY, is_on, text.LINKS_ONLY_HINT)


def how_turns_travel(uses_relays: bool) -> Markup:
    return controls.note(text.USES_SERVERS if uses_relays else text.USES_LINKS)
