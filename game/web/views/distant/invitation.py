from game.app.distant.invitation import PRESET, TARGET, TARGETS, InvitationView
from game.art import controls
from game.art.markup import Markup, tag
from game.text import distant as text
from game.text.acey_deucey.rules import PRESETS, SWITCHES
from game.web import views
from game.web.views.distant.pasting import paste_button
from game.web.views.distant.sitting_down import form


def render(view: InvitationView) -> Markup:
    switches = (
        controls.switch(title, name, name in view.rules.switches, line)
        for name, (title, line) in SWITCHES.items()
    )
    targets = {str(target): str(target or text.SINGLE_GAMES) for target in TARGETS}
    inviting = form(
        view.seat,
        text.INVITE,
        controls.choices(text.RULES, PRESET, PRESETS, view.rules.preset or ""),
        controls.disclosure(text.HOUSE_RULES, switches),
        controls.segments(text.MATCH, TARGET, targets, str(view.target)),
        controls.terms(view.start) if view.start else None,
    )
    return controls.page(
        text.TITLE,
        controls.card(text.NEW_INVITATION, tag("p.lede", text.LEDE), inviting, symbol="send"),
        views.render(view.friends),
        controls.card(
            text.HAVE_A_LINK,
            tag("p", text.PASTE_HINT),
            controls.actions(paste_button()),
            symbol="link",
        ),
        narrow=True,
    )
