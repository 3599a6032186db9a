"""A journey as a road over six islands, with a button for each level.

The shader draws the islands and the road. The rest is drawn here, in two draw calls.
"""

from collections.abc import Sequence
from functools import partial
from math import copysign, sin

from godot import (
    HORIZONTAL_ALIGNMENT_CENTER,
    Button,
    Color,
    Control,
    Label,
    ShaderMaterial,
    Vector2,
    export,
    onready,
    signal,
)

from py_scripts.app.widgets.make import button, instance
from py_scripts.app.widgets.sprites import draw_sprite
from py_scripts.app.words import tr
from py_scripts.core.journey import LEVELS, Journey
from py_scripts.core.levels import CHAPTER_LENGTH
from py_scripts.core.rng import Rng

# The road has a stop for a chapter's name, one for each level, and two on the bridge after it.
STOPS_A_CHAPTER = CHAPTER_LENGTH + 3
STOPS = STOPS_A_CHAPTER * len(LEVELS) // CHAPTER_LENGTH - 2
PUCK, LAST_PUCK, STAR = 66, 80, 23
MARKER_LEAN = 0.55  # radians
UPRIGHT_SIGN, WIDE_SIGN = Vector2(200, 40), Vector2(124, 56)


class JourneyMap(Control):
    chosen = signal(int)

    plants: list[str] = export([])  # of each chapter, as the name of a sprite
    plant_colors: list[Color] = export([])
    open_color = export(Color.WHITE)
    locked_color = export(Color.GRAY)
    star_color = export(Color.WHITE)
    ink = export(Color.BLACK)

    land = onready(Control, "Land")
    marker = onready(Control, "Marker")

    def __init__(self) -> None:
        self.level_buttons: list[Button] = []
        self._signs: list[Label] = []
        self._journey, self._accent = Journey(()), Color.WHITE
        self._places: list[Vector2] = []
        self._across, self._reach = Vector2.RIGHT, 0.0

    def fill(self, journey: Journey, chapters: Sequence[str], accent: Color) -> None:
        self._journey, self._accent, open_levels = journey, accent, journey.open_levels
        for number, stars in zip(LEVELS, journey.stars, strict=True):
            made = button(f"Level{number}", "", partial(self.chosen.emit, number))
            made.theme_type_variation, made.disabled = "BareButton", number not in open_levels
            made.focus_mode = Control.FOCUS_NONE if made.disabled else Control.FOCUS_ALL
            made.size = Vector2(PUCK, PUCK)
            spoken = tr("Level {number}", number=number), tr("{count} of 3 stars", count=stars)
            made.accessibility_name = ", ".join(spoken)
            self.level_buttons.append(made)
            self.add_child(made)
        for name in chapters:
            self._signs.append(instance("app/signpost", Label))
            self._signs[-1].text = tr(name)
            self.add_child(self._signs[-1])

    def shape(self, window: Vector2) -> None:
        """The road leads up an upright window, and to the right in a wide one."""
        is_wide = window.x > window.y * 1.15
        breadth, stride = (window.y, 100) if is_wide else (window.x, 78)
        margin, sway = 1.7 * stride, min(breadth * 0.2, 110)
        length = 2 * margin + stride * (STOPS - 1)
        along, self._across = (
            (Vector2.RIGHT, Vector2.UP) if is_wide else (Vector2.UP, Vector2.RIGHT)
        )
        start = Vector2(margin, breadth / 2) if is_wide else Vector2(breadth / 2, length - margin)
        self._reach = min(breadth * 0.36, 220)
        self._places = [
            start + along * stride * stop + self._across * sway * _swing(stop)
            for stop in range(STOPS)
        ]
        self.custom_minimum_size = Vector2(length, 0) if is_wide else Vector2(0, length)
        self._place_controls()
        if isinstance(material := self.land.material, ShaderMaterial):
            reached = _stop_of(max(self._journey.open_levels))
            values = {"places": self._places, "along": along, "stride": float(stride)}
            for name, value in (values | {"reach": self._reach, "reached": reached}).items():
                material.set_shader_parameter(name, value)
        self.queue_redraw()

    def place_of(self, number: int) -> Vector2:
        return self._places[_stop_of(number)]

    def _place_controls(self) -> None:
        for number, made in zip(LEVELS, self.level_buttons, strict=True):
            made.position = self.place_of(number) - made.size / 2
        for chapter, sign in enumerate(self._signs):
            sign.size = UPRIGHT_SIGN if self._across.x else WIDE_SIGN
            sign.position = self._places[chapter * STOPS_A_CHAPTER] - sign.size / 2
        stop = _stop_of(self._journey.current)
        here, following = self._places[stop], self._places[min(stop + 1, STOPS - 1)]
        lean = copysign(MARKER_LEAN, here.x - following.x) if self._across.x else 0.0
        self.marker.rotation = lean  # away from the next level, which it would hide
        self.marker.position = here + Vector2(0, -22).rotated(lean)

    def _draw(self) -> None:
        if not self._places:
            return
        open_levels = self._journey.open_levels
        self._draw_plants((max(open_levels) - 1) // CHAPTER_LENGTH)
        draw_sprite(self, "glow", self.place_of(self._journey.current), 2 * PUCK, self.open_color)
        for number, stars in zip(LEVELS, self._journey.stars, strict=True):
            self._draw_level(number, stars, number in open_levels)
        font = self.get_theme_font("font", "Figure")
        for number in open_levels:
            corner = self.place_of(number) + Vector2(-PUCK / 2, 4)
            self.draw_string(
                font, corner, str(number), HORIZONTAL_ALIGNMENT_CENTER, PUCK, 24, self.ink
            )

    def _draw_level(self, number: int, stars: int, is_open: bool) -> None:
        at, side = self.place_of(number), PUCK if number % CHAPTER_LENGTH else LAST_PUCK
        color = self._accent if stars else self.open_color if is_open else self.locked_color
        is_next = number == self._journey.current and not stars
        draw_sprite(self, "puck", at, side, self.star_color if is_next else color)
        if not is_open:
            draw_sprite(self, "lock", at + Vector2(0, -5), 26, color.darkened(0.35))
        for index in range(3 if stars else 0):
            place = at + Vector2((index - 1) * STAR * 0.86, side * 0.36 + 4 * (index == 1))
            tint = self.star_color if index < stars else self.locked_color
            draw_sprite(self, "star", place, STAR, tint)

    def _draw_plants(self, chapters_reached: int) -> None:
        """On the side of the road that has more room. The nearer ones are drawn last."""
        rng, planted = Rng(1), []
        for number in LEVELS:
            chapter, swing = (number - 1) // CHAPTER_LENGTH, _swing(_stop_of(number))
            color = self.plant_colors[chapter].darkened(0.45 * (chapter > chapters_reached))
            for name, share in ((self.plants[chapter], 0.8), ("tuft", 0.52)):
                away = (-1 if swing > 0 else 1) * self._reach * (share + 0.1 * abs(swing))
                jitter = Vector2(rng.below(21) - 10, rng.below(21) - 24)
                at = self.place_of(number) + self._across * away + jitter
                planted.append((name, at, 30 if name == "tuft" else 46 + rng.below(22), color))
        for plant in sorted(planted, key=lambda plant: plant[1].y):
            draw_sprite(self, *plant)


def _stop_of(number: int) -> int:
    chapter, index = divmod(number - 1, CHAPTER_LENGTH)
    return chapter * STOPS_A_CHAPTER + index + 1


def _swing(stop: int) -> float:
    """From -1 to 1 across the map, and 0 at each chapter's name."""
    return sin(stop * 6.283 * 2 / STOPS_A_CHAPTER)
