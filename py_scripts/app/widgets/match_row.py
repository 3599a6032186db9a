"""A match in a list: the friend, whose turn it is, and the boxes so far."""

from collections.abc import Callable

from godot import Label, Texture2D, TextureRect, export, load, onready

from py_scripts.app.descriptions import about
from py_scripts.app.match_words import face_of, friend_in, state_of, tally_of
from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.widgets.make import GOLD, icon, instance
from py_scripts.app.widgets.plate_button import PlateButton
from py_scripts.app.words import tr
from py_scripts.online.match import GAME, Match


class MatchRow(PlateButton):
    due_share = export(0.3)  # of the game's accent, in a match that waits for the player

    face = onready(TextureRect, "Row/Face")
    title = onready(FittedLabel, "Row/Words/Title")
    state = onready(FittedLabel, "Row/Words/State")
    tally = onready(FittedLabel, "Row/Words/Tally")
    boxes = onready(Label, "Row/Boxes")

    def describe(self, match: Match) -> None:
        face, is_open = face_of(match), match.status == "open"
        self.name = f"Match-{match.id}"
        self.tint(about(GAME).accent, self.due_share * match.needs_me)
        path = f"res://scenes/{GAME}/rivals/{face}.webp"
        self.face.texture = load(path, Texture2D) if face else icon("link")
        if not face:
            self.face.stretch_mode = TextureRect.STRETCH_KEEP_CENTERED
        self.title.write(match.code if is_open else friend_in(match))
        self.state.write(state_of(match))
        if match.needs_me:
            self.state.add_theme_color_override("font_color", GOLD)
        size = f"{match.cols}x{match.rows}"
        self.tally.write(f"{size} · {tally_of(match)}" if any(match.tally) else size)
        self.boxes.text = f"{match.boxes[match.you]}\u2013{match.boxes[1 - match.you]}"
        self.boxes.visible = not is_open
        spoken = self.title.text, self.state.text, f"{tr('Boxes')} {self.boxes.text}"
        self.accessibility_name = ", ".join(spoken)


def match_row(match: Match, pressed: Callable[[], object]) -> MatchRow:
    row = instance("app/match_row", MatchRow)
    row.ready.connect(lambda: row.describe(match))
    row.pressed.connect(pressed)
    return row
