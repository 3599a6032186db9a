"""Boa's journey and challenges: small mazes, one life, and everything to eat."""

from collections.abc import Mapping, Sequence

from py_scripts.boa.ai.challenge import make_challenge
from py_scripts.boa.ai.survey import survey
from py_scripts.boa.rules.board import OFFSETS
from py_scripts.boa.rules.board import Level as Course
from py_scripts.boa.rules.events import Event
from py_scripts.boa.rules.notation import board_text
from py_scripts.boa.rules.pictures import read_picture
from py_scripts.boa.rules.run import Move, Run
from py_scripts.core.goals import Counts
from py_scripts.core.levels import Level
from py_scripts.core.puzzles import SOLVER_NODES, Attempt, Puzzles
from py_scripts.core.search import Search
from py_scripts.core.text import InputError, quoted


class BoaPuzzles(Puzzles[Run, Move, Event]):
    def parse_move(self, text: str) -> Move:
        for direction in OFFSETS:
            if direction == text:
                return direction
        raise InputError(
            "a move here is one of {known}, not {text}", known=", ".join(OFFSETS), text=quoted(text)
        )

    def read_board(self, rows: Sequence[str]) -> Run:
        start = read_picture(rows)
        return Run(False, 0, Course(start), start, lives=1)

    def board_text(self, board: Run) -> str:
        return board_text(board.board)

    def step(self, board: Run, move: Move) -> tuple[Run, Sequence[Event]]:
        return board.play(move)

    def steps(self, board: Run) -> Sequence[Move]:
        return [direction for direction, _ in board.board.safe_steps()] if board.lives else []

    def counts(self, board: Run) -> Counts:
        return {"score": board.score, "food": len(board.board.food)}

    def board_details(self, board: Run) -> Mapping[str, object]:
        return {"lives": board.lives}

    def solve(self, state: Attempt[Run]) -> Search[Sequence[Move] | None]:
        found = yield from survey(state.board.board, SOLVER_NODES, stop_at_win=True)
        return found.route if 0 < len(found.route) <= state.moves_left else None

    def make_challenge(self, seed: int, difficulty: int) -> Search[Level]:
        return make_challenge(seed, difficulty)
