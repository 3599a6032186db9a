"""Sets and tweens uniforms on all the shaders that draw one thing."""

from collections.abc import Iterable
from typing import Any

from godot import GeometryInstance3D, Node, ShaderMaterial, Tween

Keyframe = tuple[Any, float]  # a value, and the seconds to reach it


class Uniforms:
    def __init__(self, owner: Node, materials: Iterable[ShaderMaterial]) -> None:
        self._owner, self._materials = owner, list(materials)
        self._tweens: dict[str, tuple[Tween, Any]] = {}  # with the value that each ends on

    def __getitem__(self, name: str) -> Any:
        return self._materials[0].get_shader_parameter(name)

    def put(self, name: str, value: object) -> None:
        if name in self._tweens:
            self._tweens.pop(name)[0].kill()
        for material in self._materials:
            material.set_shader_parameter(name, value)

    def set(self, **values: object) -> None:
        for name, value in values.items():
            self.put(name, value)

    def play(self, name: str, *keyframes: Keyframe, start: object = None, delay: float = 0) -> None:
        """From `start`, or from the value that it has now. With no time, it jumps to the end."""
        end = keyframes[-1][0]
        if not any(seconds for _, seconds in keyframes):
            self.put(name, end)
            return
        if start is not None:
            self.put(name, start)
        elif name in self._tweens:
            self._tweens[name][0].kill()
        tween, path = self._owner.create_tween().set_parallel(), f"shader_parameter/{name}"
        self._tweens[name] = tween, end
        if delay:
            tween.tween_interval(delay)
        for value, seconds in keyframes:
            tween.chain()
            for material in self._materials:
                tween.tween_property(material, path, value, seconds)

    def fade(self, name: str, to: object, seconds: float, delay: float = 0) -> None:
        """As `play`, but it draws no frames if the uniform is there already."""
        self.play(name, (to, seconds if self[name] != to else 0), delay=delay)

    def has_tween(self, name: str) -> bool:
        return name in self._tweens

    def finish(self) -> None:
        self.set(**{name: end for name, (_, end) in self._tweens.items()})


def materials_of(nodes: Iterable[Node]) -> list[ShaderMaterial]:
    materials = (it.material_override for it in nodes if isinstance(it, GeometryInstance3D))
    return [it for it in materials if isinstance(it, ShaderMaterial)]


def material_of(node: Node) -> ShaderMaterial:
    if not (found := materials_of([node])):
        raise TypeError(f"{node.name} needs a ShaderMaterial as its material override")
    return found[0]
