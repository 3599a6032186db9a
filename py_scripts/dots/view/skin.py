"""How Dots & Boxes looks. Each file in scenes/dots/skins is one of these."""

from typing import Any

from godot import Color, ShaderMaterial, export

from py_scripts.app.board.skin import GameSkin


class DotsSkin(GameSkin):
    # Each of these has the near player's colour, then the far player's.
    boxes = export(list[Color])
    lines = export(list[Color])
    labels = export(list[Color])  # dark enough for white text

    given_line = export(Color.GRAY)  # drawn before the round began
    ghost_alpha = export(0.5)
    advised = export(Color.WHITE)
    regretted = export(Color.GRAY)
    uniforms: dict[str, Any] = export({})  # by name, for every shader in scenes/dots/shaders
    rock: list[list[Any]] = export([])  # a prop that fills a box; see `props.py`
    ornaments: list[list[list[Any]]] = export([])  # two props that stand beside the board

    def paint(self, material: ShaderMaterial) -> None:
        for name, value in self.uniforms.items():
            material.set_shader_parameter(name, value)
