"""One of a day's five challenges: its game's picture, and its medal."""

from godot import HBoxContainer, onready

from py_scripts.app.descriptions import about
from py_scripts.app.widgets.living_picture import LivingPicture
from py_scripts.app.widgets.make import instance
from py_scripts.app.widgets.medal_row import MedalRow, medal_name
from py_scripts.app.widgets.plate_button import PlateButton
from py_scripts.app.words import tr
from py_scripts.core.medals import Outcome

NEXT_TINT = 0.7  # of the tile that Play opens


class ChallengeTile(PlateButton):
    picture = onready(LivingPicture, "Column/Picture")
    medal = onready(MedalRow, "Column/Medal")

    def describe(self, game: str, outcome: Outcome, is_next: bool) -> None:
        accent = about(game).accent
        self.name = game
        self.accessibility_name = f"{tr(about(game).title)}, {medal_name(outcome)}"
        self.tint(accent, NEXT_TINT if is_next else None)
        self.picture.show_game(game)
        self.medal.describe([outcome])


def add_tile(
    row: HBoxContainer, game: str, outcome: Outcome, is_next: bool = False
) -> ChallengeTile:
    tile = instance("app/challenge_tile", ChallengeTile)
    tile.ready.connect(lambda: tile.describe(game, outcome, is_next))
    row.add_child(tile)
    return tile
