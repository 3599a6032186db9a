"""Shader parameters that are tweened, or set at once where motion is reduced."""

from godot import Node, ShaderMaterial, Tween

from py_scripts.app.board.effects import Effects


class Fader:
    def __init__(self, owner: Node, effects: Effects) -> None:
        self._owner, self._effects = owner, effects
        self._fading: dict[str, Tween] = {}

    def fade(
        self, material: ShaderMaterial, name: str, to: float, seconds: float = 0, delay: float = 0
    ) -> None:
        if tween := self._fading.pop(name, None):
            tween.kill()
        if not seconds or self._effects.is_calm:
            material.set_shader_parameter(name, to)
        elif material.get_shader_parameter(name) != to:
            self._fading[name] = tween = self._owner.create_tween()
            tween.tween_property(material, f"shader_parameter/{name}", to, seconds).set_delay(delay)
