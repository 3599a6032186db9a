"""Finds a shortest win of a puzzle, by depth-first searches that allow one more move each time."""

from collections.abc import Sequence

from py_scripts.core.goals import Goal
from py_scripts.core.search import Search
from py_scripts.merge.rules.aims import fewest_moves
from py_scripts.merge.rules.moves import Move
from py_scripts.merge.rules.puzzle import Puzzle

NODES_A_SLICE = 24


class RouteFinder:
    def __init__(self, goals: Sequence[Goal], budget: int) -> None:
        self.goals = goals
        self.budget = budget  # the moves that it may still try; below 0 it has given up
        self._failed: dict[Puzzle, int] = {}  # the most moves that were too few for a board
        self._counts_score = any(goal.kind == "score" for goal in goals)

    def shortest(self, board: Puzzle, most_moves: int) -> Search[list[Move] | None]:
        for allowed in range(fewest_moves(board, self.goals), most_moves + 1):
            if (route := (yield from self.within(board, allowed))) is not None:
                return route
        return None

    def within(self, board: Puzzle, allowed: int) -> Search[list[Move] | None]:
        """Any win in at most this many moves."""
        key = board if self._counts_score else board._replace(score=0)
        if self._failed.get(key, 0) >= allowed:
            return None
        for move in board.moves():
            self.budget -= 1
            if self.budget < 0:
                return None
            if self.budget % NODES_A_SLICE == 0:
                yield
            after = board.after(move)
            needed = fewest_moves(after, self.goals)
            if needed == 0:
                return [move]
            if needed < allowed and (rest := (yield from self.within(after, allowed - 1))):
                return [move, *rest]
        self._failed[key] = allowed
        return None
