"""What a screen tells the parts of a view, beside the Session's events."""

from typing import Any, NamedTuple

from godot import Rect2


class Dressed(NamedTuple):
    """Comes before the first `Opened`. When the player changes the skin, an `Opened` follows."""

    skin: Any  # the game's own subclass of GameSkin


class Resized(NamedTuple):
    """The board's part of the screen has changed. The camera has it already."""

    area: Rect2


class Veiled(NamedTuple):
    """A menu covers the board, or no longer does. The result card does not count."""

    is_veiled: bool


class Skipped(NamedTuple):
    """The player tapped to skip the ending: show how it ends, at once."""
