"""The board in 3D: its slots and jewels, and the light of lines that clear."""

from collections.abc import Iterator, Mapping
from math import hypot, pi

from godot import Node3D, Tween, onready

from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces, Rgba, Triple
from py_scripts.tentrix.rules.board import Board, Cleared, Placed
from py_scripts.tentrix.rules.dealer import SLOTS
from py_scripts.tentrix.rules.grid import SIDE, Cell
from py_scripts.tentrix.view.layout import FRAME, PAD, Layout, Point, middle_on_board
from py_scripts.tentrix.view.palette import NEON, faded
from py_scripts.tentrix.view.tray import Pose, jewels

SLOT, BOARD_FRAME, TRAY_PAD = (0, 0, 0), (1, 0, 0), (2, 0, 0)  # for panel.gdshader
STEADY = (1, 0, 0)  # for beam.gdshader
AT_REST = (0, 0, 1)
PANEL_HEIGHT, BEAM_HEIGHT, POINTS_HEIGHT = -0.2, 0.45, 2.6
BURST_DELAY, BURST_SECONDS_A_CELL = 0.06, 0.022
PLUS_GLYPH, GLYPH_WIDTH = 15, 0.6
POWER_DOWN_SECONDS = 1.1


def centre_of(cell: Cell, height: float = 0.0) -> Triple:
    return cell[1] + 0.5, height, cell[0] + 0.5


class TenTrixTable(Node3D):
    panels = onready(Pieces, "Panels")
    blocks = onready(Pieces, "Blocks")
    bursts = onready(Pieces, "Bursts")
    beams = onready(Pieces, "Beams")
    points = onready(Pieces, "Points")

    def __init__(self) -> None:
        self.lit: Mapping[Cell, Rgba] = {}  # the cells of the lines that are about to clear
        self._blocks: dict[Cell, Piece] = {}
        self._fading: Tween | None = None

    def arrange(self, layout: Layout) -> None:
        frame = Piece((SIDE / 2, PANEL_HEIGHT, SIDE / 2), data=BOARD_FRAME, size=(FRAME, 1, FRAME))
        middles = map(layout.middle_of, range(SLOTS))
        pads = [Piece((x, PANEL_HEIGHT, z), data=TRAY_PAD, size=(PAD, 1, PAD)) for x, z in middles]
        cells = (divmod(index, SIDE) for index in range(SIDE * SIDE))
        slots = [Piece(centre_of(cell, PANEL_HEIGHT), data=SLOT) for cell in cells]
        self.panels.fill([frame, *pads, *slots])

    def lay_out(self, board: Board) -> None:
        self.lit = {}
        self._blocks = {
            cell: Piece(centre_of(cell), NEON[colour], LONG_AGO, AT_REST)
            for cell, colour in board.colours.items()
        }
        self._show_blocks()
        for effect in (self.bursts, self.beams, self.points):
            effect.fill(())
        if self._fading:
            self._fading.kill()
        self.blocks.shader.set_shader_parameter("power", float(board.status == "playing"))

    def land(self, placed: Placed, came_from: Pose, cleared: Cleared | None) -> None:
        shape, middle = placed.shape, middle_on_board(placed.shape, placed.move)
        color = NEON[shape.colour]
        landing = jewels(shape, color, 0, Pose(middle), came_from, self.blocks.now)
        self._blocks.update(zip(placed.cells, landing, strict=True))
        if cleared:
            self._burst(cleared, placed, middle)
            self.beams.fill([*moving(self.beams), *beams(cleared, color, self.beams.now)])
            self._float_points(placed.points + cleared.points, middle, lines_in(cleared))
        self._show_blocks()

    def light(self, lines: Cleared | None, color: Rgba) -> None:
        """Lines that are about to clear glow, in the colour of the piece that will fill them."""
        lit = dict.fromkeys(lines.blocks, color) if lines else {}
        if lit != self.lit:
            self.lit = lit
            self._show_blocks()
            steady = beams(lines, color, LONG_AGO, STEADY) if lines else ()
            self.beams.fill([*moving(self.beams), *steady])

    def power_down(self, is_instant: bool) -> None:
        self._fading = self.create_tween()
        seconds = 0 if is_instant else POWER_DOWN_SECONDS
        self._fading.tween_property(self.blocks.shader, "shader_parameter/power", 0.0, seconds)

    def _show_blocks(self) -> None:
        lit = self.lit
        self.blocks.fill(
            block._replace(color=lit[cell]) if cell in lit else block
            for cell, block in self._blocks.items()
        )

    def _burst(self, cleared: Cleared, placed: Placed, middle: Point) -> None:
        """A wave runs outwards from the piece. Each block's wait is given as its alpha."""
        now, bursting = self.bursts.now, moving(self.bursts)
        for cell in cleared.blocks:
            block = self._blocks.pop(cell)
            x, _, z = block.at
            wait = BURST_DELAY + hypot(x - middle[0], z - middle[1]) * BURST_SECONDS_A_CELL
            way = block.data if cell in placed.cells else AT_REST
            bursting.append(Piece((x, 0.1, z), faded(block.color, wait), now, way))
        self.bursts.fill(bursting)

    def _float_points(self, points: int, near: Point, lines: int) -> None:
        glyphs = [PLUS_GLYPH, *map(int, str(points))]
        em = min(1.2 + 0.3 * lines, 2.4)
        half = len(glyphs) * GLYPH_WIDTH * em / 2
        left = min(max(half, near[0]), SIDE - half) - half
        z, now = min(max(1.8, near[1] - 0.6), SIDE - 1), self.points.now
        self.points.fill(
            Piece(
                (left + (index + 0.5) * GLYPH_WIDTH * em, POINTS_HEIGHT, z),
                start=now + 0.03 * index,
                data=(glyph, 0, 0),
                size=(em, 1, em),
            )
            for index, glyph in enumerate(glyphs)
        )


def lines_in(cleared: Cleared) -> int:
    return len(cleared.rows) + len(cleared.cols)


def moving(pieces: Pieces) -> list[Piece]:
    earliest = pieces.now - pieces.motion_seconds
    return [piece for piece in pieces.shown if piece.start > earliest]


def beams(lines: Cleared, color: Rgba, start: float, data: Triple = (0, 0, 0)) -> Iterator[Piece]:
    for row in lines.rows:
        yield Piece((SIDE / 2, BEAM_HEIGHT, row + 0.5), color, start, data)
    for col in lines.cols:
        yield Piece((col + 0.5, BEAM_HEIGHT, SIDE / 2), color, start, data, turn=pi / 2)
