"""Sets and animates the uniforms that all of the table's shaders share."""

from functools import cached_property

from godot import (
    Image,
    ImageTexture,
    Node,
    Vector4,
    onready,
)

from py_scripts.app.board.effects import Effects
from py_scripts.app.board.uniforms import Uniforms, materials_of
from py_scripts.mahjong.view.footprint import Map


class TableUniforms(Node):
    effects = onready(Effects, "../../Effects")

    def __init__(self) -> None:
        self.values: dict[str, object] = {}  # where each stands, or is heading

    def put(self, name: str, value: object) -> None:
        self.values[name] = value
        self._shaders.put(name, value)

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
        self.values[name] = end
        seconds = self.effects.paced(seconds) if start != end else 0
        self._shaders.play(name, (end, seconds), start=start, delay=delay)

    def ease(self, name: str, end: float, seconds: float, delay: float = 0) -> None:
        """Goes on from where the uniform stands now."""
        if self.values.get(name) != end:
            start = self._shaders[name] or 0.0
            self.run(name, start, end, seconds, delay)

    def finish(self) -> None:
        self._shaders.finish()

    @cached_property
    def _shaders(self) -> Uniforms:
        drawn = self.get_parent().find_children("*", "GeometryInstance3D")
        return Uniforms(self, materials_of(drawn))
