#!/usr/bin/env python3
"""Writes resources/sounds/*.wav. Each sound is a few decaying sine waves."""

import math
import struct
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 22_050
ATTACK_SECONDS = 0.001
DECAYS_TO_SILENCE = 8


class Tone(NamedTuple):
    start_seconds: float
    hertz: float
    decay_seconds: float
    loudness: float


SOUNDS = {
    "move": [Tone(0, 210, 0.022, 0.16), Tone(0, 570, 0.010, 0.07), Tone(0, 1310, 0.004, 0.03)],
    "capture": [Tone(0, 760, 0.008, 0.09), Tone(0.035, 170, 0.028, 0.18), Tone(0.035, 490, 0.012, 0.07)],
    "check": [Tone(0, 210, 0.022, 0.14), Tone(0.01, 880, 0.07, 0.06)],
    "game-over": [Tone(0, 523, 0.10, 0.07), Tone(0.11, 659, 0.10, 0.07), Tone(0.22, 784, 0.16, 0.07)],
    "low-time": [Tone(0, 988, 0.04, 0.08), Tone(0.16, 988, 0.04, 0.08)],
    "star": [Tone(0, 1319, 0.04, 0.06), Tone(0.06, 1976, 0.07, 0.05)],
    "right": [Tone(0, 659, 0.06, 0.07), Tone(0.09, 988, 0.10, 0.07)],
    "wrong": [Tone(0, 262, 0.05, 0.08), Tone(0.10, 220, 0.07, 0.08)],
}


def level_of(tone: Tone, seconds: float) -> float:
    age = seconds - tone.start_seconds
    if age < 0:
        return 0
    envelope = min(1, age / ATTACK_SECONDS) * math.exp(-age / tone.decay_seconds)
    return tone.loudness * envelope * math.sin(math.tau * tone.hertz * age)


def write(path: Path, tones: list[Tone]) -> None:
    seconds = max(tone.start_seconds + DECAYS_TO_SILENCE * tone.decay_seconds for tone in tones)
    levels = [sum(level_of(tone, index / RATE) for tone in tones) for index in range(int(seconds * RATE))]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(b"".join(struct.pack("<h", round(32_767 * level)) for level in levels))


if __name__ == "__main__":
    for name, sound in SOUNDS.items():
        write(Path(__file__).parent / "sounds" / f"{name}.wav", sound)
