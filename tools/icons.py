"""Redraws assets/icons from the game's own art: `python -m tools.icons`."""

from game.art.markup import tag
from game.art.materials import materials
from game.art.pieces import drawn, svg
from game.art.shapes import Sprite
from game.site.sources import ASSETS
from tools.browser import chromium

SIZES = {"apple-180": 180, "icon-192": 192, "icon-512": 512}
# A maskable icon may be cut down to the circle of its middle 80%, so the dice stay inside that.
DICE = drawn([Sprite("dark-2", 316, 302, 168, 0.28), Sprite("light-1", 200, 212, 180, -0.22)])
ICON = svg(
    512, 512, materials("light", False), tag("path", d="M0 0H512V512H0", fill="url(#felt)"), DICE
)


def main() -> None:
    folder = ASSETS / "icons"
    (folder / "icon.svg").write_text(svg(110, 110, drawn([Sprite("light-1", 55, 53, 100)])))
    with chromium() as browser:
        for name, size in SIZES.items():
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f"<body style='margin:0;zoom:{size / 512}'>{ICON}")
            page.screenshot(path=folder / f"{name}.png")


if __name__ == "__main__":
    main()
