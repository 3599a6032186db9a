"""Simple Mahjong players, to measure how much thought a deal needs. None of them shuffles."""

from collections.abc import Callable
from itertools import combinations

from py_scripts.core.rng import Rng
from py_scripts.mahjong.rules.dealer import Deal
from py_scripts.mahjong.rules.table import Pair, Stones, both, by_face, each

# How much a player likes a pair, given the stones present and the free ones. Ties go by chance.
Taste = Callable[[Deal, Stones, Stones, Pair], tuple[int, ...]]


def at_random(deal: Deal, present: Stones, free: Stones, pair: Pair) -> tuple[int, ...]:
    return ()


def highest(deal: Deal, present: Stones, free: Stones, pair: Pair) -> tuple[int, ...]:
    return (sum(deal.table.places[stone].z for stone in pair),)


def careful(deal: Deal, present: Stones, free: Stones, pair: Pair) -> tuple[int, ...]:
    """Takes a face whose stones are all free, and waits for a twin that it sees on a stack."""
    face, table = deal.faces[pair[0]], deal.table
    blocked = [stone for stone in each(present & ~free) if deal.faces[stone] == face]
    seen = [stone for stone in blocked if not table.above[stone] & present]
    is_risky = len(seen) < len(blocked) and any(table.below[stone] for stone in seen)
    return not blocked, not is_risky, len(blocked) % 2, *highest(deal, present, free, pair)


PLAYERS: dict[str, Taste] = {"random": at_random, "highest": highest, "careful": careful}


def clears(deal: Deal, taste: Taste, rng: Rng) -> bool:
    present = deal.table.everything
    free = deal.table.free(present)
    while pairs := [
        pair for group in by_face(free, deal.faces).values() for pair in combinations(group, 2)
    ]:
        mask = sum(1 << stone for stone in free)
        likings = [taste(deal, present, mask, pair) for pair in pairs]
        best = max(likings)
        pair = rng.choice([p for p, liking in zip(pairs, likings, strict=True) if liking == best])
        free = [stone for stone in free if stone not in pair]
        free += deal.table.freed_by(both(pair), present)
        present ^= both(pair)
    return not present
