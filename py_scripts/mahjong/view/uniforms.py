"""Sets and animates the uniforms that all of the table's shaders share."""

from functools import cached_property

from godot import (
    GeometryInstance3D,
    Image,
    ImageTexture,
    Node,
    ShaderMaterial,
    Tween,
    Vector4,
    onready,
)

from py_scripts.app.board.effects import Effects
from py_scripts.mahjong.view.footprint import Map


class Uniforms(Node):
    effects = onready(Effects, "../../Effects")

    def __init__(self) -> None:
        self.values: dict[str, object] = {}  # where each stands, or is heading
        self._tweens: dict[str, Tween] = {}

    def put(self, name: str, value: object) -> None:
        if tween := self._tweens.pop(name, None):
            tween.kill()
        self.values[name] = value
        for material in self._materials:
            material.set_shader_parameter(name, value)

    def renew(self, name: str, value: object) -> None:
        """Like `put`, but draws no frame if nothing changes."""
        if value != self.values.get(name):
            self.put(name, value)

    def put_map(self, name: str, found: Map, pixel_format: int) -> None:
        image = Image.create_from_data(*found.size, False, pixel_format, found.pixels)
        self.put(name, ImageTexture.create_from_image(image))
        self.renew(f"{name}_rect", Vector4(*found.rect))

    def run(self, name: str, start: float, end: float, seconds: float, delay: float = 0) -> None:
        """Goes from `start` to `end`, or with reduced motion straight to `end`."""
        is_moving = start != end and seconds > 0 and not self.effects.is_calm
        self.put(name, start if is_moving else end)
        self.values[name] = end
        if is_moving:
            self._tweens[name] = tween = self.create_tween().set_parallel()
            for material in self._materials:
                path = f"shader_parameter/{name}"
                tween.tween_property(material, path, end, seconds).set_delay(delay)

    def ease(self, name: str, end: float, seconds: float, delay: float = 0) -> None:
        """Goes on from where the uniform stands now."""
        if self.values.get(name) != end:
            start = self._materials[0].get_shader_parameter(name) or 0.0
            self.run(name, start, end, seconds, delay)

    def finish(self) -> None:
        for name in list(self._tweens):
            self.put(name, self.values[name])

    @cached_property
    def _materials(self) -> list[ShaderMaterial]:
        nodes = self.get_parent().find_children("*", "GeometryInstance3D")
        materials = [it.material_override for it in nodes if isinstance(it, GeometryInstance3D)]
        return [it for it in materials if isinstance(it, ShaderMaterial)]
