"""The table's fixed elements, which the build puts in the page for the first paint."""

from game.art.icons import icon
from game.art.markup import Markup, tag
from game.text import table as text
from game.text.shell import PRODUCT


def empty_table() -> Markup:
    story = tag("div", id="log", role="log", aria_label=text.LOG)
    prompt = tag("p", text.SETTING_UP, id="prompt", role="status")
    roll = tag("button.primary", text.ROLL, id="primary")
    return tag(
        "main",
        _header(),
        tag("div", _empty("players", "status"), id="standing"),
        _felt(),
        tag("div", story, id="story"),
        _empty("panel"),
        tag("div", tag("div", prompt, tag("p", id="remark"), _empty("choices")), id="caption"),
        _empty("entry"),
        tag("div", _empty("tools"), roll, id="controls"),
        id="table",
    )


def _empty(*names: str) -> list[Markup]:
    return [tag("div", id=name) for name in names]


def _header() -> Markup:
    out = {"id": "full", "href": "./", "target": "_blank", "aria_label": text.FULL_GAME}
    return tag(
        "header.wood",
        tag("a.button.round.full-only", icon("home"), id="leave", href="./", aria_label=text.HOME),
        tag("div", tag("h1", PRODUCT, id="title"), tag("p", id="badges")),
        tag("button.round", icon("help"), id="rules", aria_label=text.RULES),
        tag("button.round.full-only", icon("menu"), id="menu", aria_label=text.MENU),
        tag("a.button.round.embed-only", icon("out"), **out),
    )


def _felt() -> Markup:
    return tag(
        "div",
        tag("img", id="picture", alt=""),
        tag("canvas", id="canvas", aria_hidden="true"),
        _empty("layer", "thrown"),
        tag("div", id="places", role="group", aria_label=text.BOARD, hidden=True),
        tag("div", id="flash", aria_hidden="true"),
        _empty("overlay"),
        id="felt",
    )
