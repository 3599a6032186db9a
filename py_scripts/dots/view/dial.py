"""One shader uniform that a tween turns, on one material or on several at once."""

from collections.abc import Sequence

from godot import Node, ShaderMaterial, Tween


class Dial:
    def __init__(self, node: Node, name: str, materials: Sequence[ShaderMaterial]) -> None:
        self._node, self._name, self._materials = node, name, materials
        self._turning: Tween | None = None

    def set(self, value: object) -> None:
        self._stop()
        for material in self._materials:
            material.set_shader_parameter(self._name, value)

    def turn(self, to: object, seconds: float, delay: float = 0) -> None:
        """From where it stands. With no seconds, it is there at once."""
        if not seconds:
            self.set(to)
            return
        self._stop()
        self._turning = tween = self._node.create_tween().set_parallel()
        for material in self._materials:
            path = f"shader_parameter/{self._name}"
            tween.tween_property(material, path, to, seconds).set_delay(delay)

    def sweep(self, seconds: float, delay: float = 0) -> None:
        """From 0 to 1."""
        self.set(0.0)
        self.turn(1.0, seconds, delay)

    def _stop(self) -> None:
        if self._turning:
            self._turning.kill()
        self._turning = None


def material_of(node: Node) -> ShaderMaterial:
    material = node.get("material_override")
    if not isinstance(material, ShaderMaterial):
        raise TypeError(f"{node.name} needs a ShaderMaterial as its material override")
    return material
