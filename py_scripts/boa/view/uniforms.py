"""Sets and tweens uniforms on all the shaders that draw one thing."""

from typing import Any

from godot import GeometryInstance3D, Node, ShaderMaterial, Tween

Keyframe = tuple[Any, float]  # a value, and the seconds to reach it


class Uniforms:
    def __init__(self, owner: Node, *drawn: GeometryInstance3D) -> None:
        self._owner = owner
        materials = (node.material_override for node in drawn)
        self._materials = [it for it in materials if isinstance(it, ShaderMaterial)]
        self._tweens: dict[str, tuple[Tween, Any]] = {}  # with the value that each ends on

    def __getitem__(self, name: str) -> Any:
        return self._materials[0].get_shader_parameter(name)

    def set(self, **values: object) -> None:
        for name, value in values.items():
            if name in self._tweens:
                self._tweens.pop(name)[0].kill()
            for material in self._materials:
                material.set_shader_parameter(name, value)

    def play(self, name: str, *keyframes: Keyframe, start: object = None) -> None:
        """From `start`, or from the value that it has now. With no time, it jumps to the end."""
        end = keyframes[-1][0]
        if not any(seconds for _, seconds in keyframes):
            self.set(**{name: end})
            return
        self.set(**{name: self[name] if start is None else start})
        tween = self._owner.create_tween().set_parallel()
        self._tweens[name] = tween, end
        for value, seconds in keyframes:
            tween.chain()
            for material in self._materials:
                tween.tween_property(material, f"shader_parameter/{name}", value, seconds)

    def finish(self) -> None:
        self.set(**{name: end for name, (_, end) in self._tweens.items()})
