from importlib import import_module
from zlib import crc32

from game.app.embed_builder import BuilderView
from game.art import controls
from game.art.markup import Markup, join, tag
from game.catalogue import GAMES
from game.text import embed_builder as text
from game.web.views.buttons import button


def render(view: BuilderView) -> Markup:
    is_puzzle = view.draft.mode == "puzzle"
    form = controls.stack(_what(view), None if is_puzzle else _setting(view), _look(view))
    dock = tag("p", view.remark, id="embed-remark", role="status"), button(view.copy, "primary")
    return controls.page(
        text.TITLE, tag("p.lede", text.LEDE), controls.columns(form, _result(view)), dock=dock
    )


def _what(view: BuilderView) -> Markup:
    games = {name: game.title for name, game in GAMES.items()}
    modes = {mode: text.MODES[mode] for mode in view.draft.modes}
    return controls.card(
        text.WHAT,
        controls.segments(text.GAME, "game", games, view.draft.frame.game),
        controls.choices(text.MODE, "mode", modes, view.draft.mode),
    )


def _setting(view: BuilderView) -> Markup:
    frame, setting = view.draft

    def field(label: str, name: str, value: str, example: str, hint: str) -> Markup:
        problem = view.problems.get(name, "")
        return controls.field(label, name, value, hint, problem, placeholder=example or None)

    position, roll = text.EXAMPLES[frame.game]
    question = field(text.QUESTION, "ask", setting.ask, "", text.QUESTION_HINT)
    form = import_module(f"game.web.views.set_up.{frame.game.replace('-', '_')}")
    return join(
        controls.card(
            "",
            field(text.POSITION, "position", setting.position, *position),
            controls.link(text.SET_UP, view.board, symbol="board") if view.board else None,
            field(text.ROLL, "roll", setting.roll, *roll),
            question if view.draft.asks else None,
        ),
        controls.card(text.RULES, form.rules_fields(setting.rules)),
    )


def _look(view: BuilderView) -> Markup:
    frame = view.draft.frame
    sizes = (
        controls.field(
            label, side, getattr(frame, side), "", view.problems.get(side, ""), inputmode="numeric"
        )
        for side, label in text.SIZES.items()
    )
    theme = controls.segments(text.THEME, "theme", text.THEMES, frame.theme)
    height = view.draft.size["height"]
    raised = (
        tag("small", text.raised(height))
        if height > (view.draft.pixels("height") or height)
        else None
    )
    return controls.card(text.LOOK, tag("div.sizes", sizes), raised, theme)


def _result(view: BuilderView) -> Markup:
    # A new id makes a new frame. Changing an old one's address would add a step to Back.
    preview = tag("div.preview", view.code, id=f"preview-{crc32(view.code.encode())}")
    code = controls.field(text.CODE, "code", str.__str__(view.code), lines=7, readonly=True)
    card = controls.card(text.PREVIEW, (preview, code) if view.code else tag("p", text.NO_PREVIEW))
    return tag("div", card, id="embed-result")
