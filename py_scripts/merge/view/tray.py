"""The tray, its dial, and the place that it stands in."""

from functools import cached_property

from godot import MeshInstance3D, ShaderMaterial, Vector2, Vector3, Vector4, onready

from py_scripts.app.board.camera import BoardCamera
from py_scripts.app.board.cues import Dressed, Skipped
from py_scripts.app.board.effects import Effects
from py_scripts.app.board.uniforms import Uniforms, material_of
from py_scripts.core.events import Ended, Moved, Opened, Undone
from py_scripts.merge.rules.moves import FloorRose
from py_scripts.merge.view.labels import packed
from py_scripts.merge.view.layout import AnyBoard, Layout, layout_of
from py_scripts.merge.view.looks import climb_of
from py_scripts.merge.view.pace import pace


class MergeTray(MeshInstance3D):
    camera = onready(BoardCamera, "../Camera")
    effects = onready(Effects, "../Effects")
    ground = onready(MeshInstance3D, "Place")

    def __init__(self) -> None:
        self._is_lost = False

    @cached_property
    def paint(self) -> ShaderMaterial:
        return material_of(self)

    @cached_property
    def place(self) -> ShaderMaterial:
        return material_of(self.ground)

    @cached_property
    def uniforms(self) -> Uniforms:
        return Uniforms(self, [self.paint])

    @cached_property
    def sky(self) -> Uniforms:
        return Uniforms(self, [self.place])

    def hear(self, event: object) -> None:
        match event:
            case Dressed(skin):
                self.place.shader = skin.place
                skin.give(self.paint, "frame_color", "well_color", "accent", "warning")
                skin.give(self.paint, "grain", "studs")
            case Opened():
                self._shape(layout_of(event.round))
                self._reset(event.board)
            case Undone(board):
                self._reset(board)
            case Moved():
                self._set_dial(event.board)
                if any(isinstance(it, FloorRose) for it in event.events):
                    self._rise(event.board)
            case Ended():
                self._is_lost = event.status == "lost" and not event.is_new_best
                seconds = self.effects.paced(pace().gloom_seconds)
                self.sky.fade("dusk", float(self._is_lost), seconds)
                self.uniforms.fade("flare", float(not self._is_lost), seconds)
            case Skipped():
                self.sky.put("dusk", float(self._is_lost))
                self.uniforms.put("flare", float(not self._is_lost))

    def _shape(self, layout: Layout) -> None:
        self.camera.frame(*layout.bounds)
        for name in ("slab", "well", "window"):
            self.paint.set_shader_parameter(name, Vector4(*getattr(layout, name)))
        self.paint.set_shader_parameter("reaches", [Vector2(*it) for it in layout.reaches])
        self.paint.set_shader_parameter("dial_at", Vector2(*layout.dial))
        self.place.set_shader_parameter("slab", Vector4(*layout.slab))

    def _reset(self, board: AnyBoard) -> None:
        self._set_dial(board)
        self.sky.put("altitude", altitude_of(board))
        self.sky.put("dusk", 0.0)
        self.uniforms.put("flare", 0.0)

    def _set_dial(self, board: AnyBoard) -> None:
        dial = Vector3.ZERO
        if climb := climb_of(board):
            dial = Vector3(climb.stage, climb.left, float(climb.is_in_danger(climb.floor)))
            self.paint.set_shader_parameter("dial_number", Vector4(*packed(str(climb.left))))
        self.paint.set_shader_parameter("dial", dial)

    def _rise(self, board: AnyBoard) -> None:
        self.sky.fade("altitude", altitude_of(board), self.effects.paced(pace().rise_seconds))
        self.uniforms.put("flare", 1.0)
        self.uniforms.fade("flare", 0.0, self.effects.paced(pace().rise_seconds))


def altitude_of(board: AnyBoard) -> float:
    climb = climb_of(board)
    return climb.floor.bit_length() - 2.0 if climb else 0.0
