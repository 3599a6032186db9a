"""The settings dialog."""

from functools import partial

from godot import CheckButton, Control, HSlider, TextServer, VBoxContainer, Vector2

from py_scripts.app import settings
from py_scripts.app.screens.screen import Screen
from py_scripts.app.settings import Setting
from py_scripts.app.widgets.make import TOUCH_SIZE, holding, label
from py_scripts.app.words import tr
from py_scripts.core.text import phrase


def open_settings(screen: Screen) -> None:
    content = holding(
        VBoxContainer(),
        *volume(screen, phrase("Music"), settings.MUSIC),
        *volume(screen, phrase("Effects"), settings.EFFECTS),
        switch(screen, phrase("Vibration"), settings.VIBRATION),
        switch(screen, phrase("Reduced motion"), settings.REDUCED_MOTION),
        switch(screen, phrase("Larger text"), settings.LARGER_TEXT),
    )
    content.add_theme_constant_override("separation", 0)
    screen.overlay.ask(tr("Settings"), content=content)


def volume(screen: Screen, title: str, setting: Setting[int]) -> tuple[Control, Control]:
    slider = HSlider()
    slider.name, slider.accessibility_name = setting.key, tr(title)
    slider.step, slider.value, slider.scrollable = 5, screen.storage.setting(setting), False
    slider.custom_minimum_size = Vector2(0, TOUCH_SIZE)
    slider.value_changed.connect(lambda value: screen.storage.change(setting, int(value)))
    slider.drag_ended.connect(lambda _: screen.feedback.play("click"))
    return label(tr(title)), slider


def switch(screen: Screen, title: str, setting: Setting[bool]) -> CheckButton:
    made = CheckButton()
    made.name, made.text = setting.key, title
    made.button_pressed = screen.storage.setting(setting)
    made.autowrap_mode, made.mouse_filter = TextServer.AUTOWRAP_WORD, Control.MOUSE_FILTER_PASS
    made.custom_minimum_size = Vector2(0, TOUCH_SIZE + 4)
    made.toggled.connect(partial(screen.storage.change, setting))
    made.pressed.connect(partial(screen.feedback.play, "click"))
    return made
