"""The felt: a scene's picture, and its pieces over it, painted once a frame while they move."""

from collections.abc import Sequence
from functools import partial
from time import perf_counter
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from game.app.chores import Chores
from game.app.screen import View
from game.app.settings import Settings
from game.art import pieces
from game.art.markup import tag
from game.art.motion import Motion
from game.art.shapes import Spot
from game.web.platform import dom
from game.web.platform.speaker import Speaker
from game.web.table.canvas import Canvas, data_address
from game.web.table.hotspots import Hotspots
from game.web.views import mirror
from game.web.views.scene import Cue, Drawing, Layout, Scene

UPRIGHT_FROM = 1.35  # The window's height over its width.
SMALLEST = 120


class Stage:
    def __init__(self) -> None:
        self.view: View | None = None
        self.scene: Scene | None = None
        self.lead = ""  # The hotspot that a keyboard should be taken to.
        self.held_at: Spot | None = None
        self.hotspots, self.speaker = Hotspots(), Speaker()
        self.calm = window.matchMedia("(prefers-reduced-motion: reduce)")
        self.dark = window.matchMedia("(prefers-color-scheme: dark)")
        self._settings, self._slowness = Settings(), 1.0
        self._layout: Layout | None = None
        self._motion, self._drawing = Motion(), Drawing()
        self._canvas = Canvas(on_ready=self._ask_for_frame)
        self._layer, self._thrown, self._players = map(dom.Rows, ("layer", "thrown", "players"))
        self._picture_due = self._frame_due = False
        self._on_frame = create_proxy(self._paint)
        self._next_frame = window.requestAnimationFrame

    @property
    def busy_for(self) -> float:
        return max(self._motion.ends - perf_counter(), 0)

    def clear(self) -> None:
        self.view = self.scene = self.held_at = None
        dom.element("flash").replaceChildren()

    def show(self, view: View | None, settings: Settings, chores: Chores) -> None:
        is_new = not self.scene or type(view) is not type(self.view)
        is_restyled, is_changed = settings != self._settings, view != self.view
        self.view, self._settings = view, settings
        if is_new:
            self.scene = None
        if is_new or is_restyled:
            self.fit()
        if is_changed and not is_new:
            self.draw()
            chores.add(self._surround)
            if self._drawing.sounds:
                chores.add(partial(self._play, self._drawing.sounds))

    def fit(self) -> None:
        """Lay the scene out again if its room or its style has changed."""
        self._slowness = 0 if self.calm.matches else self._settings.pace
        if self.view is None:
            return
        if self._settings.sound:
            self.speaker.warm_up()
        layout = self._measure()
        if self.scene and layout == self._layout:
            return
        self._layout, self.scene = layout, mirror(type(self.view)).Scene(layout, self.view)
        self._canvas.resize(layout.width, layout.height, window.devicePixelRatio)
        self._motion.stop()
        self._picture_due = True  # Made with the next frame: reading SVG holds the page up.
        self.draw()
        self._surround()
        self.fit()  # The players' plates may have taken room from the felt.

    def _measure(self) -> Layout:
        felt, settings = dom.element("felt"), self._settings
        device_theme = "dark" if self.dark.matches else "light"
        return Layout(
            max(felt.clientWidth, SMALLEST),
            max(felt.clientHeight, SMALLEST),
            window.innerHeight > UPRIGHT_FROM * window.innerWidth,
            device_theme if settings.theme == "auto" else settings.theme,
            settings.home == "left",
            float(window.getComputedStyle(dom.root).fontSize.removesuffix("px")) / 16,
        )

    def draw(self) -> None:
        assert self.scene
        had_sprites = bool(self._drawing.sprites)
        drawing = self._drawing = self.scene.draw(self.view, self.held_at)
        now, slowness = perf_counter(), self._slowness
        self._motion.go(drawing.sprites, drawing.journeys, now, slowness)
        self._thrown.show(drawing.thrown)
        if drawing.call_out and self._settings.pace:
            words, delay = drawing.call_out
            style = f"animation-delay:{delay * slowness:.2f}s"
            dom.element("flash").innerHTML = tag("b", words, style=style)
        if drawing.sprites or had_sprites or self._picture_due:
            self._ask_for_frame()

    def _surround(self) -> None:
        assert self.scene
        layer, players, hotspots, self.lead = self.scene.surroundings(self.view)
        self._layer.show(layer)
        self._players.show(players)
        self.hotspots.show(hotspots)

    def repaint(self) -> None:
        """A phone may drop a hidden page's pixels, and say nothing."""
        self._canvas.paint_afresh()

    def _ask_for_frame(self) -> None:
        if not self._frame_due:
            self._frame_due = True
            self._next_frame(self._on_frame)

    def _paint(self, _: Any) -> None:
        self._frame_due = False
        if not (self.scene and self._layout):
            return
        if self._picture_due:
            self._picture_due = False
            whole = pieces.svg(*self._layout[:2], self.scene.picture())
            dom.element("picture").src = data_address(whole)
        now = perf_counter()
        self._canvas.paint(self._motion.frame(now), self._drawing.arrows)
        if now < self._motion.ends:
            self._ask_for_frame()

    def _play(self, sounds: Sequence[Cue]) -> None:
        for name, delay in () if document.hidden else sounds:
            self.speaker.play(name, delay * self._slowness, self._settings)
