"""A position with nothing to capture, collapsed to what decides its value.

A junction is a box with three or four free sides. A strand is a run of boxes with two free sides
each, between junctions or the rim. One with no box in it is a safe line. A ring is a strand that
comes back to where it began: to one junction, or to none, which makes it a loop.

For speed a strand is an integer: its length, the ring flag, and a bit for each junction it ends
at. Positions that differ only in where their chains lie are then equal.
"""

from py_scripts.dots.rules.grid import Box, Grid, Line, Lines

Strand = int
Junctions = int
Web = tuple[tuple[Strand, ...], Junctions, int]
"""The sorted strands, the junctions with four free sides, and the count of open boxes."""

LENGTH = 127
RING = 128
FIRST_JUNCTION = 256
ENDS = -FIRST_JUNCTION

LONG = 3
"""A strand this long can't be opened without allowing a double-deal."""
CHAIN_DEAL, LOOP_DEAL = 2, 4
"""The boxes that a double-deal hands back."""


def collapse(grid: Grid, drawn: Lines) -> tuple[Web, dict[Strand, list[Line]]]:
    """The web, and for each strand the best lines to open it with."""
    free_sides = [4 - grid.sides_drawn(drawn, box) for box in grid.boxes]
    strands: list[Strand] = []
    openings: dict[Strand, list[Line]] = {}
    seen: set[Line] = set()
    for line in grid.free(drawn):
        if line not in seen:
            strand, lines = _trace(grid, drawn, free_sides, line)
            seen.update(lines)
            strands.append(strand)
            # Two boxes are given by the line between them, which leaves no double-deal.
            openings.setdefault(strand, []).extend(lines[1:2] if len(lines) == 3 else lines)
    fours = sum(FIRST_JUNCTION << box for box in grid.boxes if free_sides[box] == 4)
    return (tuple(sorted(strands)), fours, len(free_sides) - free_sides.count(0)), openings


def _trace(
    grid: Grid, drawn: Lines, free_sides: list[int], first: Line
) -> tuple[Strand, list[Line]]:
    """The strand through a free line, and its lines in order."""
    lines, ends = [first], []
    for start in grid.beside[first]:
        lines.reverse()
        box: Box | None = start
        while box is not None and free_sides[box] == 2:
            onward = grid.free_side(drawn | 1 << lines[-1], box)
            if onward == first:
                return RING | len(lines), lines
            lines.append(onward)
            box = grid.across(onward, box)
        if box is not None:
            ends.append(FIRST_JUNCTION << box)
    is_ring = len(set(ends)) < len(ends)
    return sum(set(ends)) | RING * is_ring | len(lines) - 1, lines


def cut(web: Web, strand: Strand) -> Web:
    """What is left once a strand is opened and every box on offer is taken."""
    strands, fours, boxes = web
    rest = list(strands)
    rest.remove(strand)
    boxes -= strand & LENGTH
    ends = strand & ENDS
    if strand & RING and ends:
        if ends & fours:
            fours ^= ends
        else:  # the junction falls with its ring, and so does its one other strand
            stem = next(other for other in rest if other & ends)
            rest.remove(stem)
            boxes -= 1 + (stem & LENGTH)
            ends ^= stem & ENDS
    dissolving = ends & ~fours
    while dissolving:
        junction = dissolving & -dissolving
        dissolving ^= junction
        # Down to two free sides, the junction joins its strands into one.
        meeting = [other for other in rest if other & junction]
        joined = meeting[0] - junction + 1
        rest.remove(meeting[0])
        if not joined & RING:
            rest.remove(meeting[1])
            shared_end = joined & meeting[1] & ENDS
            joined += meeting[1] - junction
            if shared_end:
                joined += RING - shared_end
        rest.append(joined)
    rest.sort()
    return tuple(rest), fours & ~ends, boxes


def safe_count(web: Web) -> int:
    return sum(not strand & LENGTH for strand in web[0])


def gift(web: Web, strand: Strand) -> int:
    """How many boxes opening this strand puts on offer."""
    return web[2] - cut(web, strand)[2]
