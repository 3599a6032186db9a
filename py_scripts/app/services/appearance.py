"""Applies the settings that change every screen: the language and the size of text."""

from godot import OS, Node, Theme, TranslationServer, load, onready

from py_scripts.app import settings
from py_scripts.app.services.storage import Storage

LARGER = 1.18


class Appearance(Node):
    storage = onready(Storage, "/root/Storage")

    def __init__(self) -> None:
        self._theme = theme = load("res://scenes/app/theme.tres", Theme)
        kinds = [kind for kind in theme.get_type_list() if theme.get_font_size_list(kind)]
        self._usual_sizes = {kind: theme.get_font_size("font_size", kind) for kind in kinds}
        self._usual_default = theme.default_font_size
        self._is_larger = False

    def _ready(self) -> None:
        self.storage.settings_changed.connect(self._apply)
        self._apply()

    def _apply(self) -> None:
        locale = TranslationServer.standardize_locale(
            self.storage.setting(settings.LANGUAGE) or OS.get_locale()
        )
        if locale != TranslationServer.get_locale():
            TranslationServer.set_locale(locale)
        if self.storage.setting(settings.LARGER_TEXT) != self._is_larger:
            self._is_larger = not self._is_larger
            factor = LARGER if self._is_larger else 1
            self._theme.default_font_size = round(self._usual_default * factor)
            for kind, size in self._usual_sizes.items():
                self._theme.set_font_size("font_size", kind, round(size * factor))
