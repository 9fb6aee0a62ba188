from game.app.distant.listing import FriendRow, ListingView
from game.art import controls
from game.art.icons import icon
from game.art.markup import Markup
from game.text import distant as text


def render(view: ListingView) -> Markup:
    return controls.card(text.YOUR_FRIENDS, controls.rows(map(_entry, view.rows)), symbol="people")


def _entry(row: FriendRow) -> Markup:
    call = controls.chip(row.call, "good") if row.call else None
    return controls.entry(row.title, row.detail, row.href, icon("person"), call)
