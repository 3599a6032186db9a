"""A dialog that asks for one line of text."""

from collections.abc import Callable

from godot import DisplayServer, LineEdit, Vector2

from py_scripts.app import browser
from py_scripts.app.descriptions import Action
from py_scripts.app.services.overlay import Overlay
from py_scripts.app.widgets.dialog import Dialog
from py_scripts.app.widgets.make import TOUCH_SIZE
from py_scripts.core.text import phrase


def ask_for_text(
    overlay: Overlay,
    title: str,
    text: str,
    then: Callable[[str], object],
    given: str = "",
    *,
    stays: bool = False,
) -> Dialog:
    """A dialog that `stays` is left open after OK, for the caller to close."""
    field = LineEdit()
    field.name, field.text, field.accessibility_name = "Text", given, title
    field.custom_minimum_size, field.context_menu_enabled = Vector2(0, TOUCH_SIZE), False
    field.keep_editing_on_text_submit = True  # a refused text can be typed over

    def fill(pasted: str) -> None:
        if dialog in overlay.dialogs:
            field.text = pasted

    def paste() -> None:
        if browser.IS_WEB:
            browser.read_clipboard(fill)
        elif DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
            fill(DisplayServer.clipboard_get())

    actions = [
        Action("OK", phrase("OK"), "check", lambda: then(field.text), keeps_dialog=stays),
        Action("Paste", phrase("Paste"), "download", paste, keeps_dialog=True),
    ]
    dialog = overlay.ask(title, text, actions, field)
    field.text_submitted.connect(lambda _: dialog.chosen.emit("OK"))
    field.grab_focus()
    return dialog
