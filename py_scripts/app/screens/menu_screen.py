"""A page with a title, a way home and a column that scrolls. Each kind fills the column."""

from godot import (
    MOUSE_BUTTON_LEFT,
    Button,
    Container,
    Control,
    Input,
    Label,
    Vector2,
    onready,
    start,
)

from py_scripts.app.screens.screen import Screen
from py_scripts.app.services.feedback import APP
from py_scripts.app.widgets.make import clear

WIDEST, WIDEST_OF_TWO, NARROWEST_OF_TWO = 600, 1040, 780


class MenuScreen(Screen):
    can_widen = False  # it has two columns where there is room
    has_two_columns = False

    page = onready(Container, "%Page")
    title = onready(Label, "%Title")
    home_button = onready(Button, "%Home")
    column = onready(Container, "%Column")

    def _ready(self) -> None:
        super()._ready()
        self.feedback.use(APP)
        self.home_button.pressed.connect(self.leave)
        self.page.minimum_size_changed.connect(self.reshape)
        self.reshape()
        self.refresh()
        self.home_button.grab_focus(True)

    def contents(self) -> list[Control]:
        raise NotImplementedError

    def refresh(self) -> None:
        """Builds the column anew, and gives the focus back to the control of the same name."""
        focused = self.get_viewport().gui_get_focus_owner()
        name, is_shown = (focused.name, focused.has_focus(True)) if focused else ("", False)
        clear(self.column)
        for control in self.contents():
            self.column.add_child(control)
        if name and not self.overlay.dialogs:
            same = reversed(self.column.find_children(name, "Button", True, False))
            button = next(
                (it for it in same if isinstance(it, Button) and it.is_visible_in_tree()), None
            )
            (button or self.home_button).grab_focus(not is_shown)

    async def refresh_untouched(self) -> None:
        """For news that comes by itself: a button must not vanish from under a finger."""
        while Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT):
            await self.get_tree().process_frame
        self.refresh()

    def note_sync(self) -> None:
        start(self.refresh_untouched())

    def cover(self, is_covered: bool) -> None:
        super().cover(is_covered)
        if not is_covered:
            self.home_button.grab_focus(True)

    def reshape(self) -> None:
        safe = self.device.safe_area
        margin = min(max(0.0, (safe.size.x - 344) / 2), 10)
        had_two = self.has_two_columns
        self.has_two_columns = self.can_widen and safe.size.x >= max(NARROWEST_OF_TWO, safe.size.y)
        if had_two != self.has_two_columns and self.column.get_child_count():
            self.refresh()
        widest = WIDEST_OF_TWO if self.has_two_columns else WIDEST
        self.page.size = size = Vector2(min(widest, safe.size.x - 2 * margin), safe.size.y - 10)
        self.page.position = Vector2(safe.get_center().x - size.x / 2, safe.position.y + 10).round()
