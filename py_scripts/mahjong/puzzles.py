"""Number Mahjong's journey and daily challenges."""

from collections.abc import Sequence

from py_scripts.core.goals import Counts
from py_scripts.core.levels import Level
from py_scripts.core.puzzles import Attempt, Puzzles
from py_scripts.core.search import Search
from py_scripts.core.text import InputError
from py_scripts.mahjong.ai import challenges
from py_scripts.mahjong.ai.routes import shortest_route
from py_scripts.mahjong.rules import notation, puzzle_text
from py_scripts.mahjong.rules.moves import Match, Move
from py_scripts.mahjong.rules.puzzle_board import PuzzleBoard, PuzzleEvent


class MahjongPuzzles(Puzzles[PuzzleBoard, Move, PuzzleEvent]):
    def read_board(self, rows: Sequence[str]) -> PuzzleBoard:
        return puzzle_text.parse_rows(rows)

    def board_text(self, board: PuzzleBoard) -> str:
        return puzzle_text.position(board)

    def parse_move(self, text: str) -> Move:
        """A puzzle has no clock, so a stamp is dropped."""
        return notation.parse_move(text)._replace(at=None)

    def step(self, board: PuzzleBoard, move: Move) -> tuple[PuzzleBoard, Sequence[PuzzleEvent]]:
        if not isinstance(move, Match):
            raise InputError("a puzzle's only move is match, not {text}", text=move.word)
        return board.play(move)

    def steps(self, board: PuzzleBoard) -> Sequence[Move]:
        return board.matches

    def counts(self, board: PuzzleBoard) -> Counts:
        return {"score": board.score, "stones": board.present.bit_count(), "gold": board.gold_taken}

    def is_hopeless(self, state: Attempt[PuzzleBoard]) -> bool:
        """More gold is missing than the matches left can take."""
        wanted = max((goal.value for goal in state.level.goals if goal.kind == "gold"), default=0)
        return wanted - state.board.gold_taken > 2 * state.moves_left

    def solve(self, state: Attempt[PuzzleBoard]) -> Search[Sequence[Move] | None]:
        board = state.board

        def is_won(present: int) -> bool:
            return self.is_won(Attempt(state.level, PuzzleBoard(board.setting, present)))

        pairs = yield from shortest_route(board.setting, board.present, is_won, state.moves_left)
        return None if pairs is None else [board.match_of(pair) for pair in pairs]

    def make_challenge(self, seed: int, difficulty: int) -> Search[Level]:
        return challenges.make_challenge(seed, difficulty)
