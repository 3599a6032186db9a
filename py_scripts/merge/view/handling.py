"""What a finger on the board means: a tap, a drag to a neighbour, or the use of a chosen tool.

Cells are found by where tiles belong and not by where they are drawn, so a tap during an
animation does what it would have done after it.
"""

from __future__ import annotations

from math import copysign
from typing import TYPE_CHECKING

from godot import Vector2

from py_scripts.merge.rules.grid import Cell
from py_scripts.merge.rules.moves import Power, hammer, swap, tap
from py_scripts.merge.view.table import GOLD
from py_scripts.merge.view.tiles import MIDDLE_HEIGHT, Spot, spot_of

if TYPE_CHECKING:
    from py_scripts.merge.view.view import MergeView

# In cells. A tap that slips is still a tap, and never spends a swap.
SLIP, FAR_ENOUGH = 0.12, 0.5
EDGE_REACH = 0.15  # a touch on the rim is on the tile beside it
OVERSHOOT = 1.0  # a drag that ends further off the board is given up


class Handling:
    def __init__(self, view: MergeView) -> None:
        self.view = view
        self.tool: Power | None = None  # the hammer or the swap, waiting for a tile
        self.picked: Cell | None = None  # the first tile of a swap made by taps
        self._held: Cell | None = None
        self._grip: Spot = (0, 0)
        self._farthest = 0.0

    def take_up(self, tool: Power | None) -> None:
        self.tool, self.picked, self._held = tool, None, None

    def hover(self, at: Vector2) -> None:
        self._light(self._cell_at(self._spot(at)))

    def press(self, at: Vector2) -> None:
        self._grip, self._farthest = self._spot(at), 0.0
        self._held = self._cell_at(self._grip) if self.view.is_waiting else None
        self._light(self._held)

    def drag(self, to: Vector2) -> None:
        if self._held is None:
            return
        neighbour, pull = self._pull(self._held, to)
        self._farthest = max(self._farthest, pull)
        if self._farthest < SLIP or self.tool == "hammer":
            return
        state, (row, col) = self.view.state, self._held
        move = state.drag(self._held, neighbour)
        is_legal = not state.refusal(move)
        way = min(pull, 1.0) if is_legal else min(pull * 0.3, 0.15)
        spot = row + (neighbour[0] - row) * way, col + (neighbour[1] - col) * way
        is_swap = is_legal and move.action == "swap"
        self.view.table.hold(self._held, spot, neighbour if is_swap else None)

    def release(self, at: Vector2) -> None:
        cell = self._held
        self.cancel()
        if cell is None:
            return
        neighbour, pull = self._pull(cell, at)
        if max(pull, self._farthest) < FAR_ENOUGH:
            self._tap(cell)
        elif pull >= FAR_ENOUGH and self.tool != "hammer" and self._is_on_board(neighbour, at):
            self.view.attempt(self.view.state.drag(cell, neighbour))

    def cancel(self) -> None:
        self._held = None
        self.view.table.let_go()
        self.view.table.light(())

    def _tap(self, cell: Cell) -> None:
        if self.tool != "swap":
            self.view.attempt(hammer(cell) if self.tool else tap(cell))
        elif self.picked and not self.view.state.refusal(swap(self.picked, cell)):
            self.view.attempt(swap(self.picked, cell))
        else:
            self.picked = None if cell == self.picked else cell
            table = self.view.table
            marked = table.marks if cell in table.marks else [cell]  # a hint's pair stays
            table.mark(dict.fromkeys(marked, GOLD) if self.picked else {})
            self.view.sound("click")

    def _light(self, cell: Cell | None) -> None:
        """The tiles that a tap here would act on."""
        if cell is None or not self.view.is_waiting:
            self.view.table.light(())
        elif self.tool:
            self.view.table.light([cell])
        else:
            cluster = self.view.state.cluster(cell)
            self.view.table.light(cluster if len(cluster) > 1 else ())

    def _pull(self, cell: Cell, to: Vector2) -> tuple[Cell, float]:
        """The neighbour that the finger has moved towards, and by how many cells."""
        row, col = self._spot(to)
        down, across = row - self._grip[0], col - self._grip[1]
        if abs(across) > abs(down):
            return (cell[0], cell[1] + int(copysign(1, across))), abs(across)
        return (cell[0] + int(copysign(1, down)), cell[1]), abs(down)

    def _is_on_board(self, neighbour: Cell, finger: Vector2) -> bool:
        is_near = self._cell_at(self._spot(finger), OVERSHOOT) is not None
        return is_near and neighbour in self.view.state.grid.index_of

    def _spot(self, pixel: Vector2) -> Spot:
        return spot_of(self.view.camera.to_board(pixel, MIDDLE_HEIGHT))

    def _cell_at(self, spot: Spot, reach: float = EDGE_REACH) -> Cell | None:
        last = self.view.state.grid.size - 1
        if min(spot) < -0.5 - reach or max(spot) > last + 0.5 + reach:
            return None
        row, col = (min(max(0, round(part)), last) for part in spot)
        return row, col
