from game.app.distant.invitation import InvitationView
from game.app.set_up.acey_deucey import TARGETS
from game.art import controls
from game.art.markup import Markup, tag
from game.text import distant as text
from game.text import set_up
from game.web import views
from game.web.views.distant.pasting import paste_button
from game.web.views.distant.sitting_down import form, sit_down_button
from game.web.views.set_up.acey_deucey import rules_fields
from game.web.views.set_up.draft import targets


def render(view: InvitationView) -> Markup:
    lede = tag("p.lede", text.LEDE)
    game = controls.card(
        text.THE_GAME,
        rules_fields(view.rules),
        targets(set_up.POINTS_TO_WIN, TARGETS, view.target),
        tag("small", set_up.POINTS_EXPLAINED),
        controls.terms(view.start) if view.start else None,
        symbol="board",
    )
    paste = tag("p", text.PASTE_HINT), controls.actions(paste_button())
    return controls.page(
        text.TITLE,
        controls.columns(
            controls.card(text.NEW_INVITATION, lede, form(view.seat), symbol="send"), game
        ),
        controls.columns(
            views.render(view.friends), controls.card(text.HAVE_A_LINK, paste, symbol="link")
        ),
        dock=sit_down_button(text.INVITE),
    )
