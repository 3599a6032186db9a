"""Shares out the board's part of the screen between the tray, the rival and the track.

Lengths are as the camera sees them, in box widths, from the first dot: X to the right, Y down.
"""

from typing import NamedTuple

RIM, SKIRT = 0.42, 0.22  # the frame round the outer dots, and its side that shows below
RIVAL_SHARE, TALLEST_RIVAL = 0.2, 190  # of the area's height; in pixels
RIVAL_SHAPE = 0.7  # its width for a height of 1
TRACK_PIXELS, SMALLEST_ORNAMENT = 40, 44  # in pixels
WORTH_MOVING = 1.12  # upright, the rival moves aside only for a tray so much larger


class Spot(NamedTuple):
    """Where something stands, and how tall it may be."""

    x: float = 0
    y: float = 0
    height: float = 0


class Layout(NamedTuple):
    corners: tuple[float, float, float, float]  # left, top, right and bottom of all that must show
    rival: Spot
    ornaments: tuple[Spot, Spot]
    track: Spot
    track_width: float


def arrange(
    cols: int, rows: int, area: tuple[float, float], has_rival: bool, has_track: bool
) -> Layout:
    """The rival sits above the tray, or beside it where that leaves the tray larger."""
    wide, high = max(1, area[0]), max(1, area[1])
    left, top, right, bottom = -RIM, -RIM, cols + RIM, rows + RIM + SKIRT
    track = min(TRACK_PIXELS, high / 10) * has_track
    least = min(RIVAL_SHARE * high, TALLEST_RIVAL) * has_rival
    above = min(wide / (right - left), (high - track - least) / (bottom - top))
    beside = min((wide - least * RIVAL_SHAPE) / (right - left), (high - track) / (bottom - top))
    is_beside = beside >= above * (1 if wide > high else WORTH_MOVING)
    scale = beside if is_beside else above
    if is_beside:
        spare = (wide - scale * (right - left)) / RIVAL_SHAPE
        tall = min(spare / (1 if has_rival else 2), TALLEST_RIVAL, rows * scale / 2.2) / scale
        column = tall * RIVAL_SHAPE
        rival = Spot(right + column / 2, rows / 2 + tall * 0.35, tall * has_rival)
        other = rival.x if has_rival else left - column / 2
        small = _if_large(min(tall * 0.8, rows * 0.24), scale)
        ornaments = Spot(rival.x, top + small, small), Spot(other, bottom - small * 0.3, small)
        right += column * has_rival
    else:
        spare = high - track - scale * (bottom - top)
        tall = min(spare / (1 if has_rival else 2), TALLEST_RIVAL) / scale
        rival = Spot(cols / 2, top - tall * 0.16, tall * has_rival)
        small = _if_large(min(tall * 0.8, (right - left) * 0.3), scale)
        second = rival.y - 0.06 * tall if has_rival else bottom + small * 0.8
        first = Spot(left + small * 0.5, rival.y - 0.06 * tall, small)
        ornaments = first, Spot(right - small * 0.5, second, small)
        top -= rival.height
    end = cols + RIM if wide > high else right  # upright, the track may run under the rival too
    below = Spot((left + end) / 2, bottom + track / scale / 2, track / scale)
    return Layout((left, top, right, bottom + below.height), rival, ornaments, below, end - left)


def _if_large(height: float, scale: float) -> float:
    return height if height * scale >= SMALLEST_ORNAMENT else 0
