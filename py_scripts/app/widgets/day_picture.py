"""A day's result as a picture. It is drawn once, large, and shown small."""

from collections.abc import Sequence
from datetime import date

from godot import Control, HBoxContainer, Label, SubViewport, TextureRect, onready

from py_scripts.app.widgets.challenge_tile import add_tile
from py_scripts.app.words import tr
from py_scripts.core.medals import Outcome
from py_scripts.games import puzzle_games


class DayPicture(TextureRect):
    canvas = onready(SubViewport, "Canvas")
    day = onready(Label, "%Day")
    tiles = onready(HBoxContainer, "%Tiles")
    streak = onready(Label, "%Streak")

    async def _ready(self) -> None:
        self.texture = self.canvas.get_texture()
        for _ in range(2):  # the containers need a frame to lay it out
            await self.get_tree().process_frame
        self.canvas.render_target_update_mode = SubViewport.UPDATE_ONCE
        self.queue_redraw()

    def describe(self, day: date, outcomes: Sequence[Outcome], streak: int) -> None:
        self.day.text, self.streak.text = day.isoformat(), f"{tr('Streak')} {streak}"
        for game, outcome in zip(puzzle_games(), outcomes, strict=True):
            tile = add_tile(self.tiles, game, outcome)
            tile.disabled, tile.focus_mode = True, Control.FOCUS_NONE

    def as_png(self) -> bytes:
        return bytes(self.canvas.get_texture().get_image().save_png_to_buffer())
