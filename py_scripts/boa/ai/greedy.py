"""A player who always heads for the nearest food. A level that it wins needs no plan.

The daily level is chosen with it, so how it plays must never change.
"""

from collections import deque

from py_scripts.boa.rules.board import Board


def nearest_meal(start: Board) -> Board | None:
    """The board after a short safe walk to some food. Each way into a cell is tried once."""
    seen, frontier = {(start.snake[:2], len(start.snake))}, deque([start])
    while frontier:
        for _, after in frontier.popleft().safe_steps():
            if after.food != start.food:
                return after
            if (key := (after.snake[:2], len(after.snake))) not in seen:
                seen.add(key)
                frontier.append(after)
    return None


def greed_wins(start: Board) -> bool:
    board: Board | None = start
    while board and board.food:
        board = nearest_meal(board)
    return board is not None
