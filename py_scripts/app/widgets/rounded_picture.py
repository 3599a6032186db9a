"""A picture with round corners."""

from godot import ShaderMaterial, TextureRect


class RoundedPicture(TextureRect):
    def _ready(self) -> None:
        self.resized.connect(self._round_corners)
        self._round_corners()

    def _round_corners(self) -> None:
        if isinstance(material := self.material, ShaderMaterial):
            material.set_shader_parameter("extent", self.size)
