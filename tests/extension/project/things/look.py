from enum import IntEnum, IntFlag, StrEnum

from godot import Color, Material, NodePath, PackedColorArray, Resource, export, signal


class Pace(IntEnum):
    SLOW = 0
    VERY_FAST = 5


class Sides(IntFlag):
    LEFT = 1
    RIGHT = 2


class Mood(StrEnum):
    CALM = "calm"
    WILD = "wild"


class Look(Resource):
    title = export("plain", multiline=True)
    tint = export(Color.WHITE, group="Paint")
    shine = export(0.5, range=(0, 1, 0.1), group="Paint/Fine")
    surface = export(Material)
    ramp = export(PackedColorArray([Color.RED]))
    sizes: list[int] = export([1, 2])
    paces = export(list[Pace])
    layers = export(list[Material])
    prices = export(dict[str, float])
    pace = export(Pace.SLOW)
    sides = export(Sides)
    mood = export(Mood.CALM)
    path = export(NodePath)
    others: "list[Look]" = export([])
    worn = signal(int)

    def dimmed(self):
        return self.tint * self.shine
