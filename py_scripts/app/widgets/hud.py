"""The figures and buttons round a board: above and below it upright, beside it in landscape."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from godot import (
    Button,
    Color,
    Container,
    Control,
    GridContainer,
    Label,
    Rect2,
    Vector2,
    onready,
    signal,
)

from py_scripts.app.descriptions import Action, Stat
from py_scripts.app.services.device import Device
from py_scripts.app.services.feedback import Feedback
from py_scripts.app.widgets.action_button import ActionButton
from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.widgets.make import TOUCH_SIZE, discard, in_a_row, instance, withdraw
from py_scripts.app.widgets.stat_chip import StatChip

C = TypeVar("C", bound=Control)

GAP = 8
TOOL = Vector2(88, 60)
CHIP_HEIGHT, CAPTION_HEIGHT = 60, 46
WIDEST_ROW, NARROWEST_SIDE, WIDEST_SIDE = 520, 124, 190
TALL_SCREEN = 700  # has room for a row with the title


class Hud(Control):
    board_area_changed = signal(Rect2)

    device = onready(Device, "/root/Device")
    feedback = onready(Feedback, "/root/Feedback")
    home_button = onready(Button, "%Home")
    title = onready(Label, "%Title")
    caption = onready(FittedLabel, "%Caption")
    stat_row = onready(GridContainer, "%Stats")
    tool_grid = onready(GridContainer, "%Tools")

    def __init__(self) -> None:
        self.chips: list[StatChip] = []
        self.tools: list[ActionButton] = []
        self.extra: Control | None = None  # gets a row under the board
        self.board_area = Rect2()

    def _ready(self) -> None:
        for grid in (self.stat_row, self.tool_grid):
            grid.minimum_size_changed.connect(self.arrange)

    @property
    def aside(self) -> Rect2:
        """Where a notice hides neither the board nor a figure."""
        return (self.title if self.title.visible else self.caption).get_rect()

    def describe(self, stats: Sequence[Stat], caption: str, tools: Sequence[Action]) -> None:
        if (len(stats), len(tools)) != (len(self.chips), len(self.tools)):
            resize(self.chips, len(stats), self.stat_row, self._new_chip)
            resize(self.tools, len(tools), self.tool_grid, self._new_tool)
            self.arrange()
        for chip, stat in zip(self.chips, stats, strict=True):
            chip.describe(stat)
        for button, tool in zip(self.tools, tools, strict=True):
            button.describe(tool)
        self.caption.write(caption)

    def cover(self, is_covered: bool) -> None:
        """Under a dialog all of it goes, which saves its draw calls."""
        self.modulate = Color.TRANSPARENT if is_covered else Color.WHITE
        for control in (self.tool_grid, self.home_button):
            if is_covered:
                withdraw(control)
            control.visible = not is_covered

    def arrange(self) -> None:
        safe = self.device.safe_area
        area = safe.grow(-GAP if min(safe.size.x, safe.size.y) < 360 else -12)
        is_wide = area.size.x > area.size.y * 1.15
        board = self._arrange_beside(area) if is_wide else self._arrange_upright(area)
        if self.extra:
            board, width = (
                board.grow_individual(0, 0, 0, -TOUCH_SIZE),
                min(board.size.x, WIDEST_ROW),
            )
            place(self.extra, board.get_center().x - width / 2, board.end.y, width, TOUCH_SIZE)
        if board != self.board_area:
            self.board_area = board
            self.board_area_changed.emit(board)

    def _arrange_upright(self, area: Rect2) -> Rect2:
        width = min(area.size.x, WIDEST_ROW)
        left, top = area.get_center().x - width / 2, area.position.y
        beside_home = TOUCH_SIZE + GAP
        self.stat_row.columns = max(1, len(self.chips))
        self.title.visible = area.size.y >= TALL_SCREEN
        if self.title.visible:
            place(self.home_button, left, top, TOUCH_SIZE, TOUCH_SIZE)
            place(self.title, left + beside_home, top, width - 2 * beside_home, TOUCH_SIZE)
            top += beside_home
            place(self.stat_row, left, top, width, CHIP_HEIGHT)
        else:
            place(self.home_button, left, top, TOUCH_SIZE, CHIP_HEIGHT)
            place(self.stat_row, left + beside_home, top, width - beside_home, CHIP_HEIGHT)
        top += self.stat_row.size.y
        place(self.caption, left, top, width, CAPTION_HEIGHT)
        top += CAPTION_HEIGHT
        columns = in_a_row(len(self.tools), int((width + GAP) // (TOUCH_SIZE + 2 * GAP)))
        self.tool_grid.columns = columns  # before its height is measured
        rows = -(-len(self.tools) // columns)
        size = Vector2(min(width, span(columns, TOOL.x)), self._tools_height(rows))
        bottom = area.end.y - size.y
        place(self.tool_grid, area.get_center().x - size.x / 2, bottom, size.x, size.y)
        return Rect2(area.position.x, top, area.size.x, max(1, bottom - GAP - top))

    def _arrange_beside(self, area: Rect2) -> Rect2:
        side = min(max(NARROWEST_SIDE, area.size.x * 0.21), WIDEST_SIDE, area.size.x * 0.3)
        spare = max(0, (area.size.x - area.size.y * 1.15) / 2 - side - 2 * GAP)
        area = area.grow_individual(-spare, 0, -spare, 0)
        left, top, middle = area.position.x, area.position.y, area.get_center().y
        self.title.visible = area.size.y >= 480
        place(self.home_button, left, top, TOUCH_SIZE, TOUCH_SIZE)
        place(self.title, left, top + TOUCH_SIZE + GAP, side, TOUCH_SIZE + GAP)
        highest = top + (TOUCH_SIZE + GAP) * (1 + self.title.visible)
        chip = max((it.get_combined_minimum_size().y for it in self.chips), default=0)
        chip = max(chip, CHIP_HEIGHT - 4)
        self.stat_row.columns = 1 if span(len(self.chips), chip) <= area.end.y - highest else 2
        height = span(-(-len(self.chips) // self.stat_row.columns), chip)
        stats_top = max(highest, middle - height / 2)
        place(self.stat_row, left, stats_top, side, height)
        rows = in_a_row(len(self.tools), int((area.size.y * 0.68 + GAP) // (TOOL.y + GAP)))
        self.tool_grid.columns = columns = max(1, -(-len(self.tools) // rows))
        size = Vector2(side if columns > 1 else min(side, 120), self._tools_height(rows))
        tools_top = middle - size.y / 2 if self.title.visible else area.end.y - size.y
        place(self.tool_grid, area.end.x - (side + size.x) / 2, tools_top, size.x, size.y)
        place(self.caption, area.end.x - side, top, side, tools_top - top - GAP)
        return area.grow_individual(-side - GAP, 0, -side - GAP, 0)

    def _tools_height(self, rows: int) -> float:
        """Hidden buttons aren't laid out, so their captions would ask for a line a letter."""
        asked = self.tool_grid.get_combined_minimum_size().y if self.tool_grid.visible else 0
        return max(span(rows, TOOL.y), asked)

    def _new_chip(self) -> StatChip:
        return instance("app/stat_chip", StatChip)

    def _new_tool(self) -> ActionButton:
        button = instance("app/action_button", ActionButton)
        button.mouse_filter = Control.MOUSE_FILTER_STOP
        button.pressed.connect(partial(self._use, button))
        return button

    def _use(self, button: ActionButton) -> None:
        if button.action and button.action.run:
            self.feedback.play("click")
            button.action.run()


def span(count: int, each: float) -> float:
    return count * (each + GAP) - GAP


def place(control: Control, x: float, y: float, width: float, height: float) -> None:
    control.position, control.size = Vector2(x, y).round(), Vector2(width, height).round()


def resize(controls: list[C], count: int, parent: Container, make: Callable[[], C]) -> None:
    while len(controls) > count:
        discard(controls.pop())
    while len(controls) < count:
        controls.append(make())
        parent.add_child(controls[-1])
