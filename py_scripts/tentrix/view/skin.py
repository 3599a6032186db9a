"""What one of TenTrix's skins chooses. The skins are in scenes/tentrix/skins/."""

from godot import Color, Gradient, Shader, export

from py_scripts.app.board.pieces import Rgba, rgba
from py_scripts.app.board.skin import GameSkin
from py_scripts.tentrix.rules.shapes import COLOURS, Colour


class TenTrixSkin(GameSkin):
    finish = export(Shader)  # what the blocks are made of
    place = export(Shader)  # what the board stands in
    blocks = export(list[Color])  # in the order of `shapes.COLOURS`
    heat = export(Gradient)  # the light round the board, from no streak to a long one

    body = export(Color.BLACK, group="Board")
    bed = export(Color.BLACK, group="Board")  # between the sockets, and on the tray's pads
    socket = export(Color.BLACK, group="Board")
    outline = export(Color.BLACK, group="Board")  # of a socket; the alpha is its strength
    grain = export(0.0, range=(0, 1), group="Board")
    glow = export(1.0, range=(0, 1), group="Board")  # how much light the blocks spill

    ghost = export(Color.WHITE, group="Marks")
    refused = export(Color.RED, group="Marks")
    prize = export(Color.GOLD, group="Marks")  # hints, gems, points and a new best
    ice = export(Color.WHITE, group="Marks")
    dimmed = export(Color.GRAY, group="Marks")  # a piece that has no place

    def block(self, colour: Colour) -> Rgba:
        return rgba(self.blocks[COLOURS.index(colour)])

    def rainbow(self, step: int) -> Rgba:
        return self.block(RAINBOW[step % len(RAINBOW)])


RAINBOW: tuple[Colour, ...] = ("orange", "red", "purple", "blue", "cyan", "green")


def faded(color: Rgba, alpha: float) -> Rgba:
    return color[0], color[1], color[2], alpha
