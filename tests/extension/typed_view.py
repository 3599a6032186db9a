"""Strict mypy must accept this file. Each ignore marks a mistake that the stubs must catch."""

from array import array
from typing import assert_type

from godot import (
    KEY_ESCAPE,
    Basis,
    Camera3D,
    Color,
    DisplayServer,
    FileAccess,
    Input,
    InputEvent,
    Material,
    MeshInstance3D,
    MultiMesh,
    Node,
    Node3D,
    PackedScene,
    Transform3D,
    Tween,
    Vector2i,
    Vector3,
    export,
    load,
    onready,
    signal,
    start,
)


class Board(Node3D):
    speed = export(1.0)
    skin = export(Material)
    moved = signal(int)
    placed = signal(Vector2i, str)
    ended = signal()
    camera = onready(Camera3D, "%Camera")

    async def _ready(self) -> None:
        assert_type(await self.get_tree().create_timer(0.1).timeout, None)
        assert_type(await self.moved, int)
        assert_type(await self.placed, tuple[Vector2i, str])
        assert_type(await self.child_entered_tree, Node)
        self.create_tween().tween_property(self, "scale", Vector3.UP, 1).set_trans(Tween.TRANS_BACK)
        start(self._ready())

    def _input(self, _event: InputEvent) -> None:
        Input.is_key_pressed(KEY_ESCAPE + DisplayServer.FEATURE_TOUCHSCREEN)

    def _process(self, delta: str) -> None:  # type: ignore[override]
        pass

    def right(self) -> None:
        assert_type(self.speed, float)
        assert_type(self.skin, Material)
        assert_type(self.camera, Camera3D)
        assert_type(load("res://a.tscn", PackedScene), PackedScene)
        assert_type(self.get_children(), list[Node])
        assert_type(self.get_node_or_null("a"), Node | None)
        assert_type(FileAccess.open("a", FileAccess.READ), FileAccess | None)
        assert_type(Transform3D(Basis(), Vector3.UP) * (2 * Vector3(1, 2, 3)), Vector3)
        assert_type(Vector2i(1, 2) * 2, Vector2i)
        assert_type(Color.html("#fff").lerp(Color.RED, 0.5).r, float)
        self.moved.connect(lambda number: assert_type(number, int))
        self.ended.connect(self.queue_free)
        MeshInstance3D().mesh = None
        MultiMesh().buffer = array("f")

    def wrong(self) -> None:
        self.moved.emit("three")  # type: ignore[arg-type]
        self.moved.connect(self.queue_free)  # type: ignore[arg-type]
        self.position = 3  # type: ignore[assignment]
        self.position.x = 3  # type: ignore[misc]
        self.add_child()  # type: ignore[call-arg]
        self.camera.fly()  # type: ignore[attr-defined]
        Vector3.UP + 1  # type: ignore[operator]
