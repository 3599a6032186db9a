"""Lets one screen flow into the next, which opens in a circle from where the player tapped."""

from godot import (
    DisplayServer,
    Engine,
    ImageTexture,
    ShaderMaterial,
    TextureRect,
    Tween,
    export,
)


class Curtain(TextureRect):
    """A picture of the screen that was left. It takes no touch, so the new screen works at once."""

    seconds = export(0.34)

    def __init__(self) -> None:
        self._opening: Tween | None = None

    def open(self) -> None:
        """Call before the frame that shows the new screen."""
        if DisplayServer.get_name() == "headless" or not Engine.get_frames_drawn():
            return
        if self._opening:
            self._opening.kill()
        self.texture = ImageTexture.create_from_image(self.get_viewport().get_texture().get_image())
        self.visible = True
        if isinstance(material := self.material, ShaderMaterial):
            material.set_shader_parameter("extent", self.size)
            material.set_shader_parameter("centre", self.get_local_mouse_position())
            material.set_shader_parameter("opened", 0.1)
        self._opening = tween = self.create_tween().set_trans(Tween.TRANS_SINE)
        tween.tween_property(self.material, "shader_parameter/opened", 1.0, self.seconds)
        tween.tween_callback(self._put_away)

    def _put_away(self) -> None:
        self.visible = False
        self.set("texture", None)
