import re
from collections.abc import Sequence

from game.app.distant.sending import LinkView, SendingView
from game.art import controls
from game.art.markup import Markup, tag
from game.text import distant as text
from game.web.views.buttons import button, close_button

QUIET_ZONE = 4


def render(view: SendingView) -> Markup:
    return controls.dialog(view.title, tag("p", view.text), offer(view.link), close=close_button())


def offer(view: LinkView) -> Markup:
    first, *others = view.buttons
    return controls.stack(
        controls.field(text.LINK, "link", view.link, readonly=True, dir="ltr"),
        controls.actions(button(first, "primary"), map(button, others)),
        tag("p.link-result", view.result, role="status"),
        _code(view.code) if view.code else None,
    )


def _code(rows: Sequence[str]) -> Markup:
    runs = (
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    size = len(rows) + 2 * QUIET_ZONE
    box = f"{-QUIET_ZONE} {-QUIET_ZONE} {size} {size}"
    path = tag("path", d="".join(runs))
    return tag("svg.qr-code", path, viewBox=box, role="img", aria_label=text.CODE)
