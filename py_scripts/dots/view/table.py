"""The board in 3D: dots, lines and boxes, a unit apart."""

from collections.abc import Mapping, Sequence
from math import pi

from godot import MeshInstance3D, Node3D, ShaderMaterial, Vector2, Vector3, onready

from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces, Rgba, Triple, rgba
from py_scripts.dots.rules.board import Board, Drawn, Event
from py_scripts.dots.rules.grid import Box, Grid, Line

BOX_COLORS = rgba("#1fb9f0"), rgba("#ff6a48")
LINE_COLORS = rgba("#0c97dc"), rgba("#ee4a28")
NOBODYS_BOX, NOBODYS_LINE = rgba("#cfd0d4"), rgba("#8a8e99")

LINE_WIDTH, HEIGHT, RIM = 0.112, 0.09, 0.42
POP_DELAY = 0.1  # a box waits for the line that closes it


class DotsTable(Node3D):
    tray = onready(MeshInstance3D, "Tray")
    dots = onready(Pieces, "Dots")
    lines = onready(Pieces, "Lines")
    boxes = onready(Pieces, "Boxes")
    ghosts = onready(Pieces, "Ghosts")

    def __init__(self) -> None:
        self.grid: Grid
        self._lines: dict[Line, Piece] = {}
        self._boxes: dict[Box, Piece] = {}

    @property
    def bounds(self) -> tuple[Vector3, Vector3]:
        return Vector3(-RIM, 0, -RIM), Vector3(self.grid.cols + RIM, 0, self.grid.rows + RIM + 0.08)

    def lay_out(self, board: Board) -> None:
        self.grid = grid = board.grid
        self.tray.position = Vector3(grid.cols / 2, 0, grid.rows / 2)
        if isinstance(material := self.tray.material_override, ShaderMaterial):
            material.set_shader_parameter("boxes", Vector2(grid.cols, grid.rows))
        rows, cols = range(grid.rows + 1), range(grid.cols + 1)
        self.dots.fill(Piece((col, HEIGHT, row)) for row in rows for col in cols)
        self._lines = {
            line: self._line(line, color_of(line, board.lines_of, LINE_COLORS, NOBODYS_LINE))
            for line in grid.lines
            if board.drawn >> line & 1
        }
        self._boxes = {
            box: self._box(box, board)
            for box in grid.boxes
            if grid.sides_drawn(board.drawn, box) == 4
        }
        self.lines.fill(self._lines.values())
        self.boxes.fill(self._boxes.values())

    def grow(self, board: Board, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Drawn):
                piece = self._line(event.line, LINE_COLORS[event.player], self.lines.now)
                self.lines.fill([*self._lines.values(), piece._replace(data=(1, 0, 0))])
                self._lines[event.line] = piece
            else:
                self._boxes[event.box] = self._box(event.box, board, self.boxes.now + POP_DELAY)
        if len(events) > 1:
            self.boxes.fill(self._boxes.values())

    def show_ghosts(self, colors: Mapping[Line, Rgba]) -> None:
        ghosts = [self._line(line, color) for line, color in colors.items()]
        if ghosts != self.ghosts.shown:
            self.ghosts.fill(ghosts)

    def middle_of(self, line: Line) -> Triple:
        (top, left), (bottom, right) = self.grid.ends(line)
        return (left + right) / 2, HEIGHT, (top + bottom) / 2

    def centre_of(self, box: Box) -> Triple:
        row, col = divmod(box, self.grid.cols)
        return col + 0.5, 0, row + 0.5

    def line_near(self, point: Vector3, among: Sequence[Line], reach: float) -> Line | None:
        """The nearest line whose hit area, `reach` to either side, holds the point."""
        x, z = point.x, point.z
        hits = []
        for line in among:
            middle = self.middle_of(line)
            along, across = abs(x - middle[0]), abs(z - middle[2])
            if line >= self.grid.horizontals:
                along, across = across, along
            if along <= 0.5 and across <= reach:
                hits.append((along + across, line))
        return min(hits)[1] if hits else None

    def _line(self, line: Line, color: Rgba, start: float = LONG_AGO) -> Piece:
        turn = 0 if line < self.grid.horizontals else -pi / 2
        return Piece(self.middle_of(line), color, start, turn=turn)

    def _box(self, box: Box, board: Board, start: float = LONG_AGO) -> Piece:
        mark = sum(number for number, owned in enumerate(board.boxes_of, 1) if owned >> box & 1)
        color = color_of(box, board.boxes_of, BOX_COLORS, NOBODYS_BOX)
        return Piece(self.centre_of(box), color, start, (mark, 0, 0))


def color_of(bit: int, owned: Sequence[int], colors: Sequence[Rgba], nobodys: Rgba) -> Rgba:
    return next(
        (color for mask, color in zip(owned, colors, strict=True) if mask >> bit & 1), nobodys
    )
