"""Wood, felt and brass, as SVG."""

from game.art.markup import Markup, join, tag
from game.art.shapes import Box

_FELT = {"light": ("#2a8068", "#165244"), "dark": ("#1b5c4e", "#0c332c")}
_WOOD = {"light": ("#8a5429", "#5a3117"), "dark": ("#5e381c", "#341c0d")}


def _grain(name: str, frequency: str, size: int, strength: float) -> str:
    # Noise is costly to draw, so it is one small tile, repeated.
    return (
        f'<filter id="{name}-noise" x="0" y="0" width="1" height="1"><feTurbulence '
        f'type="fractalNoise" baseFrequency="{frequency}" numOctaves="2" stitchTiles="stitch"/>'
        f'<feColorMatrix values="{"0 " * 15}{strength} 0 0 0 {-strength / 3:.2f}"/>'
        f'</filter><pattern id="{name}" width="{size}" height="{size}" patternUnits='
        f'"userSpaceOnUse"><rect width="{size}" height="{size}" filter="url(#{name}-noise)"/>'
        "</pattern>"
    )


def materials(theme: str, upright: bool) -> Markup:
    (lit, shaded), (pale, deep) = _FELT[theme], _WOOD[theme]
    return Markup(
        f'<defs><radialGradient id="felt" r=".8"><stop stop-color="{lit}"/>'
        f'<stop offset="1" stop-color="{shaded}"/></radialGradient>'
        f'<linearGradient id="wood" x2=".4" y2="1"><stop stop-color="{pale}"/>'
        f'<stop offset="1" stop-color="{deep}"/></linearGradient>'
        '<linearGradient id="brass" x2="1" y2="1"><stop stop-color="#f6dc93"/>'
        '<stop offset=".5" stop-color="#b9892f"/><stop offset="1" stop-color="#e2bd63"/>'
        f"</linearGradient>{_grain('nap', '.9', 64, 0.42)}"
        f"{_grain('grain', '.32 .016' if upright else '.016 .32', 128, 0.95)}</defs>"
    )


def rectangle(box: Box, radius: float, fill: str = "none", **paint: str | float) -> Markup:
    return tag("rect", **box._asdict(), rx=radius, fill=fill, **paint)


def wood(box: Box, radius: float) -> Markup:
    return join(
        rectangle(box, radius, "url(#wood)"),
        rectangle(box, radius, "url(#grain)"),
        rectangle(box.inset(1), radius, stroke="#ffe2b0", stroke_opacity=0.28),
    )


def felt(box: Box, radius: float, *printed: Markup) -> Markup:
    """Cloth sunk into the wood, with whatever is printed on it."""
    return join(
        rectangle(box, radius, "url(#felt)"),
        printed,
        rectangle(box, radius, "url(#nap)"),
        (
            rectangle(box.inset(width / 2), radius, stroke="#000", stroke_width=width, opacity=0.12)
            for width in (3, 6, 10)
        ),
        rectangle(box, radius, stroke="#d9b45f", stroke_opacity=0.6),
    )
