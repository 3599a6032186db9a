"""Writes a game's music as the app would arrange it, from the rendered files, to a sound file."""

import argparse
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from py_scripts.core.arranger import CUES, Arranger, Clip, read_cues
from py_scripts.synth.filters import fast_size
from py_scripts.synth.ogg import decode
from py_scripts.synth.samples import RATE, Samples, count


def arrange(folder: Path, seconds: float, intensities: Sequence[float], seed: int = 0) -> Samples:
    """The intensity passes evenly through the given values."""
    cues = read_cues((folder / CUES).read_text())
    packed, arranger = decode((folder / "music.ogg").read_bytes()), Arranger(cues, seed)
    unpacked = cache(lambda clip: unpack(packed, clip))
    stops = np.linspace(0, seconds, len(intensities))
    whole = np.zeros(count(seconds))
    for time in np.arange(0, seconds, cues.bar_seconds):
        for clip in arranger.next_bar(float(np.interp(time, stops, intensities))).values():
            stretch = whole[count(time) :][: len(unpacked(clip))]
            stretch += unpacked(clip)[: len(stretch)]
    return whole


def unpack(packed: Samples, clip: Clip) -> Samples:
    """A clip at its true speed."""
    stored = packed[count(clip.start) :][: count(clip.seconds / clip.speed)]
    size = fast_size(len(stored))
    slowed = np.fft.irfft(np.fft.rfft(stored, size), size * clip.speed)
    return slowed[: len(stored) * clip.speed] * clip.speed


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m py_scripts.synth.preview", description=__doc__)
    parser.add_argument("folder", type=Path, help="such as assets/sounds/dots")
    parser.add_argument("file", type=Path, help="such as dots.wav")
    parser.add_argument("--intensity", type=float, nargs="+", default=[0.4], help="from 0 to 1")
    parser.add_argument("--minutes", type=int, choices=range(1, 31), default=5, metavar="1-30")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if not (given.folder / CUES).exists():
        parser.error(f"{given.folder} holds no layered music")
    sound = arrange(given.folder, 60 * given.minutes, given.intensity, given.seed)
    soundfile.write(given.file, sound, RATE, format="WAV")


if __name__ == "__main__":
    main()
