"""The game's card on the home screen."""

from godot import Color

from py_scripts.app.descriptions import About

ABOUT = About("Noughts", "Three in a row.", Color.ORANGE, str.title)
