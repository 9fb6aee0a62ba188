from game.acey_deucey.rules import Rules
from game.app.address import link
from game.app.set_up.acey_deucey import TARGETS, FormView
from game.art import controls
from game.art.icons import icon
from game.art.markup import Content, Markup, join, tag
from game.art.portraits import portrait
from game.text import set_up as text
from game.text.acey_deucey.rules import PRESETS, SWITCHES
from game.text.characters import CHARACTERS
from game.web.views.set_up.draft import form_page, real_dice, targets


def render(view: FormView) -> Markup:
    match = targets(text.POINTS_TO_WIN, TARGETS, view.target), tag("small", text.POINTS_EXPLAINED)
    return form_page(
        view.title,
        view.start,
        _players(view),
        controls.card(text.MATCH, match, real_dice(view.real_dice), symbol="trophy"),
        controls.card(text.RULES, rules_fields(view.rules), symbol="book"),
    )


def _players(view: FormView) -> Markup:
    mine, theirs = view.seats

    def option(level: str, face: Content, title: Content, line: str) -> Markup:
        radio = controls.radio("level-1", level, theirs.level)
        return tag("label.choice.opponent", face, controls.told(title, line), radio)

    computers = (
        option(
            level, portrait(level), (one.name, " ", controls.chip(one.level, "brass")), one.style
        )
        for level, one in CHARACTERS.items()
    )
    beside = option("", icon("people"), *text.SOMEONE_HERE)
    sides = {"": text.YOURSELF} | {level: one.level for level, one in CHARACTERS.items()}
    names = (
        controls.field(
            label,
            f"name-{n}",
            seat.name,
            placeholder=text.player(n + 1),
            aria_invalid="true" if n == view.refused else None,
        )
        for n, (label, seat) in enumerate(((text.YOUR_NAME, mine), (text.THEIR_NAME, theirs)))
        if not seat.level
    )
    return controls.card(
        text.OPPONENT,
        tag("fieldset", computers, beside, aria_label=text.OPPONENT),
        controls.entry(*text.FAR_AWAY, link(page="invite"), icon("send")),
        names,
        controls.disclosure(
            text.WATCH,
            controls.select(text.YOUR_SIDE, "level-0", sides, mine.level),
            is_open=bool(mine.level),
        ),
        symbol="people",
    )


def rules_fields(chosen: str) -> Markup:
    rules = Rules.parse(chosen)
    switches = (
        controls.switch(title, name, name in rules.switches, line)
        for name, (title, line) in SWITCHES.items()
    )
    return join(
        controls.choices(text.PRESET, "preset", PRESETS, rules.preset or ""),
        controls.disclosure(text.HOUSE_RULES, switches, is_open=not rules.preset),
    )
