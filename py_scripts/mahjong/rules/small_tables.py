"""Makes small, symmetrical tables on which half of every stone or more is in plain sight.

Challenges are made from these, so the results must never change.
"""

from collections.abc import Sequence

from py_scripts.core.rng import Rng
from py_scripts.mahjong.rules.table import Place

WIDEST, MOST_ROWS = 6, 6  # in stones
HALVES = ((0, 1), (2, 3), (0, 2), (1, 3))  # of Place.quarters: back, front, left and right
RAISING_TRIES = 12


def small_table(ground: int, raised: int, rng: Rng) -> list[Place]:
    """`ground` stones in centred rows, and `raised` more across them, in a level file's order."""
    while True:
        places = _ground(ground, rng)
        for _ in range(RAISING_TRIES * bool(raised)):
            more = places + _raised_run(rng, max(place.y for place in places))
            if len(more) <= ground + raised and _is_sound(more):
                places = more
        if len(places) == ground + raised:
            left = min(place.x for place in places)
            moved = [place._replace(x=place.x - left) for place in places]
            return sorted(moved, key=lambda place: (place.z, place.y, place.x % 2, place.x))


def is_in_sight(places: Sequence[Place]) -> bool:
    """Whether every stone has a half that no higher stone lies on."""
    heights = {cell: it.z for it in sorted(places, key=lambda it: it.z) for cell in it.quarters}
    bare = ([heights[cell] == place.z for cell in place.quarters] for place in places)
    return all(any(quarters[a] and quarters[b] for a, b in HALVES) for quarters in bare)


def _ground(stones: int, rng: Rng) -> list[Place]:
    while True:
        widths: list[int] = []
        while sum(widths) < stones:
            widths.append(max(2 + rng.below(WIDEST - 1), 2 + rng.below(WIDEST - 1)))
        if sum(widths) == stones and 2 <= len(widths) <= MOST_ROWS:
            return [place for row, width in enumerate(widths) for place in _row(width, 2 * row, 0)]


def _row(width: int, y: int, z: int) -> list[Place]:
    return [Place(WIDEST - width + 2 * step, y, z) for step in range(width)]


def _raised_run(rng: Rng, last_y: int) -> list[Place]:
    """A centred row, or only its two ends."""
    row = _row(1 + rng.below(WIDEST - 1), rng.below(last_y + 1), 1)
    return row if len(row) < 3 or rng.below(2) else [row[0], row[-1]]


def _is_sound(places: Sequence[Place]) -> bool:
    """Each raised stone lies wholly on others, and overlaps none of its own layer."""
    ground, raised = ([cell for it in places if it.z == z for cell in it.quarters] for z in (0, 1))
    return len(set(raised)) == len(raised) and set(raised) <= set(ground) and is_in_sight(places)
