from game.app.address import link as address
from game.app.learning.mistakes import MistakesView
from game.art.controls import empty, link, page
from game.art.markup import Markup, tag
from game.text.learning import puzzles as text


def render(view: MistakesView) -> Markup:
    play = link(text.PLAY, address(page="new", game="acey-deucey"), "primary")
    if view.games is None:
        content = empty("search", text.SEARCHING)
    elif view.games:
        content = empty("trophy", text.NONE_LEFT, tag("p", text.none_left(view.games)), play)
    else:
        content = empty("board", text.NO_GAMES, tag("p", text.NO_GAMES_DETAIL), play)
    return page(text.MISTAKES, content, back=address(page="puzzles"), narrow=True)
