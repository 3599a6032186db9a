"""The button for an Action: an icon over a word, and maybe a count."""

from godot import Button, Color, Container, Label, TextureRect, Vector2, onready

from py_scripts.app.descriptions import Action
from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.widgets.make import icon

LOWEST, PADDING = 60, 12
FAINT = Color(1, 1, 1, 0.35)


class ActionButton(Button):
    column = onready(Container, "Column")
    mark = onready(TextureRect, "Column/Mark")
    caption = onready(FittedLabel, "Column/Caption")
    badge = onready(Label, "Badge")

    def __init__(self) -> None:
        self.action: Action | None = None

    def _ready(self) -> None:
        self.column.minimum_size_changed.connect(self._fit)
        self._take_ink()

    def _notification(self, what: int) -> None:
        """Not `theme_changed`, which comes while the old theme's colours are still cached."""
        if what == Button.NOTIFICATION_THEME_CHANGED and self.is_node_ready():
            self._take_ink()

    def describe(self, action: Action) -> None:
        if action != self.action:
            self.action = action
            self.name, self.accessibility_name = action.name, action.label
            self.caption.write(action.label)
            self.mark.texture = icon(action.icon)
            self.disabled = not action.is_enabled
            self.column.modulate = self.badge.modulate = Color.WHITE if action.is_enabled else FAINT
            self.badge.text, self.badge.visible = action.badge, bool(action.badge)
            self.theme_type_variation = "ChosenTool" if action.is_on else "ToolButton"

    def _take_ink(self) -> None:
        self.mark.self_modulate = self.get_theme_color("font_color", "Label")

    def _fit(self) -> None:
        height = self.column.get_combined_minimum_size().y + PADDING
        self.custom_minimum_size = Vector2(self.custom_minimum_size.x, max(LOWEST, height))
