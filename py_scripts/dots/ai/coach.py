"""Hints with a reason, and the move on which a game was lost."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from py_scripts.core.search import Search
from py_scripts.core.text import phrase
from py_scripts.dots.ai.adaptive import SKILLS
from py_scripts.dots.ai.captures import next_offer, take_all
from py_scripts.dots.ai.opponent import play_with
from py_scripts.dots.ai.proof import line_reaching
from py_scripts.dots.ai.solver import OutOfWorkError, Solver
from py_scripts.dots.ai.strands import CHAIN_DEAL, collapse, gift, safe_count
from py_scripts.dots.rules.board import Board, Player
from py_scripts.dots.rules.grid import Line
from py_scripts.dots.rules.options import STRONGEST

REVIEW_BUDGET = 4_500_000

Reason = Literal[
    "take", "take_all", "give_two", "give_four", "safe", "sacrifice", "smallest", "split", "invest"
]
REASONS: Mapping[Reason, str] = {
    "take": phrase("Take the box, and move again."),
    "take_all": phrase("Take them all: control is not worth boxes here."),
    "give_two": phrase("Give two, keep control."),
    "give_four": phrase("Give four, keep control."),
    "safe": phrase("Safe: it gives no box a third side."),
    "sacrifice": phrase("Give a little now, to fight for the long chains."),
    "smallest": phrase("Nothing is safe, so give the fewest boxes."),
    "split": phrase("Split the pair, so it can't be handed back."),
    "invest": phrase("Give more now, to get more back later."),
}


class Advice(NamedTuple):
    line: Line
    reason: Reason


class Mistake(NamedTuple):
    """In `boards[index]` the player drew `played` and lost; `better` would have won or drawn."""

    index: int  # type: ignore[assignment]  # hides tuple.index, which nobody needs here
    played: Line
    better: Line


def advise(board: Board) -> Search[Advice]:
    """Hard's line for the side to move, whatever the level. The game must not be over."""
    line = yield from play_with(SKILLS[STRONGEST], board)
    return Advice(line, reason_for(board, line))


def reason_for(board: Board, line: Line) -> Reason:
    """Why one of Hard's lines is played."""
    grid, drawn = board.grid, board.drawn
    if offer := next_offer(grid, drawn):
        if line == offer.deal:
            return "give_two" if offer.boxes == CHAIN_DEAL else "give_four"
        is_choice = offer.deal is not None and take_all(grid, drawn)[1] != grid.all_lines
        return "take_all" if is_choice else "take"
    if grid.is_safe(drawn, line):
        return "safe"
    web, _ = collapse(grid, drawn)
    if safe_count(web):
        return "sacrifice"
    given, _ = take_all(grid, drawn | 1 << line)
    if given > min(gift(web, strand) for strand in web[0]):
        return "invest"
    return "split" if given == CHAIN_DEAL else "smallest"


def review(boards: Sequence[Board], player: Player = 0) -> Search[Mistake | None]:
    """The move on which the player lost a finished game, if a search proves it."""
    if not boards or boards[-1].status != ("won" if player else "lost"):
        return None
    return (yield from turning_point(boards, player))


def turning_point(
    boards: Sequence[Board], player: Player, least_lead: int = 0
) -> Search[Mistake | None]:
    """The move after which the player could no longer end at least so many boxes ahead.

    It goes back from the end. A rival's move that leads to a lost board was made on a lost board,
    so only the player's own need a search.
    """
    solver = Solver(REVIEW_BUDGET)
    for index in reversed(range(len(boards) - 1)):
        board = boards[index]
        if board.turn != player:
            continue
        try:
            better = yield from line_reaching(solver, board, least_lead - board.lead)
        except OutOfWorkError:
            return None
        if better is not None:
            with suppress(OutOfWorkError):
                winning = yield from line_reaching(solver, board, 1 - board.lead)
                better = better if winning is None else winning
            played = (boards[index + 1].drawn ^ board.drawn).bit_length() - 1
            return Mistake(index, played, better)
    return None
