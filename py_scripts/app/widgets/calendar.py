"""A month of days, each with its medals, and a crown for five golds."""

from collections.abc import Callable, Collection, Sequence
from datetime import date, timedelta
from functools import partial

from godot import Button, Control, GridContainer, HBoxContainer, Vector2

from py_scripts.app.widgets.lists import stepper
from py_scripts.app.widgets.make import GOLD, TOUCH_SIZE, button, holding, label
from py_scripts.app.widgets.medal_row import medal_color, medal_name
from py_scripts.app.widgets.sprites import draw_sprite
from py_scripts.app.words import tr
from py_scripts.core.daily import today
from py_scripts.core.medals import GOLD as GOLD_STARS
from py_scripts.core.medals import Outcome, is_crowned
from py_scripts.core.text import phrase

MONTHS = phrase(
    "January February March April May June July August September October November December"
)
WEEKDAYS = phrase("Mo Tu We Th Fr Sa Su")
NARROWEST_DAY = 44  # seven of them fit the narrowest phone
PIP = 7.4

Choose = Callable[[date], object]


def month_row(day: date, choose: Choose) -> HBoxContainer:
    first = day.replace(day=1)
    before, after = first - timedelta(days=1), (first + timedelta(days=31)).replace(day=1)
    title = tr("{month} {year}", month=tr(MONTHS).split()[first.month - 1], year=first.year)
    later = partial(choose, after) if after <= today() else None
    return stepper(title, partial(choose, before), later)


def month_grid(
    chosen: date,
    played: Collection[date],
    outcomes_of: Callable[[date], Sequence[Outcome]],
    choose: Choose,
) -> GridContainer:
    first, grid = chosen.replace(day=1), GridContainer()
    grid.columns = 7
    grid.add_theme_constant_override("h_separation", 0)
    grid.add_theme_constant_override("v_separation", 0)
    holding(grid, *(label(name, "Note", centred=True) for name in tr(WEEKDAYS).split()))
    holding(grid, *(label("") for _ in range(first.weekday())))
    for day in (first + timedelta(days=offset) for offset in range(31)):
        if day.month == first.month:
            made = _day_button(day, outcomes_of(day), day in played)
            made.button_pressed = day == chosen
            made.pressed.connect(partial(choose, day))
            grid.add_child(made)
    return grid


def _day_button(day: date, outcomes: Sequence[Outcome], is_played: bool) -> Button:
    made, tried = button(day.isoformat(), str(day.day)), [it for it in outcomes if it.is_tried]
    made.theme_type_variation, made.toggle_mode = "DayButton", True
    made.disabled = day > today() and not (tried or is_played)
    made.custom_minimum_size = Vector2(NARROWEST_DAY, TOUCH_SIZE)
    made.accessibility_name = ", ".join([day.isoformat(), *map(medal_name, tried)])
    if tried or is_played:
        marks = Control()
        marks.mouse_filter, marks.z_index = Control.MOUSE_FILTER_IGNORE, 1  # one draw call in all
        marks.draw.connect(partial(_draw_marks, marks, tried, is_crowned(outcomes)))
        made.add_child(marks)
        marks.set_anchors_preset(Control.PRESET_FULL_RECT)
    return made


def _draw_marks(marks: Control, tried: Sequence[Outcome], has_crown: bool) -> None:
    """A day with only practice or an endless daily round gets one plain pip."""
    stars = [outcome.stars for outcome in tried] or [0]
    for index, count in enumerate(stars):
        at = Vector2(marks.size.x / 2 + (index - (len(stars) - 1) / 2) * PIP, marks.size.y - 9)
        shape = "star" if count == GOLD_STARS else "disc"
        draw_sprite(marks, shape, at, PIP + count - 1, medal_color(marks, count))
    if has_crown:
        draw_sprite(marks, "crown", Vector2(marks.size.x / 2, 7), 20, GOLD)
