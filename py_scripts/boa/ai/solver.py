"""Finds a route that eats all the food, or proves that there is none.

Boards wait in one queue for each count of food left, and the queues take turns. So the search dives
for a win, yet never sinks its whole budget into what follows one early mistake.
"""

from heapq import heappop, heappush
from itertools import chain, islice
from typing import Literal, NamedTuple

from py_scripts.boa.ai.estimates import MOST_LINKED, Estimates
from py_scripts.boa.rules.board import Board, Cell, Direction, Route, Snake
from py_scripts.core.search import Search

Verdict = Literal["found", "impossible", "unknown"]

SLICE = 40  # nodes between yields
DROPS_A_SLICE = 1000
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
    if _is_food_shut_away(start):
        return Solution("impossible")
    hunt = _Hunt(start, shortest)
    solution = yield from hunt.run(budget)
    yield from hunt.forget()
    return solution


def _is_food_shut_away(board: Board) -> bool:
    """Eats all that walls, gates and frogs leave in reach, as if the body were never in the way."""
    while board.food:
        seen, ring = set(board.snake), set(board.snake)
        while ring:
            beside = {cell for inner in ring for cell in board.maze.exits[inner]} - seen
            ring = {cell for cell in beside if board.obstacle(cell) not in ("gate", "frog")}
            seen |= ring
        if board.food.isdisjoint(seen):
            return True
        board = board._replace(food=board.food - seen)
    return False


# The search keeps only strings and plain tuples, which Python's collector need not follow.
# Sweeping as many boards and sets would stall a frame.
_Left = str  # a character for the cell of each food that is left
_Trail = tuple[Direction, "_Trail"] | None  # the last step, and those before it


def _route(trail: _Trail) -> Route:
    backwards = []
    while trail:
        direction, trail = trail
        backwards.append(direction)
    return tuple(reversed(backwards))


class _Hunt:
    def __init__(self, start: Board, shortest: bool) -> None:
        self.start, self.shortest = start, shortest
        self.estimates = Estimates(start.maze)
        self.queues: list[list[tuple[int, int, Snake, _Left, int, _Trail]]] = [
            [] for _ in start.food
        ]
        self.fewest_steps: dict[tuple[Snake, _Left], int] = {}
        self.visits: dict[tuple[Cell, _Left], int] = {}
        self.best: Route = ()
        self.tried = self.queued = 0

    @property
    def nodes(self) -> int:
        return self.tried + self.estimates.work // CELLS_A_NODE

    def run(self, budget: int) -> Search[Solution]:
        food = sorted(self.start.food)
        for cell in food[:MOST_LINKED]:
            self.estimates.distances(cell)
            yield
        self._reach(self.start, "".join(map(chr, food)), 0, None)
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

    def forget(self) -> Search[None]:
        """Freeing all the boards at once would stall a frame too."""
        tables = (self.fewest_steps, self.visits)
        drops = chain(
            (table.popitem() for table in tables for _ in range(len(table))),
            (queue.pop() for queue in self.queues for _ in range(len(queue))),
        )
        while list(islice(drops, DROPS_A_SLICE)):
            yield

    def _try(self, snake: Snake, left: _Left, steps: int, trail: _Trail) -> None:
        board = Board(self.start.maze, snake, frozenset(map(ord, left)))
        if self.best and steps + self._at_least(board) >= len(self.best):
            return
        self.tried += 1 + len(snake) // CELLS_A_NODE + len(left) // CELLS_A_NODE
        for direction, after in board.safe_steps():
            has_eaten = after.food is not board.food
            rest = left.replace(chr(board.ahead(direction)), "") if has_eaten else left
            self._reach(after, rest, steps + 1, (direction, trail))

    def _at_least(self, board: Board) -> int:
        """A mushroom moves the head for free, so distances bound nothing while one is left."""
        has_mushroom = not board.maze.mushrooms.isdisjoint(board.food)
        return len(board.food) if has_mushroom else self.estimates.steps(board)

    def _reach(self, board: Board, left: _Left, steps: int, trail: _Trail) -> None:
        if not left:
            self.best = _route(trail)
            return
        key = (board.snake, left)
        known = self.fewest_steps.get(key)
        if known is not None and (known <= steps or not self.shortest):
            return
        if self.estimates.is_doomed(board):
            return
        self.fewest_steps[key] = steps
        spot = (board.snake[0], left)
        self.visits[spot] = visits = self.visits.get(spot, 0) + 1
        rank = steps + self.estimates.steps(board) + REPEAT_COST * visits
        self.queued += 1
        heappush(self.queues[len(left) - 1], (rank, -self.queued, *key, steps, trail))
