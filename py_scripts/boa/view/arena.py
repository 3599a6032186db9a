"""The maze in 3D: its floor, its walls and what stands in it. A cell is one unit."""

from collections.abc import Iterable, Iterator
from enum import IntEnum

from godot import (
    Image,
    ImageTexture,
    MeshInstance3D,
    Node3D,
    ShaderMaterial,
    Vector3,
    onready,
)

from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces, Triple
from py_scripts.boa.rules.board import STRIDE, Board, Cell, Maze, cell_at, place
from py_scripts.boa.view.modelling import mesh_of
from py_scripts.boa.view.models import PROPS

HEIGHT = 0.42  # of the walls, and of the middle of all else
MARGIN = 3  # cells round the maze, for the glow
RISE_SECONDS = 0.02  # a new maze rises a cell at a time, from the snake outward
MODEL_NUMBERS = {name: number for number, name in enumerate(PROPS)}
ON_TOP = {"sleeping frog": 0.88, "padlock": 0.9}  # of a plinth or a gate, and this much smaller

Prop = tuple[Cell, str]


class Motion(IntEnum):
    """As prop.gdshader numbers them."""

    APPEAR = 0
    VANISH = 1
    WOBBLE = 2


def point_of(cell: Cell, height: float = HEIGHT) -> Triple:
    row, col = place(cell)
    return col, height, row


class Arena(Node3D):
    floor = onready(MeshInstance3D, "Floor")
    walls = onready(Pieces, "Walls")
    props = onready(Pieces, "Props")

    def __init__(self) -> None:
        self.maze: Maze | None = None
        self.standing: dict[Prop, Piece] = {}
        self._leaving: list[Piece] = []

    def _ready(self) -> None:
        self.props.multimesh.mesh = mesh_of(list(PROPS.values()))

    def lay_out(self, board: Board, is_rising: bool = False) -> None:
        if board.maze is not self.maze:
            self.maze = board.maze
            self._light_floor(board)
            self._build_walls(board, is_rising)
        start = self.props.now + 0.2 if is_rising else LONG_AGO
        self.standing = {prop: prop_piece(prop, Motion.APPEAR, start) for prop in props_of(board)}
        self._leaving = []
        self._show_props()

    def follow(self, board: Board, delay: float = 0.0) -> None:
        """What has gone from the board shrinks away, and what is new pops up."""
        now, before = self.props.now, self.standing
        self.standing = {
            prop: before.get(prop) or prop_piece(prop, Motion.APPEAR, now + delay)
            for prop in props_of(board)
        }
        gone = before.keys() - self.standing.keys()
        self._leaving = [
            old for old in self._leaving if old.start + self.props.motion_seconds > now
        ]
        self._leaving += (prop_piece(prop, Motion.VANISH, now + delay) for prop in gone)
        self._show_props()

    def wobble(self, cells: Iterable[Cell]) -> None:
        shaken, now = set(cells), self.props.now
        for prop in self.standing:
            if prop[0] in shaken:
                self.standing[prop] = prop_piece(prop, Motion.WOBBLE, now)
        self._show_props()

    def _show_props(self) -> None:
        self.props.fill([*self.standing.values(), *self._leaving])

    def _build_walls(self, board: Board, is_rising: bool) -> None:
        walls, head = board.maze.walls, Vector3(*point_of(board.snake[0], 0))
        start = self.walls.now if is_rising else LONG_AGO
        delays = (head.distance_to(Vector3(*point_of(cell, 0))) * RISE_SECONDS for cell in walls)
        self.walls.fill(
            wall_piece(cell, walls, start + delay)
            for cell, delay in zip(walls, delays, strict=True)
        )

    def _light_floor(self, board: Board) -> None:
        maze = board.maze
        self.floor.position = Vector3((maze.cols - 1) / 2, 0, (maze.rows - 1) / 2)
        self.floor.scale = Vector3(maze.cols + 2 * MARGIN, 1, maze.rows + 2 * MARGIN)
        if isinstance(material := self.floor.material_override, ShaderMaterial):
            material.set_shader_parameter("plan", ImageTexture.create_from_image(floor_plan(board)))


def props_of(board: Board) -> Iterator[Prop]:
    maze = board.maze
    for cell in board.food:
        if board.obstacle(cell):
            yield from ((cell, "plinth"), (cell, "sleeping frog"))
        else:
            yield cell, maze.menu[cell]
    for cell in maze.gates if board.is_locked else ():
        yield from ((cell, "gate"), (cell, "padlock"))


def prop_piece(prop: Prop, motion: Motion, start: float) -> Piece:
    cell, model = prop
    x, y, z = point_of(cell)
    at, size = ((x, y + 0.4, z + 0.14), ON_TOP[model]) if model in ON_TOP else ((x, y, z), 1.0)
    return Piece(at, start=start, data=(MODEL_NUMBERS[model], motion, 0), size=(size, size, size))


def wall_piece(cell: Cell, walls: frozenset[Cell], start: float) -> Piece:
    """Tells wall.gdshader which sides and corners are open, since the neon runs along those."""
    left, right, up, down = (float(cell + step not in walls) for step in (-1, 1, -STRIDE, STRIDE))
    diagonals = (-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1)
    corners = sum(1 << bit for bit, step in enumerate(diagonals) if cell + step not in walls)
    return Piece(point_of(cell, 0), (left, right, up, down), start, (corners, HEIGHT, 0))


def floor_plan(board: Board) -> Image:
    """Red is wall, green is floor that the snake can reach, and blue is the glow of both."""
    maze = board.maze
    inside = maze.distances(board.snake[0])
    rows, cols = (range(-MARGIN, side + MARGIN) for side in (maze.rows, maze.cols))
    cells = [cell_at(row, col) for row in rows for col in cols]
    glow = [255 * (cell in maze.walls or cell in inside) for cell in cells]
    for step in (1, len(cols)) * 2:
        before, after = [0] * step + glow[:-step], glow[step:] + [0] * step
        glow = [(a + 2 * b + c) // 4 for a, b, c in zip(before, glow, after, strict=True)]
    pixels = bytearray(3 * len(cells))
    pixels[0::3] = (255 * (cell in maze.walls) for cell in cells)
    pixels[1::3] = (255 * (cell in inside) for cell in cells)
    pixels[2::3] = glow
    image = Image.create_from_data(len(cols), len(rows), False, Image.FORMAT_RGB8, bytes(pixels))
    image.resize(len(cols) * 6, len(rows) * 6, Image.INTERPOLATE_CUBIC)
    return image
