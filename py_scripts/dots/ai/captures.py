"""Boxes on offer. Taking one never hurts, except at the last chance of a double-deal."""

from typing import NamedTuple

from py_scripts.dots.ai.strands import CHAIN_DEAL, LOOP_DEAL
from py_scripts.dots.rules.grid import Box, Grid, Line, Lines


class Offer(NamedTuple):
    """`take` closes a box. `deal` hands back the last `boxes`, to keep control."""

    take: Line
    deal: Line | None = None
    boxes: int = 0


def next_offer(grid: Grid, drawn: Lines) -> Offer | None:
    """What to capture next. It has a `deal` only when nothing else is left to take."""
    offers = [_offer(grid, drawn, box) for box in grid.boxes if grid.sides_drawn(drawn, box) == 3]
    if not offers:
        return None
    # The cheapest double-deal is kept for last.
    first = min(offers, key=lambda offer: (offer.deal is not None, -offer.boxes))
    is_last = all(offer.deal == first.deal for offer in offers)
    return first if is_last else Offer(first.take)


def _offer(grid: Grid, drawn: Lines, box: Box) -> Offer:
    lines = [grid.free_side(drawn, box)]
    onward = grid.across(lines[0], box)
    while onward is not None and grid.sides_drawn(drawn, onward) == 2 and len(lines) < LOOP_DEAL:
        lines.append(grid.free_side(drawn | 1 << lines[-1], onward))
        onward = grid.across(lines[-1], onward)
    is_loop = onward is not None and grid.sides_drawn(drawn, onward) == 3
    boxes = len(lines) + is_loop
    if boxes == (LOOP_DEAL if is_loop else CHAIN_DEAL):
        return Offer(lines[0], lines[1], boxes)
    return Offer(lines[0])


def take_all(grid: Grid, drawn: Lines) -> tuple[int, Lines]:
    """How many boxes are on offer, and the lines once they are all taken."""
    taken = 0
    for start in grid.boxes:
        box: Box | None = start
        while box is not None and grid.sides_drawn(drawn, box) == 3:
            line = grid.free_side(drawn, box)
            taken += len(grid.closed_by(drawn, line))
            drawn |= 1 << line
            box = grid.across(line, box)
    return taken, drawn
