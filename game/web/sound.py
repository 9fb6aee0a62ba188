"""Sounds and vibration."""

import asyncio
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from game.web import commands, settings
from game.web.networks import fetch_asset

BUZZES = {"roll": [8], "move": [], "hit": [30], "bonus": [15, 40, 15], "win": [20, 50, 20, 50, 60]}
_HAS_AUDIO = hasattr(window, "AudioContext")
_HAS_HAPTICS = hasattr(window.navigator, "vibrate") and window.top == window.self


class _Speaker:
    def __init__(self) -> None:
        self.allowed = False
        self.context: Any = None
        self.clips: dict[str, Any] = {}

    def switch_on(self) -> None:
        self.context = self.context or window.AudioContext.new()

    async def play(self, name: str, delay: float) -> None:
        self.switch_on()
        if self.context.state != "running":
            self.context.resume()
        due = self.context.currentTime + delay
        if name not in self.clips and (data := await fetch_asset(f"{name}.wav")):
            self.clips[name] = await self.context.decodeAudioData(data)
        if name in self.clips and self.context.state == "running":
            source = self.context.createBufferSource()
            source.buffer = self.clips[name]
            source.connect(self.context.destination)
            source.start(due)


_speaker = _Speaker()


def allow() -> bool:
    """Browsers permit neither sound nor vibration before a tap. True for the first one."""
    first, _speaker.allowed = not _speaker.allowed, True
    return first


def _is_on() -> bool:
    return _HAS_AUDIO and bool(settings.chosen["sound"])


async def warm_up() -> None:
    """Opening the speaker holds the page up for several frames, so the first roll must not."""
    await asyncio.sleep(0.25)  # The table is painted first.
    if _is_on():
        _speaker.switch_on()


def play(name: str, delay: float = 0) -> None:
    if not _speaker.allowed:
        return
    if _is_on():
        commands.start(_speaker.play(name, delay * settings.motion()))
    if _HAS_HAPTICS and settings.chosen["haptics"] and BUZZES[name]:
        window.navigator.vibrate(to_js(BUZZES[name]))
