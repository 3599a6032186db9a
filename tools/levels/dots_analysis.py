"""What a Dots & Boxes endgame asks of a player: the ideas that it needs, and how hard they are."""

from collections import Counter
from collections.abc import Iterator
from math import log2
from typing import NamedTuple

from py_scripts.core.search import finish
from py_scripts.dots.ai.captures import next_offer, take_all
from py_scripts.dots.ai.perfect import cost_of, open_boxes, perfect_line
from py_scripts.dots.ai.proof import line_value
from py_scripts.dots.ai.solver import Solver
from py_scripts.dots.ai.strands import CHAIN_DEAL
from py_scripts.dots.rules.board import Board
from py_scripts.dots.rules.grid import Line, Lines


class Decision(NamedTuple):
    """A turn on which a natural line loses."""

    idea: str
    share: float  # of the natural lines, those that win


class Analysis:
    def __init__(self, start: Board) -> None:
        self.start, self.grid, self.solver = start, start.grid, Solver()
        self._best: dict[Lines, Line] = {}
        self._greedy: dict[tuple[Lines, int], float] = {}

    def best_line(self, board: Board) -> Line:
        if board.drawn not in self._best:
            self._best[board.drawn] = finish(perfect_line(self.grid, board.drawn, self.solver))
        return self._best[board.drawn]

    def route(self) -> Iterator[tuple[Board, Line]]:
        board = self.start
        while board.status == "playing":
            yield board, (line := self.best_line(board))
            board, _ = board.draw(line)

    def decisions(self) -> list[Decision]:
        found = (self._decision(board) for board, _ in self.route() if board.turn == 0)
        return [decision for decision in found if decision]

    def ideas(self) -> Counter[str]:
        return Counter(decision.idea for decision in self.decisions())

    def difficulty(self) -> float:
        """The bits of luck that a player would need, who knew only which lines look natural."""
        return sum(-log2(decision.share) for decision in self.decisions())

    def greedy_chance(self, board: Board) -> float:
        """The exact chance of a player who takes every box, and else gives as few as possible."""
        if abs(board.lead) > open_boxes(self.grid, board.drawn) or board.status != "playing":
            return float(board.scores[0] > board.scores[1])
        if board.turn:
            return self.greedy_chance(board.draw(self.best_line(board))[0])
        key = board.drawn, board.lead
        if key not in self._greedy:
            lines = self._cheapest(board)
            lines = lines[:1] if self.grid.closed_by(board.drawn, lines[0]) else lines
            chances = [self.greedy_chance(board.draw(line)[0]) for line in lines]
            self._greedy[key] = sum(chances) / len(chances)
        return self._greedy[key]

    def _cheapest(self, board: Board) -> list[Line]:
        free = self.grid.free(board.drawn)
        costs = {line: cost_of(self.grid, board.drawn, line) for line in free}
        return [line for line in free if costs[line] == min(costs.values())]

    def _wins(self, board: Board, line: Line) -> bool:
        return board.lead + finish(line_value(self.solver, self.grid, board.drawn, line)) > 0

    def _decision(self, board: Board) -> Decision | None:
        if next_offer(self.grid, board.drawn):
            return self._capture(board)
        free, cheapest = self.grid.free(board.drawn), self._cheapest(board)
        winning = [line for line in cheapest if self._wins(board, line)]
        is_safe = self.grid.is_safe(board.drawn, cheapest[0])
        if not winning:
            return Decision("sacrifice" if is_safe else "invest", 1 / len(free))
        if len(winning) < len(cheapest):
            is_pair = cost_of(self.grid, board.drawn, cheapest[0]) == CHAIN_DEAL
            idea = "count" if is_safe else "split" if is_pair else "order"
            return Decision(idea, len(winning) / len(cheapest))
        if all(self._wins(board, line) for line in free):
            return None
        return Decision("safe" if is_safe else "gift", 0.8)

    def _capture(self, board: Board) -> Decision | None:
        offer = next_offer(self.grid, board.drawn)
        rest = take_all(self.grid, board.drawn)[1]
        if not offer or offer.deal is None or rest == self.grid.all_lines:
            return None
        is_chain = offer.boxes == CHAIN_DEAL
        if not self._wins(board, offer.take):
            return Decision("deal" if is_chain else "loop-deal", 0.5)
        if not self._wins(board, offer.deal):
            return Decision("take" if is_chain else "loop-take", 0.8)
        return None
