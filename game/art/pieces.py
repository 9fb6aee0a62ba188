"""Checkers, dice and markers, each drawn once as SVG around the origin, 100 units across."""

from collections.abc import Collection, Iterable

from game.art.markup import Content, Markup, tag
from game.art.shapes import Sprite

CELL = 1.3  # A piece's picture is this much wider than the piece, for its shadow.
IVORY, BRASS, RED, INK = "#f8f0dc", "#ecc264", "#b8352b", "#1d1a17"
SIDES = ("light", "dark")

_PIPS = ("4", "26", "246", "0268", "02468", "023568")  # Cells of a 3 by 3 grid.
_STAR = "M0-19 4.5-6.1 18.1-5.9 7.2 2.3 11.2 15.4 0 7.6-11.2 15.4-7.2 2.3-18.1-5.9-4.5-6.1Z"
_SIGHTS = "M0-50A50 50 0 1 1-.1-50M0-50V-30M0 50V30M-50 0H-30M50 0H30"
_ANCHOR = "M0-11V19M-8-5H8M-16 6Q-13 19 0 19T16 6M0-11a4 4 0 1 1 .1 0"

PAINTS = Markup(
    '<radialGradient id="light" cx=".36" cy=".28" r=".85"><stop stop-color="#fffdf6"/>'
    '<stop offset=".6" stop-color="#f3e7ca"/><stop offset="1" stop-color="#cdb98e"/>'
    '</radialGradient><radialGradient id="dark" cx=".36" cy=".28" r=".85">'
    '<stop stop-color="#41609f"/><stop offset=".55" stop-color="#1f3262"/>'
    '<stop offset="1" stop-color="#0d1630"/></radialGradient>'
    '<radialGradient id="shadow"><stop offset=".7" stop-opacity=".55"/>'
    '<stop offset="1" stop-opacity="0"/></radialGradient>'
    '<radialGradient id="glow"><stop offset=".72" stop-color="#ffd873"/>'
    '<stop offset="1" stop-color="#ffd873" stop-opacity="0"/></radialGradient>'
)
_EDGES = {"light": ("#8d7848", "#a58d58"), "dark": ("#070c1c", "#c7cfe6")}


def _checker(side: str) -> str:
    edge, line = _EDGES[side]
    emblem = (
        f'<path d="{_STAR}" fill="{line}" stroke="none"/>'
        if side == "light"
        else f'<path d="{_ANCHOR}" stroke-width="4" stroke-linecap="round"/>'
    )
    return f'{_blank(side, edge, line)}<g fill="none" stroke="{line}" opacity=".8">{emblem}</g>'


def _blank(side: str, edge: str, line: str) -> str:
    return (
        f'<circle cy="6" r="58" fill="url(#shadow)"/><circle cy="3" r="48" fill="{edge}"/>'
        f'<circle cy="-1" r="46" fill="url(#{side})" stroke="{line}" stroke-width="5"/>'
        f'<circle r="34" fill="none" stroke="{line}" stroke-width="2" opacity=".55"/>'
        '<path d="M-36-20A41 41 0 0 1 12-40" fill="none" stroke="#fff" stroke-width="3" '
        'stroke-linecap="round" opacity=".45"/>'
    )


def _pips(face: int) -> str:
    return "".join(
        f'<circle cx="{int(cell) % 3 * 25 - 25}" cy="{int(cell) // 3 * 24 - 27}" '
        f'r="{14 if face == 1 else 9}"/>'
        for cell in _PIPS[face - 1]
    )


def _die(side: str, face: int) -> str:
    edge, line = _EDGES[side]
    colour = IVORY if side == "dark" else RED if face == 1 else INK
    return (
        '<rect x="-53" y="-44" width="106" height="103" rx="26" opacity=".13"/>'
        '<rect x="-50" y="-44" width="100" height="99" rx="23" opacity=".22"/>'
        f'<rect x="-48" y="-46" width="96" height="96" rx="20" fill="{edge}"/>'
        f'<rect x="-48" y="-50" width="96" height="93" rx="20" fill="url(#{side})" '
        f'stroke="{line}" stroke-width="1.5"/><g fill="{colour}">{_pips(face)}</g>'
    )


def _cube() -> str:
    """A die seen from a corner, so that no face reads as a roll."""
    faces = (
        ("#fffdf6", "matrix(.43 .25 -.43 .25 0 -25)", 3),
        ("#eadcb9", "matrix(.43 .25 0 .5 -21.5 12.5)", 6),
        ("#cdb98e", "matrix(.43 -.25 0 .5 21.5 12.5)", 5),
    )
    outline = 'd="M0-50 43-25V25L0 50-43 25V-25Z" stroke-width="9" stroke-linejoin="round"'
    sides = "".join(
        f'<g transform="{pose}"><rect x="-50" y="-50" width="100" height="100" rx="16" '
        f'fill="{shade}"/><g fill="{INK}" opacity=".5">{_pips(face)}</g></g>'
        for shade, pose, face in faces
    )
    return (
        '<ellipse cy="34" rx="56" ry="28" fill="url(#shadow)"/>'
        f'<path {outline} fill="#dccb9f" stroke="#c2ad7c"/>{sides}'
    )


def _slab(side: str) -> str:
    return (
        f'<rect x="-46" y="-11" width="92" height="22" rx="7" fill="url(#{side})" '
        f'stroke="{_EDGES[side][1]}" stroke-width="2.5"/>'
    )


PIECES = {
    **{side: _checker(side) for side in SIDES},
    **{f"{side}-blank": _blank(side, *_EDGES[side]) for side in SIDES},
    **{f"{side}-slab": _slab(side) for side in SIDES},
    **{f"{side}-{face}": _die(side, face) for side in SIDES for face in range(1, 7)},
    "cube": _cube(),
    "badge": f'<circle r="46" fill="{INK}" stroke="{BRASS}" stroke-width="6"/>',
    "target": (
        f'<circle r="43" fill="#10231e" fill-opacity=".78" stroke="{INK}" stroke-width="13"/>'
        '<circle r="43" fill="none" stroke="#ffe08a" stroke-width="8" stroke-dasharray="19 8"/>'
    ),
    "sights": (
        f'<g fill="none"><path d="{_SIGHTS}" stroke="#fff" stroke-width="17"/>'
        f'<path d="{_SIGHTS}" stroke="#e02b1d" stroke-width="10"/></g>'
    ),
    "ready": (
        f'<circle r="50" fill="none" stroke="{INK}" stroke-width="19"/>'
        '<circle r="51" fill="none" stroke="#ffb81f" stroke-width="10"/>'
    ),
    "star": (
        f'<path fill="#ffd23f" stroke="{INK}" stroke-width="6" stroke-linejoin="round" '
        'd="M0-42 12-15 41-12 19 8 25 37 0 22-25 37-19 8-41-12-12-15Z"/>'
    ),
    "chosen": '<circle r="65" fill="url(#glow)"/>',
    "burst": '<circle r="48" fill="none" stroke="#fe8" stroke-width="9" stroke-dasharray="5 9"/>',
    "cross": (
        f'<circle r="46" fill="{RED}" stroke="#fff" stroke-width="8"/><path stroke="#fff" '
        'd="M-19-19 19 19M19-19-19 19" stroke-width="14" stroke-linecap="round"/>'
    ),
}


def label_style(sprite: Sprite) -> tuple[float, str]:
    """The size and colour of a sprite's label. With no piece, the size is the text's own."""
    size = sprite.size * (0.54 if sprite.art else 1)
    return size, INK if sprite.art.startswith("light") else IVORY


def svg(width: float, height: float, *content: Content, **attributes: str) -> Markup:
    return tag(
        "svg",
        *content,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=width,
        height=height,
        **attributes,
    )


def drawn(sprites: Iterable[Sprite]) -> Markup:
    """Sprites as SVG, as the canvas would draw them."""
    used: dict[str, Markup] = {}
    placed = []
    for sprite in sprites:
        art, x, y, size, angle, alpha, label = sprite
        if art:
            used[art] = tag("g", Markup(PIECES[art]), id=f"a-{art}")
            pose = f"translate({x:.1f} {y:.1f})scale({size / 100:.3f})rotate({angle * 57.3:.0f})"
            opacity = alpha if alpha < 1 else None
            placed.append(tag("use", href=f"#a-{art}", transform=pose, opacity=opacity))
        if label:
            text_size, colour = label_style(sprite)
            style = f"font:700 {text_size:.1f}px sans-serif;text-anchor:middle;fill:{colour}"
            placed.append(tag("text", label, x=x, y=y + text_size * 0.35, style=style))
    return tag("g", tag("defs", PAINTS, used.values()), placed)


def sheet(pieces: Collection[str] = PIECES) -> Markup:
    """Pieces in a row of square cells, for the canvas or a style sheet to cut from."""
    cell = 100 * CELL
    row = (Sprite(art, (n + 0.5) * cell, cell / 2, 100) for n, art in enumerate(pieces))
    return svg(cell * len(pieces), cell, drawn(row))


def small_die(face: int) -> Markup:
    """A flat die in the text's colour, for buttons."""
    pips = (
        tag("circle", cx=int(cell) % 3 * 6 + 6, cy=int(cell) // 3 * 6 + 6, r=2.1)
        for cell in _PIPS[face - 1]
    )
    outline = tag("rect", x=1, y=1, width=22, height=22, rx=5, fill="none", stroke="currentColor")
    return svg(24, 24, outline, pips, fill="currentColor", aria_hidden="true")
