"""Sets of blocks, each with its shadow. scenes/tentrix/block.gdshaderinc draws them."""

from collections.abc import Iterable

from godot import onready

from py_scripts.app.board.pieces import Piece, Pieces, Rgba, Triple
from py_scripts.tentrix.rules.grid import Cell
from py_scripts.tentrix.rules.shapes import Shape
from py_scripts.tentrix.view.layout import offsets
from py_scripts.tentrix.view.part import Pose

# A block's data is the offset and the scale from which it comes to its place.
AT_REST: Triple = (0, 0, 1)
FROM_NOTHING: Triple = (0, 0, 0)


class Jewels(Pieces):
    shadows = onready(Pieces, "Shadows")

    def _ready(self) -> None:
        self.shadows.motion_seconds = self.motion_seconds  # which keeps the two clocks in step
        super()._ready()

    def fill(self, pieces: Iterable[Piece]) -> None:
        super().fill(pieces)
        self.shadows.fill_like(self)


def centre_of(cell: Cell, height: float = 0.0) -> Triple:
    return cell[1] + 0.5, height, cell[0] + 0.5


def blocks_of(shape: Shape, color: Rgba, pose: Pose, came_from: Pose, start: float) -> list[Piece]:
    """A piece's blocks, on their way from one pose to another."""
    (x, z), scale = pose
    (from_x, from_z), from_scale = came_from
    growth = from_scale - scale
    return [
        Piece(
            (x + across * scale, 0, z + down * scale),
            color,
            start,
            (from_x - x + across * growth, from_z - z + down * growth, from_scale / scale),
            (scale, scale, scale),
        )
        for across, down in offsets(shape)
    ]


def moving(pieces: Pieces) -> list[Piece]:
    """Those whose motion has not ended, which the next `fill` should keep."""
    earliest = pieces.now - pieces.motion_seconds
    return [piece for piece in pieces.shown if piece.start > earliest]
