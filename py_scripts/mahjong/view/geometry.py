"""Where stones stand in the scene, and which one a finger means. A stone is one unit wide."""

from collections.abc import Collection, Iterable

from py_scripts.mahjong.rules.table import Place

Point = tuple[float, float, float]

# scenes/mahjong/place.gdshaderinc has the same three.
DEPTH, THICKNESS = 1.28, 0.4
LEAN = 0.26  # stacks lean left by this much of their height, which shows their right sides

REACH = 0.16  # how far a free stone's hit area goes past its edge
RIM = 0.14
HARMLESS_STEP, HIGHEST_STEP = 1, 4  # in layers


def base_of(place: Place) -> Point:
    height = place.z * THICKNESS
    return (place.x + 1) / 2 - LEAN * height, height, (place.y + 1) / 2 * DEPTH


def top_of(place: Place) -> Point:
    x, y, z = base_of(place)
    return x - LEAN * THICKNESS, y + THICKNESS, z


def bounds(places: Iterable[Place], rise: float) -> tuple[Point, Point]:
    """The ground that the stones hide. A height of 1 shows `rise` further up the table."""
    tops = [top_of(place) for place in places]
    across, down = [x for x, _, _ in tops], [z - y * rise for _, y, z in tops]
    wide, deep = 0.5 + RIM, DEPTH / 2 + RIM
    right = max(x + LEAN * y for x, y, _ in tops)
    return (min(across) - wide, 0, min(down) - deep), (
        right + wide,
        0,
        max(z for *_, z in tops) + deep,
    )


def meeting_point(first: Place, second: Place, places: Iterable[Place]) -> Point:
    """Where two matched stones fly together: between them, and above all of the others."""
    (x1, _, z1), (x2, _, z2) = base_of(first), base_of(second)
    return (x1 + x2) / 2, (max(place.z for place in places) + 1) * THICKNESS, (z1 + z2) / 2


def overhangs(
    places: Collection[Place], harmless: int = HARMLESS_STEP
) -> dict[Place, tuple[int, int]]:
    """For each stone that taller stacks lean over, their lead in layers to its right and front."""
    tops = {(x, y): z for x, y, z in sorted(places)}
    found: dict[Place, tuple[int, int]] = {}
    top = tops.get
    for (x, y), z in tops.items():
        # This runs after every match, so the neighbours are written out.
        across, down = x + 2, y + 2
        right = max(top((across, y - 1), 0), top((across, y), 0), top((across, y + 1), 0))
        right = max(right, top((across, down), 0)) - z
        front = max(top((x - 1, down), 0), top((x, down), 0), top((x + 1, down), 0)) - z
        if max(right, front) > harmless:
            found[Place(x, y, z)] = _step(right), _step(front)
    return found


def _step(layers: int) -> int:
    return min(max(0, layers), HIGHEST_STEP)


def pick(
    x: float, z: float, rise: float, stones: Iterable[Place], free: Collection[Place]
) -> Place | None:
    """The stone that shows at a point of the ground, unless a free one is within reach instead."""
    near = {place: gap for place in stones if (gap := _gap(x, z, rise, place)) <= REACH}
    under = [place for place, gap in near.items() if gap <= 0]
    seen = max(under, key=lambda place: (place.z, place.y, place.x), default=None)
    if seen in free:
        return seen
    within_reach = [place for place in near if place in free]
    return max(within_reach, key=lambda place: (place.z, -near[place]), default=seen)


def _gap(x: float, z: float, rise: float, place: Place) -> float:
    """From the point to the stone's outline, sides included."""
    across, height, down = base_of(place)
    side, front = LEAN * THICKNESS / 2, rise * THICKNESS / 2
    return max(
        abs(x - across + side) - side - 0.5,
        abs(z - down + height * rise + front) - front - DEPTH / 2,
    )
