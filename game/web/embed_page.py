"""The page on which an author builds an embed, sees it live, and copies one line of HTML."""

import re

from pyscript import document

from game.art.markup import Markup, tag
from game.catalogue import GAMES
from game.core.errors import IllegalError, InvalidError, quoted
from game.core.words import sentence
from game.web import dialog, dom
from game.web.address import THEMES, Address
from game.web.commands import command
from game.web.sharing import copyable

SMALLEST, LARGEST = {"width": 320, "height": 300}, 2000
TYPED = {
    "width": ("Width", "320", ""),
    "height": ("Height", "300", ""),
    "position": ("Position (optional)", "", "wait:13,22,21/wait:15"),
    "roll": ("Next rolls (optional)", "", "1-2,6-5"),
    "rules": ("Rules (optional)", "", "navy"),
}


@command
def embed_page() -> None:
    lists = {
        "game": {name: game.title for name, game in GAMES.items()},
        "mode": {"turn": "One turn", "game": "A whole game"},
        "theme": {theme: theme.title() for theme in THEMES},
    }
    dialog.show(
        "Embed a game in your page",
        tag(
            "div.columns",
            tag(
                "div",
                (
                    dialog.field(n.title(), dialog.select(n, options, "", data_change="preview"))
                    for n, options in lists.items()
                ),
                (
                    dialog.field(
                        label,
                        tag(
                            "input",
                            name=name,
                            value=value,
                            placeholder=example,
                            data_change="preview",
                        ),
                    )
                    for name, (label, value, example) in TYPED.items()
                ),
            ),
            tag("div", copyable("One line of HTML", "snippet", "", 5), tag("div", id="preview")),
        ),
        actions=dom.button(".primary", "Copy the HTML", do="copy snippet"),
        wide=True,
    )
    preview()


@command
def preview() -> None:
    try:
        frame, problem = _frame(dialog.form()), ""
    except (InvalidError, IllegalError) as error:
        frame, problem = Markup(""), sentence(str(error))
    document.getElementById("snippet").value = str.__str__(frame)
    dialog.fill("preview", frame)
    dialog.complain(problem)


def _frame(form: dict[str, str]) -> Markup:
    size = {name: form[name].strip().lower().removesuffix("px").strip() for name in SMALLEST}
    for name, value in size.items():
        if not (re.fullmatch("[0-9]{1,4}", value) and SMALLEST[name] <= int(value) <= LARGEST):
            raise InvalidError(
                f"the {name} is {SMALLEST[name]} to {LARGEST} pixels, not {quoted(value)}"
            )
    typed = Address(embed="1", **{name: text for name, text in form.items() if name not in size})
    address = Address.parse(str(typed._replace(theme=typed.theme.replace("auto", ""))))
    address.session()
    title = f"Play {'one turn of ' * bool(address.mode)}{GAMES[address.game].title}"
    source = dom.page_address() + str(address)
    return tag(
        "iframe", src=source, title=title, **size, loading="lazy", style="border:0;max-width:100%"
    )
