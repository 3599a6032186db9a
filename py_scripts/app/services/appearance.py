"""Applies the settings that change every screen: the language and the size of text."""

from godot import (
    Font,
    FontVariation,
    Node,
    Theme,
    Translation,
    TranslationServer,
    load,
    onready,
    signal,
)

from py_scripts.app import browser, settings
from py_scripts.app.services.storage import Storage
from py_scripts.app.words import ENGLISH, language_for

LARGER = 1.18
FONTS = {"ja": "MPLUSRounded1c-Bold", "zh_Hans": "NotoSansSC-Bold"}  # what Nunito can't write
BOLD_TO_BLACK = 0.35


class Appearance(Node):
    language_changed = signal()

    storage = onready(Storage, "/root/Storage")

    def __init__(self) -> None:
        self.system_locale = TranslationServer.get_locale()  # or what `--language` gave
        self.language = ""
        self._theme = theme = load("res://scenes/app/theme.tres", Theme)
        kinds = [kind for kind in theme.get_type_list() if theme.get_font_size_list(kind)]
        self._usual_sizes = {kind: theme.get_font_size("font_size", kind) for kind in kinds}
        self._usual_default = theme.default_font_size
        self._is_larger = False

    def _ready(self) -> None:
        self.storage.settings_changed.connect(self._apply)
        self._apply()

    def _apply(self) -> None:
        chosen = self.storage.setting(settings.LANGUAGE)
        if (language := language_for(chosen, self.system_locale)) != self.language:
            self.language = language
            browser.note_language(chosen)
            browser.when_fetched("fonts", lambda: prefer_glyphs_of(self.language))
            if language == ENGLISH:
                self._speak()
            else:
                browser.when_fetched("catalogues", self._speak)
        if self.storage.setting(settings.LARGER_TEXT) != self._is_larger:
            self._is_larger = not self._is_larger
            factor = LARGER if self._is_larger else 1
            self._theme.default_font_size = round(self._usual_default * factor)
            for kind, size in self._usual_sizes.items():
                self._theme.set_font_size("font_size", kind, round(size * factor))

    def _speak(self) -> None:
        speak(self.language)
        self.language_changed.emit()


def speak(language: str) -> None:
    """Only the catalogue in use is loaded."""
    TranslationServer.clear()
    if language != ENGLISH:
        catalogue = load(f"res://assets/translations/{language}.po", Translation)
        TranslationServer.add_translation(catalogue)
    TranslationServer.set_locale(language)


def prefer_glyphs_of(language: str) -> None:
    """Japanese and Chinese draw some of the same characters differently."""
    others = [font(FONTS[code]) for code in sorted(FONTS, key=lambda code: code != language)]
    font("Nunito-Bold").fallbacks = others
    font("Nunito-Black").fallbacks = [blacker(other) for other in others]


def font(name: str) -> Font:
    """Nunito stands in for a font that is still downloading, and then gets it as a fallback."""
    if name in FONTS.values() and not browser.is_fetched("fonts"):
        name = "Nunito-Bold"
    return load(f"res://assets/fonts/{name}.ttf", Font)


def blacker(bold: Font) -> Font:
    """A second weight would double the download."""
    black = FontVariation()
    black.base_font, black.variation_embolden = bold, BOLD_TO_BLACK
    return black
