"""The colours and materials of a Mahjong skin. Each is the shaders' uniform of the same name."""

from godot import Color, export

from py_scripts.app.board.skin import GameSkin


class MahjongSkin(GameSkin):
    # The stones.
    stone = export(Color.WHITE)
    vein = export(Color.WHITE)
    speckle = export(0.0)  # 0 for veins, 1 for grains
    backing = export(Color.WHITE)
    blocked = export(Color.WHITE)  # multiplies a stone that is not free
    shadow = export(Color.WHITE)  # multiplies what lies in full shade
    chosen = export(Color.WHITE)
    hinted = export(Color.WHITE)
    ink_a = export(Color.WHITE)  # of the four suits
    ink_b = export(Color.WHITE)
    ink_c = export(Color.WHITE)
    ink_d = export(Color.WHITE)
    # The terrace.
    paving = export(Color.WHITE)
    trim = export(Color.WHITE)
    wall = export(Color.WHITE)
    masonry = export(0)  # arches, planks, bricks or plain
    # What it stands in.
    mist = export(Color.WHITE)
    deep = export(Color.WHITE)
    foam = export(Color.WHITE)
    surface = export(0)  # waves, sand, a pond or plain
    lanterns = export(1.0)  # how clearly those afloat show

    def uniforms(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in UNIFORMS.split()}

    def ink(self, suit: int) -> Color:
        """`suit` runs from 0 to 3."""
        return (self.ink_a, self.ink_b, self.ink_c, self.ink_d)[suit]


UNIFORMS = """
    stone vein speckle backing blocked shadow chosen hinted ink_a ink_b ink_c ink_d
    paving trim wall masonry mist deep foam surface lanterns
"""
