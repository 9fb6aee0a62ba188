"""The site's pages: the app's own, and an article for each game."""

import json
import tomllib
from html import escape

from game.app.home import HomeView
from game.art.markup import Markup, join, tag
from game.catalogue import GAMES
from game.site import articles
from game.site.sources import ASSETS, PROJECT, filled
from game.text import site, starting
from game.web.views import render
from game.web.views.empty_table import empty_table

TEMPLATES = ASSETS / "pages"


def pages(names: dict[str, str], site_address: str) -> dict[str, str]:
    """`names` fills the templates. A link's preview needs `site_address` to find its picture."""

    def head(title: str, description: str) -> str:
        about = {
            "title": title,
            "description": description,
            "name": site.NAME,
            "picture": f"{site_address}preview.jpg",
            "picture_text": site.PICTURE,
        }
        values = {name: escape(value) for name, value in about.items()}
        return filled(TEMPLATES / "head.html", names | values).strip()

    parts = {
        "head": head(site.NAME, site.DESCRIPTION),
        "config": escape(json.dumps(tomllib.loads(filled(PROJECT / "pyscript.toml", names)))),
        "home": render(HomeView()),
        "loading": _loading(),
        "table": empty_table(),
    }
    made = {"index.html": filled(PROJECT / "index.html", names | parts)}
    for name, game in GAMES.items():
        parts = {
            "head": head(site.article_title(game.title), site.ARTICLES[name]),
            "game": name,
            "title": game.title,
            "body": articles.fill(filled(TEMPLATES / f"{name}.html", names)),
        }
        made[f"{name}.html"] = filled(TEMPLATES / "article.html", names | parts)
    return made


def _loading() -> Markup:
    """What the page shows until Python runs, or if it cannot."""
    states = (tag("span", starting.TAP_TO_PLAY), tag("span", starting.LOADING))
    new_tab = tag("a", starting.NEW_TAB, href="", target="_blank")  # A frame may forbid scripts.
    return join(
        tag(
            "section",
            tag("p", id="poster-question"),
            tag("div", id="poster-picture", aria_hidden="true"),
            tag("button", states, id="poster-tap"),
            tag("a", starting.PLAY_AT, id="poster-link", href="./", target="_blank"),
            id="poster",
        ),
        tag("progress", id="progress", aria_label=starting.LOADING, value=0),
        tag(
            "section.card.empty",
            tag("h2", starting.CANNOT_START),
            tag("noscript", tag("p", starting.NO_JAVASCRIPT), tag("p", new_tab)),
            tag("p", starting.NO_SCRIPT, id="failure-text"),
            tag("div", tag("button", starting.TRY_AGAIN, id="try-again"), id="failure-action"),
            id="failure",
            role="alert",
        ),
    )
