"""How a rival looks and sounds. Each .tres file in scenes/dots/rivals is one of these."""

from functools import cache
from typing import Any

from godot import Resource, export, load


class Face(Resource):
    features: dict[str, Any] = export({})  # every uniform in that group of rival.gdshader
    voice = export(0.0)  # in semitones


@cache
def face_named(name: str) -> Face:
    return load(f"res://scenes/dots/rivals/{name}.tres", Face)
