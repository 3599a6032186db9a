"""What the jewels lie on: the board's slab and sockets, the tray's pads, and the place around."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import groupby
from math import dist

from godot import MeshInstance3D, ShaderMaterial, Vector3, export, onready

from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces
from py_scripts.core.events import Ended
from py_scripts.tentrix.rules import grid
from py_scripts.tentrix.rules.dealer import SLOTS
from py_scripts.tentrix.rules.grid import SIDE, Cell
from py_scripts.tentrix.view.jewels import centre_of
from py_scripts.tentrix.view.layout import BACK_RIM, PLAQUE, RIM, Point
from py_scripts.tentrix.view.part import Part

Box = tuple[Point, Point]  # its middle, and its width and depth

PLAQUE_WIDTH = 5.2  # in a layout's `unit`
BODY_MARGIN, BED_MARGIN = RIM + 0.04, 0.11


class Slab(IntEnum):
    """As slab.gdshader draws them."""

    BODY = 0
    BED = 1
    PAD = 2


class Decal(IntEnum):
    """As floor.gdshader draws them."""

    SOCKET = 0
    SHADOW = 1


class TenTrixTable(Part):
    seconds_a_cell = export(0.0)  # of the wave in which the sockets open

    place = onready(MeshInstance3D, "Place")
    slabs = onready(Pieces, "Slabs")
    decals = onready(Pieces, "Decals")

    def __init__(self) -> None:
        super().__init__()
        self._slabs_start = self._decals_start = LONG_AGO
        self._shown: object = None
        self._is_won = False

    def hear(self, event: object) -> None:
        super().hear(event)
        if isinstance(event, Ended) and event.status == "won":
            self._is_won = True
            self.arrange()

    def dress(self) -> None:
        skin, ground = self.skin, self.place.material_override
        assert isinstance(ground, ShaderMaterial)
        ground.shader = skin.place
        for name in ("body", "bed", "grain"):
            self.slabs.shader.set_shader_parameter(name, getattr(skin, name))
        for name in ("socket", "outline", "glow"):
            self.decals.shader.set_shader_parameter(name, getattr(skin, name))

    def lay_out(self, is_entrance: bool) -> None:
        if is_entrance:
            self._slabs_start, self._decals_start = self.slabs.now, self.decals.now
        was_won, self._is_won = self._is_won, False
        if is_entrance or was_won or self._shown != (self.layout, self.board.terrain.holes):
            self.arrange()

    def arrange(self) -> None:
        layout, holes = self._shown = self.layout, self.board.terrain.holes
        cells = grid.cells(grid.EVERY_CELL ^ holes)
        beds = [drawn_back(box, BACK_RIM) for box in rectangles(set(cells))]
        bodies = [grown(box, BODY_MARGIN) for box in beds]
        # A win takes the empty pads away, which leaves the stage to the board.
        slots = [slot for slot in range(SLOTS) if self.board.tray[slot] or not self._is_won]
        pads = [(layout.middle_of(slot), (layout.pad, layout.pad)) for slot in slots]
        if layout.has_plaque:
            pads.append((layout.plaque, (PLAQUE_WIDTH * layout.unit, PLAQUE * layout.unit)))
        start = self._slabs_start
        self.slabs.fill(
            [
                *(laid(box, Slab.BODY, start) for box in bodies),
                *(laid(grown(box, BED_MARGIN), Slab.BED, start) for box in beds),
                *(laid(box, Slab.PAD, start) for box in pads),
            ]
        )
        shadows = (  # the alpha is a share of the glow under the board
            laid(box, Decal.SHADOW, self._decals_start)._replace(color=(0, 0, 0, share))
            for boxes, share in ((bodies, len(bodies) ** -0.5), (pads[: len(slots)], 0.0))
            for box in boxes
        )
        self.decals.fill([*shadows, *map(self._socket, cells)])
        self.place.position = Vector3(layout.middle[0], self.place.position.y, layout.middle[1])
        self.place.scale = Vector3(layout.unit, 1, layout.unit)

    def _socket(self, cell: Cell) -> Piece:
        x, _, z = at = centre_of(cell)
        wait = dist((x, z), self.layout.middle) * self.seconds_a_cell / self.layout.unit
        return Piece(at, start=self._decals_start + wait, data=(Decal.SOCKET, 0, 0))


def rectangles(cells: set[Cell]) -> Iterator[Box]:
    """Rectangles that overlap and together cover these cells, so that a slab shows no seams."""
    found: set[tuple[int, int, int, int]] = set()
    for row in range(SIDE):
        for is_there, run in groupby(range(SIDE), lambda col: (row, col) in cells):  # noqa: B023
            if is_there:
                cols, top, bottom = list(run), row, row + 1
                while all((top - 1, col) in cells for col in cols):
                    top -= 1
                while all((bottom, col) in cells for col in cols):
                    bottom += 1
                found.add((cols[0], top, cols[-1] + 1, bottom))
    for left, top, right, bottom in sorted(found):
        yield ((left + right) / 2, (top + bottom) / 2), (right - left, bottom - top)


def grown(box: Box, margin: float) -> Box:
    middle, (width, depth) = box
    return middle, (width + 2 * margin, depth + 2 * margin)


def drawn_back(box: Box, margin: float) -> Box:
    (x, z), (width, depth) = box
    return (x, z - margin / 2), (width, depth + margin)


def laid(box: Box, kind: int, start: float) -> Piece:
    (x, z), (width, depth) = box
    return Piece((x, 0, z), start=start, data=(kind, 0, 0), size=(width, 1, depth))
