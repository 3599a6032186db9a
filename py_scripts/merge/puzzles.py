"""The journey and the daily challenges of Merge and Double."""

from collections.abc import Mapping, Sequence

from py_scripts.core.goals import Counts
from py_scripts.core.levels import Level
from py_scripts.core.puzzles import Attempt, Puzzles
from py_scripts.core.search import Search
from py_scripts.core.text import single_spaced
from py_scripts.merge.ai.routes import RouteFinder
from py_scripts.merge.challenges import challenge_of
from py_scripts.merge.rules.aims import counts_of, fewest_moves
from py_scripts.merge.rules.moves import Event, Move
from py_scripts.merge.rules.notation import puzzle_position, read_puzzle
from py_scripts.merge.rules.puzzle import Puzzle

HINT_NODES = 250_000


class MergePuzzles(Puzzles[Puzzle, Move, Event]):
    def parse_move(self, text: str) -> Move:
        move: Move = self.base.parse_move(text)
        return move

    def read_board(self, rows: Sequence[str]) -> Puzzle:
        return read_puzzle(rows)

    def board_text(self, board: Puzzle) -> str:
        return puzzle_position(board)

    def step(self, board: Puzzle, move: Move) -> tuple[Puzzle, Sequence[Event]]:
        return board.play(move)

    def steps(self, board: Puzzle) -> Sequence[Move]:
        return board.moves()

    def counts(self, board: Puzzle) -> Counts:
        return counts_of(board)

    def is_hopeless(self, state: Attempt[Puzzle]) -> bool:
        return fewest_moves(state.board, state.level.goals) > state.moves_left

    def board_details(self, board: Puzzle) -> Mapping[str, object]:
        return {"charges": board.charges._asdict()}

    def solve(self, state: Attempt[Puzzle]) -> Search[Sequence[Move] | None]:
        return RouteFinder(state.level.goals, HINT_NODES).shortest(state.board, state.moves_left)

    def make_challenge(self, seed: int, difficulty: int) -> Search[Level]:
        level = yield from challenge_of(seed, difficulty)
        return level._replace(rows=tuple(map(single_spaced, level.rows)))
