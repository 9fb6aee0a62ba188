"""The colours and emblems that tell players apart."""

from game.art.markup import Markup

_PALE, _DARK = "#fff", "#17130e"

# Each with the ink that shows on it. Neighbours in this order differ even to colour-blind eyes.
COLOURS = {
    "red": ("#b8352b", _PALE),
    "sky": ("#8fd3f0", _DARK),
    "purple": ("#7443ad", _PALE),
    "orange": ("#f29440", _DARK),
    "blue": ("#2360b5", _PALE),
    "lime": ("#b9dc5a", _DARK),
    "plum": ("#a1236a", _PALE),
    "white": ("#f4efe0", _DARK),
    "navy": ("#1c2c52", _PALE),
    "pink": ("#f5a8c8", _DARK),
    "brown": ("#7a4a28", _PALE),
    "yellow": ("#f5d547", _DARK),
}
EMBLEMS = {
    "anchor": "M12 3a2.6 2.6 0 0 0-1.2 4.9V9H8v2h2.8v6.5C9 17 7.7 16 7.2 14.5H9L5.5 11 3.5 14.5h1.3"
    "C5.5 18 8.5 20 12 21c3.5-1 6.5-3 7.2-6.5h1.3l-2-3.5-3.5 3.5h1.8c-.5 1.5-1.8 2.5-3.6 3"
    "V11H16V9h-2.8V7.9A2.6 2.6 0 0 0 12 3z",
    "star": "m12 3 2.6 5.8 6.2.6-4.7 4.2 1.4 6.2-5.5-3.2-5.5 3.2 1.4-6.2-4.7-4.2 6.2-.6z",
    "fish": "M3 7.5 7 11c4-6 11-5 14.5 1C18 18 11 19 7 13l-4 3.5zM16.5 10a1.2 1.2 0 1 0 .1 0z",
    "boat": "M11 3v11H5zM12.5 5.5 19 14h-6.5zM3.5 15.5h17L17 20H7z",
    "bell": "M12 3.5c-7 1-4 10-7.5 12.5v1h15v-1C16 13.5 19 4.5 12 3.5zM9.5 18h5c0 3.5-5 3.5-5 0z",
    "heart": "M12 20C-1 11 6 1.5 12 8c6-6.5 13 3 0 12z",
    "moon": "M12 3.5a8.5 8.5 0 1 0 8.3 10.3A7 7 0 0 1 12 3.5z",
    "crown": "M3.5 7.5 8.5 11 12 4.5l3.5 6.5 5-3.5-2 10.5h-13z",
    "bolt": "M14.5 2.5 5.5 13.5H11l-1.5 8 9-11H13z",
    "buoy": "M12 4a8 8 0 1 0 .1 0zM12 8.2a3.8 3.8 0 1 0 .1 0z",
    "flag": "M6 4h2v1h12l-3 4.5 3 4.5H8v6.5H6z",
    "gem": "M7.5 5.5h9l4.5 5L12 21 3 10.5z",
}


def emblem(name: str, colour: str) -> Markup:
    ground, ink = COLOURS[colour]
    return Markup(
        f'<svg class="emblem" viewBox="-2 -2 28 28" style="background:{ground}" aria-hidden="true">'
        f'<path d="{EMBLEMS[name]}" fill="{ink}" fill-rule="evenodd"/></svg>'
    )
