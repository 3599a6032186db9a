"""Makes the controls whose number depends on data. The theme gives them their look."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from godot import (
    HORIZONTAL_ALIGNMENT_CENTER,
    Button,
    Color,
    Control,
    Label,
    Node,
    PackedScene,
    TextServer,
    Texture2D,
    TextureRect,
    Vector2,
    load,
)

from py_scripts.app.accents import accent

N = TypeVar("N", bound=Node)

TOUCH_SIZE = 48
GOLD = accent("gold")


def instance(scene: str, kind: type[N]) -> N:
    node = packed_scene(scene).instantiate()
    if not isinstance(node, kind):
        raise TypeError(f"the root of {scene}.tscn is not a {kind.__name__}")
    return node


@cache
def packed_scene(name: str) -> PackedScene:
    """Kept for good, with its compiled shaders: the engine would read it anew for each use."""
    return load(f"res://scenes/{name}.tscn", PackedScene)


@cache
def icon(name: str) -> Texture2D:
    return load(f"res://assets/icons/{name}.svg", Texture2D)


def picture(name: str, side: float, color: Color = GOLD) -> TextureRect:
    made = TextureRect()
    made.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
    made.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
    made.texture, made.custom_minimum_size, made.modulate = icon(name), Vector2(side, side), color
    made.mouse_filter = Control.MOUSE_FILTER_IGNORE
    return made


def label(text: str, style: str = "", *, centred: bool = False, wraps: bool = True) -> Label:
    """Shows the text as it is: the caller translates what should be."""
    made = Label()
    made.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
    made.text, made.theme_type_variation = text, style
    if wraps:
        made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
        made.size_flags_horizontal = Control.SIZE_EXPAND_FILL
    if centred:
        made.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
    return made


def button(name: str, text: str, pressed: Callable[[], object] | None = None) -> Button:
    made = Button()
    made.name, made.text = name, text
    made.custom_minimum_size = Vector2(TOUCH_SIZE, TOUCH_SIZE)
    made.size_flags_horizontal = Control.SIZE_EXPAND_FILL
    made.mouse_filter = Control.MOUSE_FILTER_PASS  # so that a drag on it can scroll
    if pressed:
        made.pressed.connect(pressed)
    return made


def holding(parent: N, *children: Node) -> N:
    for child in children:
        parent.add_child(child)
    return parent


def withdraw(control: Control) -> None:
    """Hides it. Godot sends a release to a button that is held, which could press it twice."""
    control.propagate_notification(Control.NOTIFICATION_SCROLL_BEGIN)  # calls the press off
    control.visible = False


def discard(node: Node) -> None:
    """Not `remove_child`: the touch that caused this may still be on its way to the node."""
    if isinstance(node, Control):
        withdraw(node)
    node.name, node.process_mode = f"Gone{node.get_instance_id()}", Node.PROCESS_MODE_DISABLED
    node.queue_free()


def clear(parent: Node) -> None:
    for child in parent.get_children():
        discard(child)


def in_a_row(count: int, room: int) -> int:
    """How many of `count` things go in a row, so that the fewest rows are about equally full."""
    rows = -(-max(1, count) // max(1, room))
    return -(-max(1, count) // rows)
