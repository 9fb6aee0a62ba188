from game.app.study.plays import Words
from game.art.markup import Markup, join, tag


def render(words: Words) -> Markup:
    """The board shows the moves, so only a screen reader has them spelt out."""
    return tag("span.words", tag("span.unseen", words.moves, " "), words.reasons)


def unbroken(notation: str) -> Markup:
    """Lines may break between moves, but not at a hyphen within one."""
    return join(
        (tag("span.whole", word) if "-" in word else word, " ") for word in notation.split()
    )
