"""A referee for Dots & Boxes, which plays in process and times the game's own players."""

from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

from py_scripts.core.game import parse_options
from py_scripts.core.search import finish
from py_scripts.dots.ai.opponent import choose_line
from py_scripts.dots.game import GAME
from py_scripts.dots.rules.board import Board
from py_scripts.dots.rules.grid import Line
from py_scripts.dots.rules.options import DotsOptions
from tools.bench.dots_players import Position

Player = Callable[[Board, Random], Line]


class Computer:
    """The game's player with these options. Unless it `sees_score`, it takes the score as level."""

    def __init__(self, options: str, sees_score: bool = True) -> None:
        self.options, self.sees_score = options, sees_score
        self.timed: list[tuple[float, Board]] = []

    def __call__(self, board: Board, rng: Random) -> Line:
        options = DotsOptions.of(parse_options(GAME, f"{self.options} seed={rng.getrandbits(32)}"))
        seen = board._replace(
            options=options.in_force, boxes_of=board.boxes_of if self.sees_score else (0, 0)
        )
        line, seconds = _timed_line(seen)
        self.timed.append((seconds, seen))
        return line

    def slowest(self) -> float:
        """A busy machine inflates even CPU time, so the slowest moves get the median of five."""
        suspects = sorted(self.timed, key=lambda timed: timed[0])[-10:]
        return max(median(_timed_line(board)[1] for _ in range(5)) for _, board in suspects)


def _timed_line(board: Board) -> tuple[Line, float]:
    began = process_time()
    return finish(choose_line(board)), process_time() - began


def baseline(player: Callable[[Position, Random], Line]) -> Player:
    return lambda board, rng: player(Position(board.grid, board.drawn), rng)


def play_game(player: Player, rival: Player, number: int, side: int = 5) -> list[Board]:
    """Every board of a game. Its number gives the chance in it, and who starts."""
    start = GAME.start(parse_options(GAME, f"rows={side} cols={side} first={number % 2}"))
    return play_from(start, player, rival, number)


def play_from(start: Board, player: Player, rival: Player, seed: int) -> list[Board]:
    boards, rng = [start], Random(seed)
    while (board := boards[-1]).status == "playing":
        boards.append(board.draw((player, rival)[board.turn](board, rng))[0])
    return boards


def win_share(player: Player, rival: Player, games: int, side: int = 5) -> float:
    return sum(play_game(player, rival, n, side)[-1].status == "won" for n in range(games)) / games
