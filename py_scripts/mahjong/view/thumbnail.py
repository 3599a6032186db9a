"""A layout as a small picture: one stamp for each stone, from grey below to gold on top."""

from functools import cache
from math import hypot

from py_scripts.mahjong.rules.layouts import Layout

HALF_WIDE, HALF_DEEP = 8, 10  # pixels
LEAN, LIFT = 1, 2  # pixels a layer
STAMP = 2 * HALF_WIDE + 3, 2 * HALF_DEEP + 4
LAYER_COLORS = (
    (172, 152, 172),
    (226, 214, 218),
    (255, 252, 244),
    (255, 226, 140),
    (255, 192, 62),
)
EDGE = 52, 10, 26

Stamp = tuple[int, int, int]  # left, top and layer


def stamps(layout: Layout) -> tuple[tuple[int, int], list[Stamp]]:
    """The picture's size, and its stamps in the order of drawing."""
    spots = [(x * HALF_WIDE - z * LEAN, y * HALF_DEEP - z * LIFT, z) for x, y, z in layout.places]
    across, down, _ = zip(*spots, strict=True)
    left, top = min(across), min(down)
    size = max(across) - left + STAMP[0], max(down) - top + STAMP[1]
    return size, [(x - left, y - top, min(z, len(LAYER_COLORS) - 1)) for x, y, z in spots]


@cache
def stamp_pixels(layer: int) -> bytes:
    """RGBA: a round stone on its dark side."""
    pixels = bytearray()
    for y in range(STAMP[1]):
        for x in range(STAMP[0]):
            face, side = _cover(x, y, 0.6), max(_cover(x, y, 0), 0.6 * _cover(x - 2, y - 3, 0))
            shades = zip(EDGE, LAYER_COLORS[layer], strict=True)
            pixels += bytes(round(dark + (pale - dark) * face) for dark, pale in shades)
            pixels.append(round(255 * side))
    return bytes(pixels)


def _cover(x: int, y: int, inset: float, radius: float = 4) -> float:
    past = abs(x + 0.5 - HALF_WIDE) - HALF_WIDE, abs(y + 0.5 - HALF_DEEP) - HALF_DEEP
    outside = hypot(max(0, past[0] + radius), max(0, past[1] + radius)) - radius + inset
    return min(1.0, max(0.0, 0.5 - outside))
