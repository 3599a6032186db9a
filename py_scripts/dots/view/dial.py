"""One shader uniform that a tween turns, on one material or on several at once."""

from collections.abc import Sequence

from godot import Node, ShaderMaterial

from py_scripts.app.board.uniforms import Uniforms


class Dial:
    def __init__(self, node: Node, name: str, materials: Sequence[ShaderMaterial]) -> None:
        self._name, self._uniforms = name, Uniforms(node, materials)

    def set(self, value: object) -> None:
        self._uniforms.put(self._name, value)

    def turn(self, to: object, seconds: float, delay: float = 0) -> None:
        """From where it stands. With no seconds, it is there at once."""
        self._uniforms.play(self._name, (to, seconds), delay=delay)

    def sweep(self, seconds: float, delay: float = 0) -> None:
        """From 0 to 1."""
        self._uniforms.play(self._name, (1.0, seconds), start=0.0, delay=delay)
