"""Finds a route that eats all the food, or proves that there is none.

Boards wait in one queue for each count of food left, and the queues take turns. So the search dives
for a win, yet never sinks its whole budget into what follows one early mistake.
"""

from heapq import heappop, heappush
from typing import Literal, NamedTuple

from py_scripts.boa.board import Board, Cell, Direction, Route
from py_scripts.boa.estimates import MOST_LINKED, Estimates
from py_scripts.core.search import Search

Verdict = Literal["found", "impossible", "unknown"]

SLICE = 40  # nodes between yields
TURN = 12  # boards that a queue may try before the next has its turn
REPEAT_COST = 2  # holds back a board that differs from earlier ones only in how the body lies
CELLS_A_NODE = 32  # work on this many cells or segments takes about as long as a node


class Solution(NamedTuple):
    verdict: Verdict  # "impossible" is proved; "unknown" means that the budget ran out
    route: Route = ()
    nodes: int = 0
    is_shortest: bool = False  # proved


def solve(start: Board, budget: int, shortest: bool = False) -> Search[Solution]:
    """Stops at the first route, unless the `shortest` within the budget is wanted."""
    if not start.food:
        return Solution("found", is_shortest=True)
    if not start.food <= start.maze.distances(start.snake[0]).keys():
        return Solution("impossible")
    return (yield from _Hunt(start, shortest).run(budget))


class _Trail(NamedTuple):
    steps: int
    last: tuple[Direction, "_Trail"] | None = None

    def route(self) -> Route:
        backwards, trail = [], self
        while trail.last:
            direction, trail = trail.last
            backwards.append(direction)
        return tuple(reversed(backwards))


class _Hunt:
    def __init__(self, start: Board, shortest: bool) -> None:
        self.start, self.shortest = start, shortest
        self.estimates = Estimates(start.maze)
        self.queues: list[list[tuple[int, int, Board, _Trail]]] = [[] for _ in start.food]
        self.fewest_steps: dict[Board, int] = {}
        self.visits: dict[tuple[Cell, frozenset[Cell]], int] = {}
        self.best: Route = ()
        self.tried = self.queued = 0

    @property
    def nodes(self) -> int:
        return self.tried + self.estimates.work // CELLS_A_NODE

    def run(self, budget: int) -> Search[Solution]:
        for cell in sorted(self.start.food)[:MOST_LINKED]:
            self.estimates.distances(cell)
            yield
        self._reach(self.start, _Trail(0))
        pause_at = 0
        while turns := [queue for queue in reversed(self.queues) if queue]:
            for queue in turns:
                for _ in range(TURN):
                    if not queue:
                        break
                    self._try(*heappop(queue)[2:])
                    nodes = self.nodes
                    if nodes >= budget or (self.best and not self.shortest):
                        return Solution("found" if self.best else "unknown", self.best, nodes)
                    if nodes >= pause_at:
                        pause_at = nodes + SLICE
                        yield
        verdict: Verdict = "found" if self.best else "impossible"
        return Solution(verdict, self.best, self.nodes, is_shortest=bool(self.best))

    def _try(self, board: Board, trail: _Trail) -> None:
        if self.best and trail.steps + self._at_least(board) >= len(self.best):
            return
        self.tried += 1 + len(board.snake) // CELLS_A_NODE
        for direction, after in board.safe_steps():
            self._reach(after, _Trail(trail.steps + 1, (direction, trail)))

    def _at_least(self, board: Board) -> int:
        """A mushroom moves the head for free, so distances bound nothing while one is left."""
        has_mushroom = not board.maze.mushrooms.isdisjoint(board.food)
        return len(board.food) if has_mushroom else self.estimates.steps(board)

    def _reach(self, board: Board, trail: _Trail) -> None:
        if not board.food:
            self.best = trail.route()
            return
        known = self.fewest_steps.get(board)
        if known is not None and (known <= trail.steps or not self.shortest):
            return
        if self.estimates.is_doomed(board):
            return
        self.fewest_steps[board] = trail.steps
        spot = (board.snake[0], board.food)
        self.visits[spot] = visits = self.visits.get(spot, 0) + 1
        rank = trail.steps + self.estimates.steps(board) + REPEAT_COST * visits
        self.queued += 1
        heappush(self.queues[len(board.food) - 1], (rank, -self.queued, board, trail))
