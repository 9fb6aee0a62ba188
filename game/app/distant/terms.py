"""What two friends are to play, in words."""

from game.acey_deucey import Rules
from game.app.distant.wire import Terms
from game.text import distant as text


def terms_in_words(terms: Terms) -> tuple[tuple[str, str], ...]:
    return tuple(text.terms(Rules.parse(terms.rules), terms.target, bool(terms.start)))
