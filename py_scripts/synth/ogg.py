"""Encodes Ogg Vorbis, with the same bytes for the same sound."""

import io
import struct
import zlib

import numpy as np
import soundfile

from py_scripts.synth.filters import highpass
from py_scripts.synth.mastering import peak
from py_scripts.synth.samples import RATE, Samples

BLOCK = 16_384  # libsndfile can overflow its stack on one large write
SERIAL_AT, CHECKSUM_AT, SEGMENTS_AT = 14, 22, 26  # offsets in a page's header
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
CUTS = range(0, 128, 16)  # samples by which a loop may be turned
CLEAN_SEAM = -66.0  # dB


def encode(sound: Samples, quality: float) -> bytes:
    """`quality` is Vorbis's own, from 0 to 10."""
    stream = io.BytesIO()
    with soundfile.SoundFile(
        stream, "w", RATE, 1, "VORBIS", format="OGG", compression_level=1 - quality / 10
    ) as file:
        for start in range(0, len(sound), BLOCK):
            file.write(sound[start : start + BLOCK])
    return b"".join(with_fixed_serial(page) for page in pages(stream.getvalue()))


def decode(data: bytes) -> Samples:
    sound: Samples = soundfile.read(io.BytesIO(data))[0]
    return sound


def encode_loop(loop: Samples, quality: float) -> bytes:
    """Vorbis's errors at the two ends are unrelated, and can meet in a faint tick.

    Their size depends on where the loop is cut, so this tries a few places close together.
    """
    tries = []
    for cut in CUTS:
        turned = np.roll(loop, cut)
        data = encode(turned, quality)
        tick = tick_at_seam(decode(data) - turned)
        if tick <= CLEAN_SEAM:
            return data
        tries.append((tick, data))
    return min(tries)[1]


def tick_at_seam(loop: Samples) -> float:
    """The peak of the treble, in dB, just where the end joins the start."""
    joint = highpass(np.concatenate([loop[-1000:], loop[:1000]]), 4000)
    return peak(joint[996:1008])


def pages(data: bytes) -> list[bytes]:
    found = []
    start = 0
    while start < len(data):
        table = start + SEGMENTS_AT + 1
        body = table + data[start + SEGMENTS_AT]
        end = body + sum(data[table:body])
        found.append(data[start:end])
        start = end
    return found


def with_fixed_serial(page: bytes) -> bytes:
    """libsndfile draws a stream's serial number from the clock."""
    fixed = bytearray(page)
    struct.pack_into("<I", fixed, SERIAL_AT, 1)
    struct.pack_into("<I", fixed, CHECKSUM_AT, 0)
    struct.pack_into("<I", fixed, CHECKSUM_AT, checksum(bytes(fixed)))
    return bytes(fixed)


def checksum(page: bytes) -> int:
    """Ogg's CRC is zlib's with the bits in the other order, and without its inversions."""
    mirrored = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int(f"{mirrored:032b}"[::-1], 2)
