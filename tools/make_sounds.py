"""Synthesises the sounds in feltwise_resources/sounds. Run it after changing one."""

import wave
from collections.abc import Iterable
from math import exp, pi, sin, tau
from pathlib import Path
from random import Random

import numpy as np

RATE = 22_050
Sound = list[float]


def struck(seconds: float, partials: dict[float, float], decay: float) -> Sound:
    """Something that rings at these frequencies and loudnesses, and dies away."""
    times = (sample / RATE for sample in range(int(seconds * RATE)))
    return [
        min(1, t * 2_000)
        * exp(-decay * t)
        * sum(a * sin(tau * hz * t) for hz, a in partials.items())
        for t in times
    ]


def swish(seconds: float, brightness: float, loudness: float) -> Sound:
    """Card on cloth: filtered noise that swells quickly and fades."""
    noise, level, sound = Random(1), 0.0, []
    length = int(seconds * RATE)
    for sample in range(length):
        level += brightness * (noise.uniform(-1, 1) - level)
        sound.append(level * loudness * sin(pi * (sample / length) ** 0.45) ** 3)
    return sound


def mixed(parts: Iterable[tuple[float, Sound]]) -> Sound:
    """Each part starts at its own time."""
    sound: Sound = []
    for seconds, part in parts:
        start = int(seconds * RATE)
        sound += [0.0] * (start + len(part) - len(sound))
        for offset, value in enumerate(part):
            sound[start + offset] += value
    return sound


def clinks(count: int, gap: float) -> Sound:
    luck = Random(count)
    pitches = [luck.uniform(2_600, 3_400) for _ in range(count)]
    return mixed(
        (
            gap * index * luck.uniform(0.85, 1.15),
            struck(0.07, {hz: 0.2, hz * 1.6: 0.14, hz * 2.3: 0.08}, 95),
        )
        for index, hz in enumerate(pitches)
    )


def bell(hz: float) -> Sound:
    return struck(0.55, {hz: 0.2, hz * 2: 0.04, hz * 3: 0.015}, 10)


def sounds() -> dict[str, Sound]:
    card, knock = swish(0.09, 0.55, 0.5), struck(0.09, {150: 0.4, 310: 0.2, 720: 0.06}, 60)
    return {
        "card": card,
        "deal": mixed((0.09 * index, card) for index in range(6)),
        "fold": swish(0.2, 0.2, 0.5),
        "check": mixed([(0, knock), (0.12, knock)]),
        "chips": clinks(3, 0.045),
        "pot": clinks(9, 0.04),
        "hurry": struck(0.16, {1_175: 0.26, 2_350: 0.06}, 28),
        "level": mixed(
            (0.22 * index + 1.1 * again, struck(1.1, {hz: 0.36, hz * 2: 0.1, hz * 3: 0.04}, 4.5))
            for again in range(2)
            for index, hz in enumerate((659.3, 830.6, 987.8))
        ),
        "turn": mixed([(0, bell(659.3)), (0.11, bell(880))]),
    }


if __name__ == "__main__":
    for name, sound in sounds().items():
        path = (
            Path(__file__).parents[1]
            / "resources"
            / "feltwise_resources"
            / "sounds"
            / f"{name}.wav"
        )
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.array([round(value * 32_767) for value in sound], "<i2").tobytes())
