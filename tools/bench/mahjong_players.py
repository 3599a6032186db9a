"""Simple Mahjong players, to measure how much thought a deal needs. None of them shuffles."""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from py_scripts.core.rng import Rng
from py_scripts.mahjong.rules.dealer import Deal
from py_scripts.mahjong.rules.table import Pair, Stones, both, by_face, each


class Sight(NamedTuple):
    deal: Deal
    present: Stones
    free: Stones
    awaited: Stones  # each was seen hemmed in on a stack, while two of its twins were free


Taste = Callable[
    [Sight, Pair], tuple[int, ...]
]  # how much a player likes a pair; ties go by chance


def at_random(sight: Sight, pair: Pair) -> tuple[int, ...]:
    return ()


def highest(sight: Sight, pair: Pair) -> tuple[int, ...]:
    return (sum(sight.deal.table.places[stone].z for stone in pair),)


def careful(sight: Sight, pair: Pair) -> tuple[int, ...]:
    """Takes a face whose stones are all free, and waits for a twin that it has seen on a stack."""
    faces = sight.deal.faces
    twins = sum(1 << it for it in each(sight.present ^ both(pair)) if faces[it] == faces[pair[0]])
    blocked = twins & ~sight.free
    return not blocked, not twins & sight.awaited, blocked.bit_count() % 2, *highest(sight, pair)


PLAYERS: dict[str, Taste] = {"random": at_random, "highest": highest, "careful": careful}


def clears(deal: Deal, taste: Taste, rng: Rng) -> bool:
    table, present, awaited = deal.table, deal.table.everything, 0
    free = table.free(present)
    while pairs := [
        pair for group in by_face(free, deal.faces).values() for pair in combinations(group, 2)
    ]:
        mask, open_faces = sum(1 << stone for stone in free), {deal.faces[it] for it, _ in pairs}
        for stone in each(present & ~mask if taste is careful else 0):
            is_seen = table.below[stone] and not table.above[stone] & present
            awaited |= bool(is_seen and deal.faces[stone] in open_faces) << stone
        likings = [taste(Sight(deal, present, mask, awaited), pair) for pair in pairs]
        best = max(likings)
        pair = rng.choice([p for p, liking in zip(pairs, likings, strict=True) if liking == best])
        free = [stone for stone in free if stone not in pair]
        free += deal.table.freed_by(both(pair), present)
        present ^= both(pair)
    return not present
