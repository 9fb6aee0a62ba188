"""Sounds and vibration."""

import asyncio
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.app.settings import Settings
from game.web.platform.files import fetch_buffer

BUZZES = {"roll": [8], "hit": [30], "bonus": [15, 40, 15], "win": [20, 50, 20, 50, 60]}
SOUNDS = (*BUZZES, "move")


class Speaker:
    def __init__(self) -> None:
        self.is_allowed = False  # Browsers permit neither sound nor vibration before a tap.
        self._can_buzz = hasattr(window.navigator, "vibrate") and window.top == window.self
        self._context: Any = None
        self._clips: dict[str, Any] = {}
        self._warming: asyncio.Future[None] | None = None

    def warm_up(self) -> None:
        """Opening the speaker holds the page up for several frames, so the first roll must not."""
        if not self._warming and hasattr(window, "AudioContext"):
            self._warming = asyncio.ensure_future(self._load())

    async def _load(self) -> None:
        await asyncio.sleep(0.25)  # The table is painted first.
        self._context = window.AudioContext.new()
        for name in SOUNDS:
            with suppress(JsException):
                if data := await fetch_buffer(f"{name}.wav"):
                    self._clips[name] = await self._context.decodeAudioData(data)

    def play(self, name: str, delay: float, settings: Settings) -> None:
        if self.is_allowed and settings.sound and name in self._clips:
            context = self._context
            if context.state != "running":
                context.resume()
            source = context.createBufferSource()
            source.buffer = self._clips[name]
            source.connect(context.destination)
            source.start(context.currentTime + delay)
        if self.is_allowed and self._can_buzz and settings.haptics and name in BUZZES:
            window.navigator.vibrate(to_js(BUZZES[name]))
