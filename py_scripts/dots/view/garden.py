"""The place where the game is played: the ground, the tray, its ornaments and the light on them."""

from functools import cached_property

from godot import (
    GeometryInstance3D,
    PackedVector3Array,
    ShaderMaterial,
    Vector2,
    Vector3,
    export,
    onready,
)

from py_scripts.app.board.camera import BoardCamera
from py_scripts.app.board.cues import Dressed, Resized, Skipped
from py_scripts.app.board.pieces import LONG_AGO, Pieces
from py_scripts.app.board.uniforms import material_of
from py_scripts.core.channel import Channel
from py_scripts.core.events import Ended, Opened, Undone
from py_scripts.dots.events import Climbed, Ran
from py_scripts.dots.rules.grid import Grid
from py_scripts.dots.view.dial import Dial
from py_scripts.dots.view.layout import Layout, Spot, arrange
from py_scripts.dots.view.part import Part
from py_scripts.dots.view.places import ROW_DEPTH
from py_scripts.dots.view.props import lumps_of

GROUND_LEVEL = -0.45
GLEAMING_RUN = 5  # boxes


class Garden(Part):
    gleam_seconds = export(0.0)

    camera = onready(BoardCamera, "../Camera")
    ground = onready(GeometryInstance3D, "Ground")
    ornaments = onready(Pieces, "Ornaments")

    def __init__(self) -> None:
        super().__init__()
        self.arranged: Channel[Layout] = Channel()
        self._grid: Grid | None = None
        self._is_on_ladder = self._has_track = False

    @cached_property
    def _materials(self) -> list[ShaderMaterial]:
        """Those of every part, since all are lit alike."""
        nodes = self.get_parent().find_children("*", "GeometryInstance3D", True, False)
        return list(map(material_of, nodes))

    @cached_property
    def _gleam(self) -> Dial:
        return Dial(self, "gleam", self._materials)

    def hear(self, event: object) -> None:
        super().hear(event)
        match event:
            case Dressed():
                self.camera.environment.background_color = self.skin.uniforms["background"]
                for material in self._materials:
                    self.skin.paint(material)
            case Climbed(rung=rung):
                self._is_on_ladder = bool(rung)
            case Opened():
                self._open(event)
            case Resized():
                self._arrange()
            case Ran(is_over=True) if event.boxes >= GLEAMING_RUN:
                self._shine()
            case Ended(status=status) if self.has_moved:
                if self.seated.shares_screen or self.seated.winning_side(status) == 0:
                    self._shine()
            case Skipped() | Undone():
                self._gleam.set(0.0)

    def _open(self, opened: Opened) -> None:
        self._grid = grid = opened.board.grid
        for material in self._materials:
            material.set_shader_parameter("board", Vector2(grid.cols, grid.rows * ROW_DEPTH))
        self._has_track = self._is_on_ladder or opened.round.options.is_puzzle
        self._arrange(self.ornaments.now if opened.is_entrance else LONG_AGO)
        self._gleam.set(0.0)
        if opened.is_entrance:
            self._shine()

    def _shine(self) -> None:
        self._gleam.sweep(self.effects.paced(self.gleam_seconds))

    def _arrange(self, start: float = LONG_AGO) -> None:
        if self._grid is None:
            return
        area, has_rival = self.camera.area.size, bool(self.seated.sitters[self.seated.far].face)
        layout = arrange(
            self._grid.cols, self._grid.rows, (area.x, area.y), has_rival, self._has_track
        )
        left, top, right, bottom = layout.corners
        self.camera.frame(Vector3(left, 0, top * ROW_DEPTH), Vector3(right, 0, bottom * ROW_DEPTH))
        self.ornaments.fill(
            lump
            for prop, spot in zip(self.skin.ornaments, layout.ornaments, strict=True)
            for lump in lumps_of(prop, ground_at(spot), spot.height, start)
        )
        islands = [
            Vector3(spot.x, ground_at(spot)[2], spot.height * share)
            for spot, share in zip(
                (layout.rival, *layout.ornaments), (0.26, 0.32, 0.32), strict=True
            )
        ]
        material_of(self.ground).set_shader_parameter("islands", PackedVector3Array(islands))
        self.arranged.send(layout)


def ground_at(spot: Spot) -> tuple[float, float, float]:
    """The point on the ground that shows at a spot. The ground lies lower than the tray's floor."""
    return spot.x, GROUND_LEVEL, spot.y * ROW_DEPTH + GROUND_LEVEL * (ROW_DEPTH**2 - 1) ** 0.5
