"""Explores every board of a small maze, to find its shortest route and to judge how hard it is.

Challenges are chosen with this module, so its answers must never change.
"""

from typing import NamedTuple

from py_scripts.boa.rules.board import Board, Cell, Direction, Route
from py_scripts.core.search import Search

SLICE = 48  # boards between yields
FORESIGHT = 3  # a casual player sees a trap that closes within this many steps
APPETITE = 4  # and is this many times as likely to step towards the nearest food as elsewhere
CERTAIN, NEGLIGIBLE = 1_000_000, 2_000  # chances are whole numbers, so that all devices agree


class Survey(NamedTuple):
    boards: list[Board]  # the start first, then by distance from it
    steps: list[list[tuple[Direction, int]]]  # from each explored board, to an index of `boards`
    route: Route  # a shortest one; empty if none was found

    @property
    def is_whole(self) -> bool:
        return len(self.steps) == len(self.boards)


def survey(start: Board, most_boards: int, stop_at_win: bool = False) -> Search[Survey]:
    """A breadth-first search."""
    boards, numbers = [start], {start: 0}
    steps: list[list[tuple[Direction, int]]] = []
    parents: list[tuple[int, Direction]] = [(0, "up")]
    win = 0
    for number, board in enumerate(boards):
        if len(boards) > most_boards or (win and stop_at_win):
            break
        ways = []
        for direction, after in board.safe_steps() if board.food else ():
            reached = numbers.setdefault(after, len(boards))
            if reached == len(boards):
                boards.append(after)
                parents.append((number, direction))
                win = win or (0 if after.food else reached)
            ways.append((direction, reached))
        steps.append(ways)
        if number % SLICE == 0:
            yield
    backwards = []
    while win:
        win, direction = parents[win]
        backwards.append(direction)
    return Survey(boards, steps, tuple(reversed(backwards)))


def casual_chance(found: Survey, most_steps: int) -> Search[int]:
    """How many of CERTAIN casual players win, within this many steps.

    Such a player avoids traps that are in plain sight, and leans towards the nearest food.
    """
    player = _CasualPlayer(found)
    crowd, winners = {0: CERTAIN}, 0
    for _ in range(most_steps):
        moved: dict[int, int] = {}
        for number, count in crowd.items():
            for reached, weight, total in player.choices(number):
                moved[reached] = moved.get(reached, 0) + count * weight // total
        winners += sum(count for number, count in moved.items() if not found.boards[number].food)
        crowd = {number: count for number, count in moved.items() if count >= NEGLIGIBLE}
        yield
    return winners


class _CasualPlayer:
    def __init__(self, found: Survey) -> None:
        self.boards, self.steps = found.boards, found.steps
        start = found.boards[0]
        self.distances = {cell: start.maze.distances(cell) for cell in start.food}
        self._choices: dict[int, list[tuple[int, int, int]]] = {}

    def choices(self, number: int) -> list[tuple[int, int, int]]:
        """Each board that the player may step to, its weight, and the sum of the weights."""
        if number not in self._choices:
            board = self.boards[number]
            ways = [(way, to) for way, to in self._ways(number) if self._lasts(to, FORESIGHT)]
            gaps = [self._gap(board, board.ahead(way)) for way, _ in ways]
            weights = [APPETITE if gap == min(gaps) else 1 for gap in gaps]
            self._choices[number] = [
                (to, weight, sum(weights)) for (_, to), weight in zip(ways, weights, strict=True)
            ]
        return self._choices[number]

    def _ways(self, number: int) -> list[tuple[Direction, int]]:
        return self.steps[number] if number < len(self.steps) else []

    def _lasts(self, number: int, steps: int) -> bool:
        if not steps or not self.boards[number].food or number >= len(self.steps):
            return True
        return any(self._lasts(to, steps - 1) for _, to in self.steps[number])

    def _gap(self, board: Board, cell: Cell) -> int:
        edible = [food for food in board.food if board.obstacle(food) != "frog"]
        return min([self.distances[food].get(cell, CERTAIN) for food in edible])
