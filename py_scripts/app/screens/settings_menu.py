"""The settings dialog, and the choice of language."""

from functools import partial

from godot import (
    Button,
    CheckButton,
    Control,
    GridContainer,
    HSlider,
    TextServer,
    VBoxContainer,
    Vector2,
)

from py_scripts.app import settings
from py_scripts.app.screens.screen import Screen
from py_scripts.app.services.appearance import FONTS, font
from py_scripts.app.settings import Setting
from py_scripts.app.widgets.lists import entry
from py_scripts.app.widgets.make import TOUCH_SIZE, holding, instance, label
from py_scripts.app.widgets.segments import segment
from py_scripts.app.widgets.volume_slider import VolumeSlider
from py_scripts.app.words import LANGUAGES, tr
from py_scripts.core.text import phrase

FOLLOW_THE_SYSTEM = settings.LANGUAGE.default


def open_settings(screen: Screen) -> None:
    can_vibrate = screen.feedback.can_vibrate
    content = holding(
        VBoxContainer(),
        *volume(screen, phrase("Music"), settings.MUSIC),
        *volume(screen, phrase("Effects"), settings.EFFECTS),
        *([switch(screen, phrase("Vibration"), settings.VIBRATION)] if can_vibrate else []),
        switch(screen, phrase("Reduced motion"), settings.REDUCED_MOTION),
        switch(screen, phrase("Larger text"), settings.LARGER_TEXT),
    )
    content.add_theme_constant_override("separation", 0)
    # The globe marks the way back for a player who can't read the language.
    text = f"{tr('Language')} · {LANGUAGES[screen.appearance.language]}"
    language = entry("Language", text, "globe", partial(open_languages, screen))
    screen.overlay.ask(tr("Settings"), content=holding(VBoxContainer(), content, language))


def open_languages(screen: Screen) -> None:
    screen.feedback.play("click")
    system = language_button(screen, FOLLOW_THE_SYSTEM, tr("Same as this device"))
    grid = holding(GridContainer(), *(language_button(screen, *it) for it in LANGUAGES.items()))
    grid.columns = 2
    screen.overlay.ask(tr("Language"), content=holding(VBoxContainer(), system, grid))


def language_button(screen: Screen, code: str, name: str) -> Button:
    is_on = code == screen.storage.setting(settings.LANGUAGE)
    made = segment(code or "System", name, is_on, partial(choose_language, screen, code))
    made.autowrap_mode = TextServer.AUTOWRAP_WORD
    if code in FONTS:
        made.add_theme_font_override("font", font(FONTS[code]))
    return made


def choose_language(screen: Screen, code: str) -> None:
    screen.feedback.play("click")
    screen.overlay.close_top()  # the languages
    screen.overlay.close_top()  # the settings, which are made anew in the language
    screen.storage.change(settings.LANGUAGE, code)
    open_settings(screen)


def volume(screen: Screen, title: str, setting: Setting[int]) -> tuple[Control, Control]:
    row = instance("app/volume_slider", VolumeSlider)
    slider = row.get_child(0)
    assert isinstance(slider, HSlider)
    slider.accessibility_name, slider.value = tr(title), screen.storage.setting(setting)
    slider.value_changed.connect(lambda value: screen.storage.change(setting, int(value)))
    row.name = setting.key
    row.released.connect(partial(screen.feedback.play, "click"))
    heading = label(tr(title))
    heading.z_index = 1  # so that the headings share a draw call
    return heading, row


def switch(screen: Screen, title: str, setting: Setting[bool]) -> CheckButton:
    made = CheckButton()
    made.name, made.text = setting.key, title
    made.button_pressed = screen.storage.setting(setting)
    made.autowrap_mode, made.mouse_filter = TextServer.AUTOWRAP_WORD, Control.MOUSE_FILTER_PASS
    made.custom_minimum_size = Vector2(0, TOUCH_SIZE + 4)
    made.toggled.connect(partial(screen.storage.change, setting))
    made.pressed.connect(partial(screen.feedback.play, "click"))
    return made
