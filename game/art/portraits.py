"""A face for each of the computer's levels, as SVG on a 100-unit square."""

from game.art.markup import Markup

_NAVY, _WHITE, _GOLD, _DARK = "#1c2c52", "#fbf6e8", "#e3b34c", "#2a1c14"


def _shape(colour: str, path: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def _line(colour: str, path: str, width: float = 2) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _bust(sky: str, coat: str, skin: str, shade: str, hair: str = "") -> str:
    return (
        _shape(sky, "M0 0h100v100H0z")
        + hair
        + _shape(coat, "M10 100c2-19 18-23 40-23s38 4 40 23z")
        + _shape(shade, "M41 68h18v11l-9 9-9-9zM29 47a5 6 0 1 0 .1 0M71 47a5 6 0 1 0 .1 0")
        + _shape(skin, "M29 44c0-27 42-27 42 0v9c0 30-42 30-42 0z")
        + _line(_DARK, "M41 51v1.5M59 51v1.5", 4.4)
        + _line(shade, "M47 59q3 3 6 0", 2.4)
    )


_FACES = {
    "beginner": _bust("#5fa3c4", _WHITE, "#f6cda8", "#dfa57c")
    + _shape(_NAVY, "M24 82l14-4 12 12 12-12 14 4-26 18z")
    + _shape("#c8622a", "M28 48V33h44v15l-5-9-7 3-4-4-8 4-5-4-9 2z")
    + _shape("#ddd5c0", "M33 24c2-17 28-20 34-4z")
    + _shape(_WHITE, "M21 24q29-9 55-6l-4 17q-22-3-44 4z")
    + _shape("#8a2f24", "M41 64h18c-2 10-16 10-18 0z")
    + _shape("#fff", "M42 64h16l-1 3H43z")
    + _line("#cf7d4c", "M35 58v.1M38 60v.1M34 61v.1M65 58v.1M62 60v.1M66 61v.1", 1.6),
    "casual": _bust("#2a8068", _WHITE, "#e2ac7e", "#c2854f")
    + _line(_NAVY, "M24 85h15M61 85h15M16 92h68M12 99h76", 3.5)
    + _shape("#b8352b", "M28 34c0-28 44-28 44 0z")
    + _shape("#8f241c", "M26 32q24-7 48 0v9q-24-7-48 0z")
    + _line("#4a2c18", "M36 46q5-3 9-1M55 45q4-2 9 1", 2.8)
    + _line("#8a2f24", "M45 69q5 3 10 0")
    + _shape("#4a2c18", "M50 62c-7-4-11 4-18-1 1 9 13 8 18 4 5 4 17 5 18-4-7 5-11-3-18 1z")
    + _line(_GOLD, "M73 58a3 3 0 1 0 .1 0", 1.6),
    "strong": _bust(
        "#b9573c",
        "#c9ae78",
        "#a86f48",
        "#875331",
        _shape(_DARK, "M25 36h50c9 36-4 36-25 36S16 72 25 36z"),
    )
    + _shape("#e6d2a2", "M40 76l10 12-11 6-7-14zM60 76 50 88l11 6 7-14z")
    + _shape(_DARK, "M28 52V33h44v19c-3-8-7-11-13-13-10 4-26 0-31 13z")
    + _shape("#c9ae78", "M26 38l3-16 23-9 20 8 2 15q-25-6-48 2z")
    + _line("#9c814c", "M28 33q22-3 44-9", 1.6)
    + _line(_GOLD, "M62 25v8M58 30q4 6 8 0", 1.8)
    + _line(_DARK, "M36 47l9-.5M55 45.5q5-3 9 0")
    + _line("#5e1c18", "M43 66q8 5 15-1", 2.6),
    "expert": _bust("#d9b45f", _NAVY, "#eebf9a", "#d1966c")
    + _line(_GOLD, "M19 88l12-5M21 93l12-5M81 88l-12-5M79 93l-12-5", 2.4)
    + _shape(
        "#f1eee6",
        "M28 48c3 11 7 14 13 13q9-2 18 0c6 1 10-2 13-13 6 26-10 40-22 41-12-1-28-15-22-41z",
    )
    + _line("#c4bfb2", "M37 68q8 1 13-4 5 5 13 4", 1.6)
    + _line("#8a2f24", "M46 70q4 2 8 0")
    + _line("#fff", "M35 46l10 1M55 47l10-1", 3.4)
    + _shape(_WHITE, "M28 31C4 17 34 10 50 10s46 7 22 21z")
    + _shape(_NAVY, "M28 28h44v8H28z")
    + _shape("#0d1226", "M26 36h48c-6 9-42 9-48 0z")
    + _line(_GOLD, "M29 35h42M50 17v11M45 24q5 7 10 0M47 20h6"),
}


def portrait(level: str) -> Markup:
    return Markup(
        '<svg class="portrait" viewBox="0 0 100 100" stroke-linecap="round" aria-hidden="true">'
        f"{_FACES[level]}</svg>"
    )
