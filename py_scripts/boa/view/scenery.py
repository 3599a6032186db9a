"""What a level never changes, in 3D: the ground, the floor and the walls."""

from collections.abc import Iterable

from godot import Image, ImageTexture, MeshInstance3D, Node3D, Vector3, Vector4, export, onready

from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces
from py_scripts.boa.rules.board import Board
from py_scripts.boa.view.island import Quarter, Square, block_quarters, island_of, rim_quarters
from py_scripts.boa.view.masonry import BLOCK, RIM, swept
from py_scripts.boa.view.spots import spot_of

MARGIN = 3  # cells round the maze, for the glow
PLAN_PIXELS = 6  # for a cell


class Scenery(Node3D):
    rise_seconds = export(0.4)  # for the entrance to spread from the snake to the farthest wall
    corner_radius = export(0.26)

    ground = onready(MeshInstance3D, "Ground")
    floor = onready(Pieces, "Floor")
    blocks = onready(Pieces, "Blocks")
    rim = onready(Pieces, "Rim")

    def __init__(self) -> None:
        self.low = self.high = Vector3.ZERO  # the middles of the island's corner cells

    def _ready(self) -> None:
        self.blocks.multimesh.mesh = swept(BLOCK, self.corner_radius)
        self.rim.multimesh.mesh = swept(RIM, 0)

    def build(self, board: Board, is_rising: bool) -> dict[str, object]:
        """Gives the uniforms of plan.gdshaderinc."""
        island, blocks = island_of(board)
        cols, rows = zip(*island, strict=True)
        self.low, self.high = Vector3(min(cols), 0, min(rows)), Vector3(max(cols), 0, max(rows))
        head = spot_of(board.snake[0])
        speed = (1 + max(abs(complex(*it) - head) for it in island)) / self.rise_seconds

        def fill(pieces: Pieces, quarters: Iterable[Quarter | tuple[float, ...]]) -> None:
            now = pieces.now if is_rising else LONG_AGO
            pieces.fill(
                Piece(
                    (x, 0, z),
                    start=now + abs(x + z * 1j - head) / speed,
                    data=(shape, 0, 0),
                    turn=turn,
                )
                for x, z, shape, turn in quarters
            )

        fill(self.floor, ((x, z, 0, 0) for x, z in island))
        fill(self.blocks, block_quarters(blocks))
        fill(self.rim, rim_quarters(island))
        width, height = board.maze.cols + 2 * MARGIN, board.maze.rows + 2 * MARGIN
        return {
            "plan": ImageTexture.create_from_image(plan_of(island, blocks, width, height)),
            "plan_area": Vector4(-MARGIN - 0.5, -MARGIN - 0.5, width, height),
        }


def plan_of(island: set[Square], blocks: set[Square], width: int, height: int) -> Image:
    """Red is whatever is not floor, and green is the island, blurred."""
    squares = [(x - MARGIN, z - MARGIN) for z in range(height) for x in range(width)]
    glow = [255 * (it in island) for it in squares]
    for step in (1, width) * 2:
        before, after = [0] * step + glow[:-step], glow[step:] + [0] * step
        glow = [(a + 2 * b + c) // 4 for a, b, c in zip(before, glow, after, strict=True)]
    pixels = bytearray(3 * len(squares))
    pixels[0::3] = (255 * (it in blocks or it not in island) for it in squares)
    pixels[1::3] = glow
    image = Image.create_from_data(width, height, False, Image.FORMAT_RGB8, bytes(pixels))
    image.resize(width * PLAN_PIXELS, height * PLAN_PIXELS, Image.INTERPOLATE_CUBIC)
    return image
