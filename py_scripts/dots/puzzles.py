"""The journey and the challenges of Dots & Boxes: endgames to win against perfect play.

A level's goal is more than half of its open boxes, and its par is the most that can be won.
"""

from collections.abc import Mapping, Sequence

from py_scripts.core.goals import Counts
from py_scripts.core.levels import Level
from py_scripts.core.puzzles import Attempt, Puzzles
from py_scripts.core.search import Search
from py_scripts.core.text import InputError
from py_scripts.dots.ai.captures import take_all
from py_scripts.dots.ai.perfect import open_boxes, perfect_line
from py_scripts.dots.ai.strands import collapse
from py_scripts.dots.challenges import challenge_level
from py_scripts.dots.rules.board import Board, Event
from py_scripts.dots.rules.drawing import read_drawing
from py_scripts.dots.rules.grid import Line
from py_scripts.dots.rules.options import DotsOptions

AGAINST_HARD = DotsOptions({"level": "hard"})
MOST_STRANDS = 18
"""The rival's search has no budget, so a level must be small enough to solve at once."""


class DotsPuzzles(Puzzles[Board, Line, Event]):
    def read_board(self, rows: Sequence[str]) -> Board:
        grid, drawn = read_drawing(rows)
        web, _ = collapse(grid, take_all(grid, drawn)[1])
        if len(web[0]) > MOST_STRANDS:
            raise InputError("a level has at most {most} chains and safe lines", most=MOST_STRANDS)
        return Board(AGAINST_HARD, grid, drawn)

    def board_text(self, board: Board) -> str:
        return str(board)

    def board_details(self, board: Board) -> Mapping[str, object]:
        return self.base.details(board)

    def parse_move(self, text: str) -> Line:
        line: Line = self.base.parse_move(text)
        return line

    def step(self, board: Board, move: Line) -> tuple[Board, Sequence[Event]]:
        return board.draw(move)

    def steps(self, board: Board) -> Sequence[Line]:
        return board.grid.free(board.drawn)

    def counts(self, board: Board) -> Counts:
        return dict.fromkeys(("score", "boxes"), board.scores[0])

    def cost(self, board: Board, move: Line) -> int:
        return int(board.turn == 0)

    def rivals_move(self, board: Board) -> Search[Line] | None:
        return perfect_line(board.grid, board.drawn) if board.is_computers_turn else None

    def hint(self, state: Attempt[Board]) -> Search[Line | None]:
        """The best line of the side to move, even if the level can no longer be won."""
        if self.status(state) != "playing":
            return None
        return (yield from perfect_line(state.board.grid, state.board.drawn))

    def is_won(self, state: Attempt[Board]) -> bool:
        """A win is played to the last line, since the stars count every box."""
        return state.board.status != "playing" and super().is_won(state)

    def is_hopeless(self, state: Attempt[Board]) -> bool:
        board = state.board
        most = board.scores[0] + open_boxes(board.grid, board.drawn)
        return any(most < goal.value for goal in state.level.goals)

    def score(self, state: Attempt[Board]) -> int:
        return state.board.scores[0]

    def grade(self, state: Attempt[Board]) -> int:
        return max(1, min(3, 3 - state.level.par + state.board.scores[0]))

    def make_challenge(self, seed: int, difficulty: int) -> Search[Level]:
        return challenge_level(seed, difficulty)
