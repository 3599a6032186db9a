"""A code or a link to read and select. One that is too long for its field says so."""

from godot import Label, LineEdit, onready

from py_scripts.app.widgets.make import icon
from py_scripts.app.words import tr


class CodeField(LineEdit):
    note = onready(Label, "../Length")

    def _draw(self) -> None:
        """Nothing else tells of both a new size and a text that a script has set."""
        self.call_deferred("_mark_the_rest")

    def _mark_the_rest(self) -> None:
        font, size = self.get_theme_font("font"), self.get_theme_font_size("font_size")
        room = self.size.x - self.get_theme_stylebox("read_only").get_minimum_size().x
        self.note.visible = is_cut = font.get_string_size(self.text, 0, -1, size).x > room
        self.right_icon = icon("more") if is_cut else None
        self.note.text = tr("All of it is copied.")
