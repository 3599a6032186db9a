"""Shows the session's board: frames it, builds its terrace, and moves its stones."""

from math import atan2

from godot import Image, Node3D, Vector3, Vector4, export, onready

from py_scripts.app.board.camera import BoardCamera
from py_scripts.app.board.cues import Dressed, Veiled
from py_scripts.core.events import Moved, Opened, Role, Undone
from py_scripts.core.round import AnyRound
from py_scripts.mahjong.rules.board import Board
from py_scripts.mahjong.rules.layouts import Layout, layout
from py_scripts.mahjong.rules.moves import Matched, Shuffled
from py_scripts.mahjong.rules.options import MahjongOptions
from py_scripts.mahjong.rules.table import Place
from py_scripts.mahjong.view import footprint, geometry
from py_scripts.mahjong.view.scenery import Scenery
from py_scripts.mahjong.view.skin import MahjongSkin
from py_scripts.mahjong.view.stones import AnyBoard, Stones
from py_scripts.mahjong.view.uniforms import TableUniforms


class TableBoard(Node3D):
    settling_seconds = export(0.0)  # for the shade to follow a change
    sweep_seconds = export(0.0)  # for the light that crosses a new table
    unveiling_seconds = export(0.0)  # for the gilt picture of a new table to fade
    small_margin = export(0.0)  # beside a small table, whose stones are large anyway
    wall_in_frame = export(0.0)  # how much of the front wall must fit

    camera = onready(BoardCamera, "../Camera")
    uniforms = onready(TableUniforms, "Uniforms")
    stones = onready(Stones, "Stones")
    scenery = onready(Scenery, "Scenery")

    def __init__(self) -> None:
        self.ground: set[Place] = set()  # every place that this round has had
        self._heights: footprint.Heights
        self._size = 1  # its stones at the start
        self._is_timed = False

    def _ready(self) -> None:
        self.uniforms.put("meeting_seconds", self.stones.meeting_seconds)
        self.camera.reframed.connect(self._veil_margins)

    def hear(self, event: object) -> None:
        match event:
            case Dressed(skin):
                self._dress(skin)
            case Opened():
                self._open(event)
            case Moved() if event.events:
                self._follow(event)
            case Undone(board):
                self.stones.take_back(board)
                self._settle(board)
            case Veiled(is_veiled):  # the clock stops, so the faces must not be studied
                self.uniforms.put("blank", float(is_veiled and self._is_timed))

    def _dress(self, skin: MahjongSkin) -> None:
        for name, value in skin.uniforms().items():
            self.uniforms.put(name, value)
        self.camera.environment.background_color = skin.deep

    def _open(self, opened: Opened) -> None:
        board, named = opened.board, layout_of(opened.round)
        is_built = opened.is_entrance and opened.role is not Role.EXHIBIT
        self._is_timed = isinstance(board, Board)
        self._size = board.size if self._is_timed else len(board.table.places)
        self._build({*(named.places if named else ()), *board.table.places}, is_built)
        if opened.is_entrance:
            self.camera.fit()
        last_drop = self.stones.lay_out(board, is_built)
        self._shade()
        self.scenery.show_progress(self._share_taken(board), is_instant=True)
        self.uniforms.finish()
        self.uniforms.put("triumph", float(opened.round.status == "won"))
        if is_built:
            if board.present and named:  # the layout's picture shows in gold until stones cover it
                pause = self.stones.first_drop_seconds + self.settling_seconds
                self.uniforms.run("triumph", 1.0, 0.0, self.unveiling_seconds, pause)
            first = self.stones.first_drop_seconds + self.settling_seconds
            self.uniforms.run("settling", 0.0, 1.0, last_drop, first)
            self.uniforms.run("sweep", 0.0, 1.0, self.sweep_seconds, last_drop)

    def _follow(self, moved: Moved) -> None:
        match moved.events[0]:
            case Matched() as matched:
                self.stones.match(moved.board, matched)
                self._settle(moved.board)
            case Shuffled() as shuffled:
                if shuffled.moved:
                    self._build({*self.ground, *shuffled.stones}, is_rising=False)
                self.stones.shuffle(moved.board, shuffled)
                self._settle(moved.board)

    def _build(self, ground: set[Place], is_rising: bool) -> None:
        self.ground, rise = ground, footprint.rise_for(ground)
        self._heights = footprint.Heights(ground)
        self.uniforms.put("rise", rise)
        self.scenery.build(ground, rise, is_rising)
        self.camera.rotation = Vector3(-atan2(1, rise), 0, 0)
        low, high = geometry.bounds(ground, rise)
        wall = self.wall_in_frame * self.scenery.wall_shown
        side = Vector3(self.small_margin * footprint.is_small(ground), 0, 0)
        self.camera.frame(Vector3(*low) - side, Vector3(*high) + side + Vector3(0, 0, wall))

    def _settle(self, board: AnyBoard) -> None:
        self._shade()
        self.uniforms.run("settling", 0.0, 1.0, self.settling_seconds)
        self.scenery.show_progress(self._share_taken(board), is_instant=False)

    def _shade(self) -> None:
        now = self.stones.faces
        self.uniforms.put_map("heights", self._heights.changed_to(now), Image.FORMAT_RGB8)
        self.uniforms.renew("top_layer", 1.0 + max((place.z for place in now), default=0))

    def _share_taken(self, board: AnyBoard) -> float:
        return 1 - board.present.bit_count() / self._size

    def _veil_margins(self) -> None:
        window = self.get_viewport().get_visible_rect()
        area, size = self.camera.area, window.size.maxf(1)
        low, high = area.position / size, area.end / size
        self.uniforms.renew("area", Vector4(low.x, low.y, high.x, high.y))
        self.uniforms.renew("zoomed", float(self.camera.zoom > 1))


def layout_of(played: AnyRound) -> Layout | None:
    """None for a puzzle, and for a given position unless it has as many stones as its level."""
    if not isinstance(played.state, Board):
        return None
    level = layout(MahjongOptions.of(played.options).level)
    return level if len(level.places) == played.state.size else None
