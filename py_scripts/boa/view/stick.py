"""Turns the tilt of a gamepad's left stick into single pushes."""

from godot import JOY_AXIS_LEFT_X, JOY_AXIS_LEFT_Y, Vector2

from py_scripts.boa.rules.board import Direction

PUSHED, LET_GO = 0.6, 0.35  # apart, so that a trembling stick steers once
CLEARLY = 1.3  # one axis must beat the other by this much


def direction_of(way: Vector2) -> Direction:
    if abs(way.x) > abs(way.y):
        return "right" if way.x > 0 else "left"
    return "down" if way.y > 0 else "up"


class Stick:
    def __init__(self) -> None:
        self._axes: dict[int, float] = {JOY_AXIS_LEFT_X: 0.0, JOY_AXIS_LEFT_Y: 0.0}
        self._pushed: Direction | None = None

    def tilt(self, axis: int, value: float) -> Direction | None:
        """The direction, if this makes a new push."""
        self._axes[axis] = value
        way = Vector2(self._axes[JOY_AXIS_LEFT_X], self._axes[JOY_AXIS_LEFT_Y])
        weak, strong = sorted((abs(way.x), abs(way.y)))
        if strong < LET_GO:
            self._pushed = None
        elif strong > max(PUSHED, weak * CLEARLY) and direction_of(way) != self._pushed:
            self._pushed = direction_of(way)
            return self._pushed
        return None
