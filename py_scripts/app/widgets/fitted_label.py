"""A label that shrinks its text sooner than cut a word or push its neighbours off the screen."""

from godot import Label, TextServer

from py_scripts.app.words import unbreakable_parts

SMALLEST = 9
DIGITS_ALIKE = str.maketrans("123456789", "0" * 9)  # in our font they are equally wide
BREAKS = TextServer.BREAK_MANDATORY | TextServer.BREAK_WORD_BOUND | TextServer.BREAK_ADAPTIVE


class FittedLabel(Label):
    def _ready(self) -> None:
        self.resized.connect(self.fit)
        self.fit()

    def _notification(self, what: int) -> None:
        is_new_look = what in (
            Label.NOTIFICATION_THEME_CHANGED,
            Label.NOTIFICATION_TRANSLATION_CHANGED,
        )
        if is_new_look and self.is_node_ready():
            self.fit()

    def write(self, text: str) -> None:
        if text != (before := self.text):
            self.text = text
            if text.translate(DIGITS_ALIKE) != before.translate(DIGITS_ALIKE):
                self.fit()

    def fit(self) -> None:
        text, font = self.atr(self.text), self.get_theme_font("font")
        is_one_line = self.autowrap_mode == TextServer.AUTOWRAP_OFF
        full = self.get_parent_control().get_theme_font_size("font_size", self.theme_type_variation)
        parts = [text] if is_one_line else unbreakable_parts(text)
        widest = max((font.get_string_size(part, 0, -1, full).x for part in parts), default=0)
        size = min(full, max(SMALLEST, int(full * (self.size.x - 1) / max(1, widest))))
        if not is_one_line and (self.clip_text or self.text_overrun_behavior):  # its height is set
            while size > SMALLEST and self._height_at(size) > self.size.y:
                size -= 1
        if size != self.get_theme_font_size("font_size"):
            self.add_theme_font_size_override("font_size", size)

    def _height_at(self, size: int) -> float:
        text, font = self.atr(self.text), self.get_theme_font("font")
        return font.get_multiline_string_size(text, 0, self.size.x, size, -1, BREAKS).y
