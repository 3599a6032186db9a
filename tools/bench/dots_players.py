"""The baselines that Dots & Boxes is measured against.

`seed` and `control` share only the grid with the game's own players.
"""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import NamedTuple

from py_scripts.core.search import finish
from py_scripts.dots.ai import captures as offers
from py_scripts.dots.ai.expert import BUDGET, GREEDY, Contest, is_deal_better
from py_scripts.dots.ai.solver import EXACT, OutOfWorkError, Solver, candidates
from py_scripts.dots.ai.strands import collapse, safe_count
from py_scripts.dots.rules.grid import Grid

PLAIN_FORESIGHT = 34


class Position(NamedTuple):
    grid: Grid
    drawn: int

    def moves(self) -> list[int]:
        return self.grid.free(self.drawn)

    def play(self, move: int) -> Position:
        return Position(self.grid, self.drawn | 1 << move)

    def gain(self, move: int) -> int:
        return len(self.grid.closed_by(self.drawn, move))

    def captures(self) -> list[int]:
        return [move for move in self.moves() if self.gain(move)]

    def safe_moves(self) -> list[int]:
        return [move for move in self.moves() if self.grid.is_safe(self.drawn, move)]


def take_all(position: Position) -> tuple[int, Position]:
    """The boxes a greedy mover gets, and the position left once none is on offer."""
    taken = 0
    while captures := position.captures():
        for move in captures:
            taken += position.gain(move)
            position = position.play(move)
    return taken, position


def cheapest_sacrifices(position: Position) -> list[int]:
    cost = {move: take_all(position.play(move))[0] for move in position.moves()}
    least = min(cost.values())
    return [move for move in cost if cost[move] == least]


def seed_player(position: Position, rng: Random) -> int:
    """Capture; else draw a random safe line; else give away the fewest boxes."""
    return rng.choice(position.captures() or position.safe_moves() or cheapest_sacrifices(position))


class Deal(NamedTuple):
    cost: int  # boxes handed back: 2 at the end of a chain, 4 in a loop
    move: int  # the next line to draw on the way there


@lru_cache(maxsize=4096)
def double_deal(position: Position) -> Deal | None:
    """The cheapest way to take most of what is on offer and make the opponent move after it."""
    on_offer, rest = take_all(position)
    deals = []
    for move in position.moves():
        after = position.play(move)
        if position.gain(move):
            if later := double_deal(after):
                deals.append(Deal(later.cost, move))
        elif rest.drawn >> move & 1:
            gains = [after.gain(reply) for reply in after.captures()]
            if set(gains) == {2} and sum(gains) == on_offer:
                deals.append(Deal(on_offer, move))
    return min(deals, default=None)


def firm_sacrifices(position: Position) -> list[int]:
    """The cheapest sacrifices, preferring those that cannot be answered by a double-deal."""
    moves = cheapest_sacrifices(position)
    return [move for move in moves if not double_deal(position.play(move))] or moves


@lru_cache(maxsize=4096)
def outlook(position: Position) -> int:
    """A guess at the mover's net boxes with nothing on offer: the cheapest chain goes first."""
    if not position.moves() or position.safe_moves():
        return 0
    opened = position.play(firm_sacrifices(position)[0])
    on_offer, rest = take_all(opened)
    reply = on_offer + outlook(rest)
    if deal := double_deal(opened):
        reply = max(reply, on_offer - 2 * deal.cost - outlook(rest))
    return -reply


def control_player(position: Position, rng: Random) -> int:
    """As the seed's player, but double-deals when keeping control is worth the boxes."""
    if captures := position.captures():
        deal = double_deal(position)
        if deal and outlook(take_all(position)[1]) < -deal.cost:
            return deal.move
        return rng.choice(captures)
    return rng.choice(position.safe_moves() or firm_sacrifices(position))


def plain_player(position: Position, rng: Random) -> int:
    """Searches safe lines only, valuing the chains at the leaves; exact once none is safe.

    It has Hard's solver and budget, so a match between them compares the methods alone.
    """
    grid, drawn = position
    offer = offers.next_offer(grid, drawn)
    if offer and offer.deal is None:
        return offer.take
    web, openings = collapse(grid, offers.take_all(grid, drawn)[1])
    safe = safe_count(web)
    sight = GREEDY if safe else EXACT
    if offer and offer.deal is not None:
        return offer.deal if finish(is_deal_better(web, offer.boxes, [sight])) else offer.take
    if safe > PLAIN_FORESIGHT:
        return rng.choice(position.safe_moves())
    contest, solver = (
        Contest(web, candidates(web, sight._replace(safe_left=0))),
        Solver(BUDGET, sight),
    )
    with suppress(OutOfWorkError):
        finish(contest.widen(solver, finish(contest.settle(solver, 1))))
    return rng.choice(openings[contest.moves[0]])
