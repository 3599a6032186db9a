"""TenTrix's journey and daily challenges: a small board, and a fixed run of pieces."""

from collections.abc import Sequence

from py_scripts.core.goals import Counts
from py_scripts.core.levels import Level
from py_scripts.core.puzzles import Attempt, Puzzles
from py_scripts.core.search import Search
from py_scripts.tentrix.ai.challenges import challenge
from py_scripts.tentrix.ai.routes import winning_route
from py_scripts.tentrix.rules.board import Board, Event, Move
from py_scripts.tentrix.rules.notation import parse_puzzle


class TenTrixPuzzles(Puzzles[Board, Move, Event]):
    def read_board(self, rows: Sequence[str]) -> Board:
        return parse_puzzle(rows)

    def board_text(self, board: Board) -> str:
        return str(board)

    def parse_move(self, text: str) -> Move:
        move: Move = self.base.parse_move(text)
        return move

    def step(self, board: Board, move: Move) -> tuple[Board, Sequence[Event]]:
        return board.place(move)

    def steps(self, board: Board) -> Sequence[Move]:
        return self.base.moves(board)

    def counts(self, board: Board) -> Counts:
        return {
            "score": board.score,
            "gems": board.tally.gems,
            "at-once": board.tally.at_once,
            "blocks": board.blocks.bit_count(),
        }

    def solve(self, state: Attempt[Board]) -> Search[Sequence[Move] | None]:
        return winning_route(state.board, state.level.goals)

    def make_challenge(self, seed: int, difficulty: int) -> Search[Level]:
        return challenge(seed, difficulty)
