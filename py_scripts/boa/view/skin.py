"""What a skin of Boa sets. Boa's shaders have a uniform for each of its `..._color`s."""

from godot import Color, PackedColorArray, export

from py_scripts.app.board.pieces import Rgba, rgba
from py_scripts.app.board.skin import GameSkin
from py_scripts.boa.view.models import Paint


class BoaSkin(GameSkin):
    place = export(0)  # as place.gdshaderinc numbers them

    ground_color = export(Color.BLACK)
    scenery_color = export(Color.BLACK)  # the grid and stars, the lily pads or the dunes
    floor_color = export(Color.BLACK)  # between the tiles
    tile_color = export(Color.BLACK)
    wall_color = export(Color.BLACK)
    side_color = export(Color.BLACK)
    edge_color = export(Color.BLACK)  # the neon, the flowers or the inlay
    glow_color = export(Color.BLACK)  # what the walls throw on the floor

    shade_color = export(Color.BLACK)  # multiplies the unlit side of the snake and the food
    rim_color = export(Color.BLACK)
    lantern_color = export(Color.BLACK)  # the light that travels with the head

    snake_color = export(Color.BLACK)
    marking_color = export(Color.BLACK)
    tip_color = export(Color.BLACK)
    stripe_color = export(Color.BLACK)
    tongue_color = export(Color.BLACK)
    pupil_color = export(Color.BLACK)

    gold_color = export(Color.BLACK)
    chain_color = export(Color.BLACK)
    heart_color = export(Color.BLACK)

    paints = export(list[Color])  # in the order of `Paint`

    def uniforms(self) -> dict[str, object]:
        names = [name for name in vars(BoaSkin) if name.endswith("_color")]
        own = {name: getattr(self, name) for name in names}
        return {**own, "place": self.place, "paints": PackedColorArray(self.paints)}

    def paint(self, paint: Paint) -> Rgba:
        return rgba(self.paints[paint])
