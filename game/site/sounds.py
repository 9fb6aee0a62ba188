"""The game's sounds, synthesised: knocks of wood, and a small bell."""

import io
import struct
import wave
from collections.abc import Iterable
from math import exp, sin, tau
from random import Random

RATE = 22_050
WOOD, BELL = (1, 1.58, 2.31), (1, 2, 3.01)

# A note is its start, pitch, loudness, seconds to fade, and overtones.
Note = tuple[float, float, float, float, tuple[float, ...]]
SOUNDS: dict[str, list[Note]] = {
    "roll": [
        (start, pitch, 0.2 - start / 3, 0.007, WOOD)
        for start, pitch in (
            (0, 1900),
            (0.04, 1500),
            (0.11, 2100),
            (0.19, 1400),
            (0.25, 1750),
            (0.33, 1600),
        )
    ],
    "move": [(0, 620, 0.22, 0.012, WOOD)],
    "hit": [(0, 980, 0.26, 0.012, WOOD), (0.05, 240, 0.3, 0.035, WOOD)],
    "bonus": [(0, 1175, 0.1, 0.16, BELL), (0.17, 1175, 0.1, 0.18, BELL)],
    "win": [(0.12 * n, pitch, 0.09, 0.2, BELL) for n, pitch in enumerate((523, 659, 784, 1047))],
}


def synthesise(notes: Iterable[Note]) -> bytes:
    samples: list[float] = []
    noise = Random(0)
    for start, pitch, loudness, fade, overtones in notes:
        first, length = int(start * RATE), int(5 * fade * RATE)
        samples += [0] * (first + length - len(samples))
        for n in range(length):
            time = n / RATE
            tone = sum(sin(tau * pitch * ratio * time) / ratio**2 for ratio in overtones)
            click = noise.uniform(-1, 1) * exp(-time / 0.002)
            samples[first + n] += loudness * (tone + click) * exp(-time / fade)
    file = io.BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((1, 2, RATE, 0, "NONE", ""))
        out.writeframes(struct.pack(f"<{len(samples)}h", *(int(s * 32767) for s in samples)))
    return file.getvalue()
