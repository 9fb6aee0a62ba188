"""What a game's scene gives the stage. The mirror of a scene's view model has a `Scene` class."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from game.app.intents import Intent
from game.art.markup import Markup
from game.art.motion import Leg
from game.art.shapes import Arrow, Box, Spot, Sprite


class Layout(NamedTuple):
    width: float
    height: float
    upright: bool  # It follows the window, not the felt, so that no panel turns the board.
    theme: str
    home_left: bool
    text_scale: float  # 1 for the usual 16 px.


class Hotspot(NamedTuple):
    """A real, labelled button over part of the felt, for pointers, keys and screen readers."""

    id: str
    intent: Intent
    box: Box
    label: str
    is_tab_stop: bool


class Cue(NamedTuple):
    """A sound's name, or words to call out, and the seconds until it is due."""

    what: str
    delay: float = 0


class Drawing(NamedTuple):
    """What moves, and so must be in the first frame after a tap."""

    sprites: Mapping[Hashable, Sprite] = {}
    journeys: Mapping[Hashable, Sequence[Leg]] = {}
    arrows: Sequence[Arrow] = ()
    thrown: Sequence[Markup] = ()  # Elements that the style sheet moves.
    sounds: Sequence[Cue] = ()
    call_out: Cue | None = None


class Surroundings(NamedTuple):
    """What may follow a frame later. Only the elements that change are touched."""

    layer: Sequence[Markup] = ()  # Over the canvas.
    players: Sequence[Markup] = ()  # Above the felt.
    hotspots: Sequence[Hotspot] = ()
    lead: str = ""  # The hotspot that a keyboard should be taken to.


class Scene(Protocol):
    def __init__(self, layout: Layout, view: Any) -> None:
        """Made afresh for each screen and each layout."""

    def picture(self) -> Markup:
        """SVG for what lies under everything."""

    def draw(self, view: Any, held_at: Spot | None) -> Drawing:
        """`held_at` is where a drag has got to."""

    def surroundings(self, view: Any) -> Surroundings: ...

    def grip(self, view: Any, spot: Spot) -> Intent | None:
        """What a drag that begins here asks for."""

    def release(self, view: Any, spot: Spot | None) -> Intent | None:
        """What a drag that ends here, or is broken off, asks for."""
