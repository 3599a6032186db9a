"""One of the named effects in scenes/app/effects/."""

from godot import Color, Resource, export


class Burst(Resource):
    count = export(12)  # shards from each place
    reach = export(1.0)  # in units, as are the size and the shake
    size = export(0.09)
    shake = export(0.0)
    waves = export(1)  # the places go off in this many turns
    wave_seconds = export(0.16)
    accents = export(list[Color])  # mixed in with the game's colours
