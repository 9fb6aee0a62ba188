from game.app.address import link
from game.app.home import HomeView
from game.art import controls
from game.art.icons import icon
from game.art.markup import Markup, tag
from game.catalogue import GAMES
from game.text import home as text
from game.web import views

ICONS = {
    "invite": "people",
    "lessons": "lesson",
    "puzzles": "puzzle",
    "analyse": "search",
    "history": "history",
    "open": "folder",
    "settings": "settings",
    "embed": "code",
}


def render(view: HomeView) -> Markup:
    first, ampersand, second = text.NAME
    title = tag("h1", first, " ", tag("i", ampersand), " ", second, tabindex=-1)
    unfinished = dict(view.unfinished)
    games = (_game(name, game.title, unfinished.get(name, "")) for name, game in GAMES.items())
    tiles = (
        tag("a", icon(ICONS[page]), label, href=link(page=page))
        for page, label in text.PAGES.items()
    )
    offline = (tag(f"span.{state}", words) for state, words in text.OFFLINE.items())
    return tag(
        "main.page.home",
        tag("header.bar.wood", title, tag("p", text.TAGLINE)),
        tag(
            "div.content",
            tag("div.card.banner", views.render(view.learning)),
            views.render(view.awaited),
            tag("div.columns", games, id="games"),
            controls.columns(map(views.render, view.sections)) if view.sections else None,
            tag("nav.tiles", tiles, id="more", aria_label=text.MORE),
            tag("p", offline, id="offline", role="status"),
        ),
    )


def _game(name: str, title: str, unfinished: str) -> Markup:
    new = link(page="new", game=name)
    starts = [controls.link(text.PLAY, new, "primary", aria_label=text.play(title))]
    if unfinished:
        starts = [
            controls.link(text.CONTINUE, unfinished, "primary", aria_label=text.resume(title)),
            controls.link(text.NEW, new, aria_label=text.new(title)),
        ]
    learn = controls.link(text.LEARN, f"{name}.html", aria_label=text.learn(title))
    return tag(
        "section.card.game",
        tag("div.art"),
        controls.stack(
            tag("div", tag("h2", title), tag("p", text.GAMES[name])),
            controls.actions(starts, learn),
        ),
        id=f"card-{name}",
    )
