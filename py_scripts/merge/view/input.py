"""What a finger on the board means: a tap, a drag to a neighbour, or the use of a chosen tool.

Cells are found by where tiles belong and not by where they are drawn, so a tap during an
animation does what it would have done after it.
"""

from collections.abc import Sequence
from math import copysign

from godot import Vector2, Vector3

from py_scripts.app.board.input import BoardInput, Stroke
from py_scripts.app.words import tr
from py_scripts.core.channel import Channel
from py_scripts.core.events import Hinted, Moved, Opened, Undone
from py_scripts.merge.rules.board import Board
from py_scripts.merge.rules.grid import Cell
from py_scripts.merge.rules.moves import SHUFFLE, Move, Power, hammer, swap, tap
from py_scripts.merge.view.cues import Cue, Held, LetGo, Lit, Picked, Refused
from py_scripts.merge.view.layout import MIDDLE_HEIGHT, AnyBoard, Spot, middle_of, spot_of

# In cells. A tap that slips is still a tap, and never spends a swap.
SLIP, FAR_ENOUGH = 0.12, 0.5
EDGE_REACH = 0.15  # a touch on the rim is on the tile beside it
OVERSHOOT = 1.0  # a drag that ends further off the board is given up


class MergeInput(BoardInput[AnyBoard, Move]):
    def __init__(self) -> None:
        super().__init__()
        self.cues: Channel[Cue] = Channel()
        self.tool: Power | None = None  # the hammer or the swap, waiting for a tile
        self.picked: Cell | None = None  # the first tile of a swap made by taps
        self._held: Cell | None = None
        self._grip: Spot = (0, 0)
        self._farthest = 0.0

    def _ready(self) -> None:
        super()._ready()
        self.gestures.pressed.connect(self._press)
        self.gestures.dragged.connect(self._drag)
        self.gestures.released.connect(self._release)
        self.gestures.cancelled.connect(self._cancel)
        self.gestures.hovered.connect(self._hover)
        self.gestures.mouse_exited.connect(lambda: self._light(None))

    def hear(self, event: object) -> None:
        super().hear(event)
        if isinstance(event, Opened | Moved | Undone):
            self._take_up(None)
        elif isinstance(event, Hinted) and (move := event.advice.move):
            self._take_up(move.action if move.action in ("hammer", "swap") else None)
            self.cues.send(LetGo())
            if move.cells:
                self.cursor.take_over()
                self.cursor.go_to(middle_of(move.cells[0]))

    def use(self, power: Power) -> None:
        """A power-up's button was pressed."""
        self.gestures.cancel()
        self.cursor.take_over()
        if power != "shuffle":
            self._choose_tool(None if self.tool == power else power)
        elif self.board.refusal(SHUFFLE):
            self.cues.send(Refused(SHUFFLE))
            self.remarks.send(tr("No shuffle can help: all the tiles differ."))
        else:
            self.moves.send(SHUFFLE)

    def strokes(self, move: Move) -> Sequence[Stroke | str]:
        if move.action == "shuffle":
            return ["Shuffle"]
        stroke = [self.camera.to_screen(middle_of(cell)) for cell in move.cells]
        needed = "hammer" if move.action == "hammer" else None
        tool = needed or self.tool
        return [tool.title(), stroke] if tool and needed != self.tool else [stroke]

    def places(self) -> Sequence[Vector3]:
        return [middle_of(cell) for cell in self.board.grid.cells]

    def step_back(self) -> bool:
        if self.tool is None:
            return False
        self._choose_tool(None)
        return True

    def _choose_tool(self, tool: Power | None) -> None:
        self._take_up(tool)
        self.cues.send(Picked(None))
        self.remarks.send("")

    def _take_up(self, tool: Power | None) -> None:
        self.tool, self.picked, self._held = tool, None, None

    def _hover(self, at: Vector2) -> None:
        self._light(self._tile_at(self._spot(at)))

    def _press(self, at: Vector2) -> None:
        self._grip, self._farthest = self._spot(at), 0.0
        self._held = self._tile_at(self._grip) if self.is_waiting else None
        self._light(self._held)

    def _drag(self, to: Vector2) -> None:
        if self._held is None:
            return
        neighbour, pull = self._pull(self._held, to)
        self._farthest = max(self._farthest, pull)
        if self._farthest < SLIP or self.tool == "hammer":
            return
        move, (row, col) = self.board.drag(self._held, neighbour), self._held
        is_legal = not self.board.refusal(move)
        way = min(pull, 1.0) if is_legal else min(pull * 0.3, 0.15)
        spot = row + (neighbour[0] - row) * way, col + (neighbour[1] - col) * way
        is_swap = is_legal and move.action == "swap"
        self.cues.send(Held(self._held, spot, neighbour if is_swap else None))

    def _release(self, at: Vector2) -> None:
        cell = self._held
        self._cancel()
        if cell is None:
            return
        neighbour, pull = self._pull(cell, at)
        if max(pull, self._farthest) < FAR_ENOUGH:
            self._tap(cell)
        elif pull >= FAR_ENOUGH and self.tool != "hammer" and self._is_on_board(neighbour, at):
            self._attempt(self.board.drag(cell, neighbour))

    def _cancel(self) -> None:
        self._held = None
        self.cues.send(LetGo())
        self._light(None)

    def _tap(self, cell: Cell) -> None:
        if self.tool != "swap":
            self._attempt(hammer(cell) if self.tool else tap(cell))
        elif self.picked and not self.board.refusal(swap(self.picked, cell)):
            self._attempt(swap(self.picked, cell))
        else:
            self.picked = None if cell == self.picked else cell
            self.cues.send(Picked(self.picked))
            self.effects.sound("click")

    def _attempt(self, move: Move) -> None:
        """Sends the move, or shows that it can't be made."""
        if not self.board.refusal(move):
            self.moves.send(move)
            return
        self.cues.send(Refused(move))
        if move.action == "swap" and isinstance(self.board, Board) and not self.board.charges.swap:
            self.remarks.send(tr("No swaps left."))

    def _light(self, cell: Cell | None) -> None:
        if cell is None or not self.is_waiting:
            self.cues.send(Lit())
        elif self.tool:
            self.cues.send(Lit([cell]))
        else:
            cluster = self.board.cluster(cell)
            self.cues.send(Lit(cluster if len(cluster) > 1 else ()))

    def _pull(self, cell: Cell, to: Vector2) -> tuple[Cell, float]:
        """The neighbour that the finger has moved towards, and by how many cells."""
        row, col = self._spot(to)
        down, across = row - self._grip[0], col - self._grip[1]
        if abs(across) > abs(down):
            return (cell[0], cell[1] + int(copysign(1, across))), abs(across)
        return (cell[0] + int(copysign(1, down)), cell[1]), abs(down)

    def _is_on_board(self, neighbour: Cell, finger: Vector2) -> bool:
        is_near = self._cell_at(self._spot(finger), OVERSHOOT) is not None
        return is_near and neighbour in self.board.grid.index_of

    def _spot(self, pixel: Vector2) -> Spot:
        return spot_of(self.camera.to_board(pixel, MIDDLE_HEIGHT))

    def _tile_at(self, spot: Spot) -> Cell | None:
        cell = self._cell_at(spot, EDGE_REACH)
        return cell if cell and self.board.value_at(cell) else None

    def _cell_at(self, spot: Spot, reach: float) -> Cell | None:
        last = self.board.grid.size - 1
        if min(spot) < -0.5 - reach or max(spot) > last + 0.5 + reach:
            return None
        row, col = (min(max(0, round(part)), last) for part in spot)
        return row, col
