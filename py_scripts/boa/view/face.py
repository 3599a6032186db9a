"""What the snake's face says about the board."""

from enum import IntEnum

from py_scripts.boa.rules.board import Board, Cell
from py_scripts.boa.view.spots import Spot, spot_of


class Mood(IntEnum):
    """As head.gdshader numbers them."""

    KEEN = 0
    HUNGRY = 1
    PLEASED = 2
    WORRIED = 3
    WINCING = 4
    DAZED = 5
    JOYFUL = 6
    PROUD = 7


def meals_in_reach(board: Board) -> list[Cell]:
    """What one step would eat or bite."""
    steps = board.safe_steps()
    return [board.ahead(way) for way, after in steps if len(after.snake) != len(board.snake)]


def mood_of(board: Board) -> Mood:
    if not board.food:
        return Mood.JOYFUL
    if meals_in_reach(board):
        return Mood.HUNGRY
    ways = [after for _, after in board.safe_steps() if any(after.safe_steps())]
    is_facing_itself = board.heading is not None and board.ahead(board.heading) in board.snake
    return Mood.WORRIED if is_facing_itself or not ways else Mood.KEEN


def gaze_of(board: Board) -> Spot:
    """The way to what it would most like to eat."""
    head = spot_of(board.snake[0])
    ways = [spot_of(cell) - head for cell in meals_in_reach(board) or board.food]
    nearest = min(ways, key=abs, default=0j)
    return nearest / abs(nearest) if nearest else 0j
