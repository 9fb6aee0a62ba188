from game.app.intents import Button
from game.app.play.real_dice import EraseFace, FacesView, TapFace, TappedView
from game.art.markup import Markup, tag
from game.art.pieces import small_die
from game.text import real_dice as text
from game.web.views.buttons import button, sending


def render(view: FacesView | TappedView) -> Markup:
    if isinstance(view, TappedView):
        to_come = (tag("i") for _ in range(view.wanted - len(view.faces)))
        style = "div.tapped" + ".many" * (view.wanted > 10)
        return tag(style, map(small_die, view.faces), to_come, aria_hidden="true")
    idle = {} if view.is_wanted else {"aria_disabled": "true", "tabindex": "-1"}
    faces = (
        sending(TapFace(n), "face", small_die(n), aria_label=text.face(n), **idle)
        for n in range(1, 7)
    )
    erase = button(Button(text.ERASE, EraseFace(), view.can_erase, "back"), "round", **idle)
    return tag("div.faces", faces, erase, role="group", aria_label=text.GROUP)
