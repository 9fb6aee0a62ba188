"""Sounds and vibration."""

from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from game.web import commands, settings
from game.web.networks import fetch_asset

BUZZES = {"roll": [8], "move": [], "hit": [30], "bonus": [15, 40, 15], "win": [20, 50, 20, 50, 60]}


class _Speaker:
    def __init__(self) -> None:
        self.allowed = False
        self.context: Any = None
        self.clips: dict[str, Any] = {}

    async def play(self, name: str, delay: float) -> None:
        self.context = self.context or window.AudioContext.new()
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


def play(name: str, delay: float = 0) -> None:
    if not _speaker.allowed:
        return
    if settings.chosen["sound"] and hasattr(window, "AudioContext"):
        commands.start(_speaker.play(name, delay * settings.motion()))
    buzzes = settings.chosen["haptics"] and BUZZES[name]
    if buzzes and hasattr(window.navigator, "vibrate") and window.top == window.self:
        window.navigator.vibrate(to_js(BUZZES[name]))
