"""How long the board's motions take. The values are in scenes/merge/pace.tres."""

from functools import cache

from godot import Resource, ShaderMaterial, export, load

IN_SHADERS = ("fall_seconds", "absorb_seconds", "slide_seconds", "blow_seconds", "hero_seconds")


class Pace(Resource):
    fall_seconds = export(0.0)
    absorb_seconds = export(0.0)  # for a group to slide into the tapped tile
    slide_seconds = export(0.0)
    blow_seconds = export(0.0)  # until the hammer lands
    stagger_seconds = export(0.0)  # between tiles that move one after another
    ripple_seconds = export(0.0)
    rise_seconds = export(0.0)  # for the place to follow Climb's floor
    gloom_seconds = export(0.0)
    hero_seconds = export(0.0)  # for which a tile is held up in triumph
    landing_seconds = export(0.0)  # from a move until its tiles are in place

    def give_to(self, *materials: ShaderMaterial) -> None:
        for material in materials:
            for name in IN_SHADERS:
                material.set_shader_parameter(name, getattr(self, name))


@cache
def pace() -> Pace:
    return load("res://scenes/merge/pace.tres", Pace)
