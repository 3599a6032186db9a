"""The next step of a winning route, or the reason why there is none to show."""

from typing import NamedTuple

from py_scripts.boa.ai.chains import richest_route
from py_scripts.boa.ai.solver import Verdict, solve
from py_scripts.boa.rules.board import Board, Cell, Route, Snake
from py_scripts.boa.rules.notation import board_text
from py_scripts.boa.rules.run import Run
from py_scripts.core.search import Search

BUDGET = 60_000


class Advice(NamedTuple):
    verdict: Verdict  # "impossible": no route exists; "unknown": none was found in the budget
    route: Route = ()  # all the steps to the win


class _Plan:
    """A route that can be taken up at any board along it."""

    def __init__(self, start: Board, route: Route) -> None:
        self.maze, self.route = start.maze, route
        self.steps_done: dict[tuple[Snake, frozenset[Cell]], int] = {
            (board.snake, board.food): done for done, (_, board, _) in enumerate(start.along(route))
        }

    def rest_from(self, board: Board) -> Route:
        done = self.steps_done.get((board.snake, board.food))
        # A loaded round has a maze of its own, so the text decides whether it is the same board.
        if done is None or board_text(board) != board_text(board._replace(maze=self.maze)):
            return ()
        return self.route[done:]


class Guide:
    """Keeps to the route that it last gave.

    Searches from two boards may each send the snake through the other, so searching afresh at
    every step could go round for ever.
    """

    def __init__(self, budget: int = BUDGET) -> None:
        self.budget = budget
        self._plan: _Plan | None = None
        self._chain_plan: _Plan | None = None

    def advise(self, run: Run) -> Search[Advice]:
        board = run.board
        if run.status != "playing":
            return Advice("found" if run.status == "won" else "impossible")
        planned = self._plan.rest_from(board) if self._plan else ()
        shipped = _Plan(run.level.start, run.level.route).rest_from(board)
        if run.chain:
            return (yield from self._advise_chain(run, shipped))
        # The level's own route comes first, so that hints from the start make par.
        if rest := shipped or planned:
            return Advice("found", rest)
        return (yield from self._search(board))

    def _advise_chain(self, run: Run, shipped: Route) -> Search[Advice]:
        """Goes for points instead of par."""
        board = run.board
        if self._chain_plan and (rest := self._chain_plan.rest_from(board)):
            return Advice("found", rest)
        richest = yield from richest_route(run)
        if routes := [route for route in (richest, shipped) if route]:
            advice = Advice("found", max(routes, key=lambda route: _score_after(run, route)))
        else:
            advice = yield from self._search(board)
        self._chain_plan = _Plan(board, advice.route)
        return advice

    def _search(self, board: Board) -> Search[Advice]:
        yield
        solution = yield from solve(board, self.budget)
        if solution.route:
            self._plan = _Plan(board, solution.route)
        return Advice(solution.verdict, solution.route)


def _score_after(run: Run, route: Route) -> int:
    for direction in route:
        run = run.play(direction)[0]
    return run.score
