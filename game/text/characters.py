"""The computer's four levels as shipmates."""

from typing import NamedTuple


class Character(NamedTuple):
    name: str
    level: str
    style: str


CHARACTERS = {
    "beginner": Character("Swabbie", "Beginner", "Hits whatever he can and never looks back."),
    "casual": Character("Bosun", "Casual", "Knows the basics, but trusts old habits."),
    "strong": Character("Chief", "Strong", "Builds walls, and seldom leaves you a free shot."),
    "expert": Character("Skipper", "Expert", "Weighs your every reply before he moves."),
}
CREW = "Bosun Cookie Sparks Chips Gunner Skipper Doc Purser Pilot Yeoman Swabbie Chief".split()
