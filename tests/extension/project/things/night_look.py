from godot import Color, Theme, export
from things.look import Look


class NightLook(Look):
    glow = export(1.0)
    stars = export(list[Color])
    theme = export(Theme)
