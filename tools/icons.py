"""Redraws the icons and a link's preview from the game's own art: `python -m tools.icons`."""

from base64 import b64encode

from game.acey_deucey import Position
from game.art.board import Board
from game.art.markup import tag
from game.art.materials import materials
from game.art.pieces import drawn, svg
from game.art.shapes import Sprite
from game.site.app_files import FROM_NPM
from game.site.sources import ASSETS, node_modules
from game.text import site
from tools.browser import chromium

SIZES = {"apple-180": 180, "icon-192": 192, "icon-512": 512}
# A maskable icon may be cut down to the circle of its middle 80%, so the dice stay inside that.
DICE = drawn([Sprite("dark-2", 316, 302, 168, 0.28), Sprite("light-1", 200, 212, 180, -0.22)])
ICON = svg(
    512, 512, materials("light", False), tag("path", d="M0 0H512V512H0", fill="url(#felt)"), DICE
)


def preview() -> str:
    """What a pasted link shows. Some apps cut it down to its middle, so that holds the name."""
    board = Board(1200, 630)
    position = Position.parse("wait:2,22:2,13:3,9:2,6:3,4:2,3/wait:3,24:2,20,18:2,15:2,14,10:4")
    dice = [Sprite("light-1", 522, 396, 132, -0.2), Sprite("light-2", 682, 404, 132, 0.25)]
    package, path = FROM_NPM["fraunces.woff2"]
    font = b64encode((node_modules() / package / path).read_bytes()).decode()
    name = "font:700 76px Fraunces;text-anchor:middle;fill:#fdf6e3"
    return svg(
        1200,
        630,
        tag("style", f"@font-face{{font-family:Fraunces;src:url(data:font/woff2;base64,{font})}}"),
        tag("rect", width=1200, height=630, fill="#3d2311"),
        board.picture("light"),
        drawn(dict(board.checkers(position)).values()),
        tag("rect", x=290, y=170, width=620, height=136, rx=24, fill="#14203a", stroke="#ecc264"),
        tag("text", site.NAME, x=600, y=264, style=name),
        drawn(dice),
    )


def main() -> None:
    folder = ASSETS / "icons"
    (folder / "icon.svg").write_text(svg(110, 110, drawn([Sprite("light-1", 55, 53, 100)])))
    with chromium() as browser:
        for name, size in SIZES.items():
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f"<body style='margin:0;zoom:{size / 512}'>{ICON}")
            page.screenshot(path=folder / f"{name}.png")
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.set_content(f"<body style='margin:0'>{preview()}")
        page.screenshot(path=ASSETS / "preview.jpg", quality=85)


if __name__ == "__main__":
    main()
