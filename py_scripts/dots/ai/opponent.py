"""The computer's play, at every strength."""

from py_scripts.core.rng import Rng, seed_from
from py_scripts.core.search import Search
from py_scripts.dots.ai.adaptive import SKILLS, Skill, skill_of
from py_scripts.dots.ai.book import book_lines
from py_scripts.dots.ai.captures import Offer, next_offer, take_all
from py_scripts.dots.ai.expert import GREEDY, best_strand, is_deal_better
from py_scripts.dots.ai.strands import collapse, gift, safe_count
from py_scripts.dots.rules.board import Board
from py_scripts.dots.rules.grid import Line
from py_scripts.dots.rules.options import STRONGEST

LATEST_DEAL = 16
"""With more safe lines left than this, no search can say that control is worth boxes."""


def choose_line(board: Board) -> Search[Line]:
    """What the board's level plays for the side to move. The game must not be over."""
    return play_with(skill_of(board.options), board)


def play_with(skill: Skill, board: Board) -> Search[Line]:
    rng = Rng(seed_from(f"{board.options.seed} {board.drawn:x}"))
    if offer := next_offer(board.grid, board.drawn):
        line = yield from _capture(skill, board, offer, rng)
    else:
        line = yield from _pass_turn(skill, board, rng)
    # The book only corrects the search, so that a seed keeps every line that was already best.
    best = book_lines(board.grid, board.drawn) if skill == SKILLS[STRONGEST] else []
    return rng.choice(best) if best and line not in best else line


def _capture(skill: Skill, board: Board, offer: Offer, rng: Rng) -> Search[Line]:
    if offer.deal is None or rng.below(100) >= skill.dealing:
        return offer.take
    yield
    rest, _ = collapse(board.grid, take_all(board.grid, board.drawn)[1])
    if safe_count(rest) > min(skill.foresight, LATEST_DEAL):
        return offer.take
    sights = () if skill.foresight else (GREEDY,)
    return offer.deal if (yield from is_deal_better(rest, offer.boxes, sights)) else offer.take


def _pass_turn(skill: Skill, board: Board, rng: Rng) -> Search[Line]:
    grid, drawn = board.grid, board.drawn
    free = grid.free(drawn)
    safe = [line for line in free if grid.is_safe(drawn, line)]
    is_searching = skill.foresight > 0 and len(safe) <= skill.foresight
    if not is_searching and (safe or rng.below(100) >= skill.thrift):
        return rng.choice(safe or free)
    yield
    web, openings = collapse(grid, drawn)
    if is_searching:
        return rng.choice(openings[(yield from best_strand(web, board.lead))])
    return rng.choice(openings[min(rng.shuffled(web[0]), key=lambda strand: gift(web, strand))])
