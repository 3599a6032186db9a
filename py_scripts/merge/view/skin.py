"""What a skin of Merge and Double sets. The skins are in scenes/merge/skins/."""

from godot import Color, Shader, ShaderMaterial, Vector3, export

from py_scripts.app.board.pieces import Rgba, rgba
from py_scripts.app.board.skin import GameSkin
from py_scripts.merge.view.tiles import paint_of

DARKEST_SPARK = 0.4


class MergeSkin(GameSkin):
    place = export(Shader)  # one of scenes/merge/places/

    # One for each value from 2 to 16384, and then a rock's.
    tops = export(list[Color], group="Paint")
    fronts = export(list[Color], group="Paint")
    inks = export(list[Color], group="Paint")

    roundness = export(1.0, range=(0.2, 1.8), group="Finish")
    gloss = export(1.0, range=(0, 2), group="Finish")
    grain = export(0.0, range=(0, 1), group="Finish")
    jelly = export(0.0, range=(0, 1), group="Finish")
    pattern_depth = export(0.3, range=(0, 1), group="Finish")

    frame_color = export(Color.WHITE, group="Tray")
    well_color = export(Color.WHITE, group="Tray")
    studs = export(1.0, range=(0, 1), group="Tray")
    accent = export(Color.WHITE, group="Tray")
    warning = export(Color.WHITE, group="Tray")

    def paint_tiles(self, material: ShaderMaterial) -> None:
        for name in ("tops", "fronts", "inks"):
            colors = [Vector3(it.r, it.g, it.b) for it in getattr(self, name)]
            material.set_shader_parameter(name, colors)
        self.give(material, "roundness", "gloss", "grain", "jelly", "pattern_depth")

    def give(self, material: ShaderMaterial, *names: str) -> None:
        for name in names:
            material.set_shader_parameter(name, getattr(self, name))

    def colors_of(self, value: int) -> list[Rgba]:
        """For a tile's sparks and shock wave. Dark ones would look like dirt."""
        paints = (colors[paint_of(value)] for colors in (self.tops, self.fronts))
        return [rgba(it if it.v > DARKEST_SPARK else self.accent) for it in paints]
