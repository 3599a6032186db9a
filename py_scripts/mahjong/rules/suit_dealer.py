"""Deals in suits. Saves replay through this, so its results must never change.

The blank stones first come off in free pairs, which is a winning line. Some of those pairs are then
joined into fours, and each four or lone pair gets a face of its own. Only a four can be misplayed.
"""

from collections.abc import Sequence
from functools import partial

from py_scripts.core.rng import Rng
from py_scripts.core.text import InputError
from py_scripts.mahjong.rules.dealer import RANDOM_TRIES, Deal, careful_line
from py_scripts.mahjong.rules.faces import SUITS, faces_in
from py_scripts.mahjong.rules.table import FACES, Line, Pair, Stone, Stones, Table, both, each

STONES_A_SUIT = 18
FEWEST_SUITS = 2
CHAINED_IN_100 = 75  # matches on the line that take a stone which has only just come free
PAIRS_A_FOUR = 4
TRAPS_A_SNARE = 14
HEIGHT_APPEAL = 4  # a layer makes a wrong pair as tempting as this many matches of waiting


def deal(table: Table, traps: int, rng: Rng) -> Deal:
    """`traps`, from 0 to 100, sets how many fours are snares, whose first free pair loses."""
    line = chained_line(table, rng)
    suits = min(max(FEWEST_SUITS, -(-len(table.places) // STONES_A_SUIT)), len(SUITS))
    fours = max(len(line) // PAIRS_A_FOUR, len(line) - suits * len(FACES))
    groups = grouped(table, line, fours, round(traps / TRAPS_A_SNARE), rng)
    return painted(table, line, groups, suits, rng)


def chained_line(table: Table, rng: Rng) -> Line:
    """A winning line on which one match tends to open the next, so that few are open at once."""
    for _ in range(RANDOM_TRIES):
        present, line = table.everything, []
        waiting, fresh = table.free(present), list[Stone]()
        while len(waiting) + len(fresh) >= 2:
            is_chained = fresh and rng.below(100) < CHAINED_IN_100
            first = _draw(fresh if is_chained or not waiting else waiting, rng)
            pair = first, _draw(waiting or fresh, rng)
            fresh += table.freed_by(both(pair), present)
            present ^= both(pair)
            line.append(pair)
        if not present:
            return tuple(line)
    if (careful := careful_line(table)) is None:
        raise InputError("these places can't be cleared in pairs")
    return careful


def grouped(table: Table, line: Line, fours: int, snares: int, rng: Rng) -> list[list[Stone]]:
    """The stones that share each face. Up to `snares` of the fours are snares."""
    steps = _Steps(table, line)
    lone, groups = rng.shuffled(line), list[list[Stone]]()

    def join(one: Pair, other: Pair) -> None:
        lone.remove(one)
        lone.remove(other)
        groups.append([*one, *other])

    for upper, lower in steps.snares(lone):
        if len(groups) < min(snares, fours) and upper in lone and lower in lone:
            join(upper, lower)
    while len(groups) < fours:
        join(lone[0], min(lone[1:], key=partial(steps.harm, lone[0])))
    return groups + [list(pair) for pair in lone]


def painted(
    table: Table, line: Line, groups: Sequence[Sequence[Stone]], suits: int, rng: Rng
) -> Deal:
    supply = rng.shuffled(faces_in(suits))
    faces = {stone: face for group, face in zip(groups, supply, strict=False) for stone in group}
    return Deal(table, tuple(faces[stone] for stone in range(len(faces))), line)


def _draw(stones: list[Stone], rng: Rng) -> Stone:
    return stones.pop(rng.below(len(stones)))


class _Steps:
    """After how many matches of a line each stone is uncovered, and after how many it is free."""

    def __init__(self, table: Table, line: Line) -> None:
        taken = {stone: step for step, pair in enumerate(line, 1) for stone in pair}

        def gone(stones: Stones) -> int:
            return max((taken[stone] for stone in each(stones)), default=0)

        self.below, self.taken = table.below, taken
        self.layer = [place.z for place in table.places]
        self.uncovered = [gone(above) for above in table.above]
        sides = zip(self.uncovered, table.left, table.right, strict=True)
        self.freed = [max(top, min(gone(left), gone(right))) for top, left, right in sides]

    def snares(self, pairs: Sequence[Pair]) -> list[tuple[Pair, Pair]]:
        """Pairs that would make a snare together, the most tempting first.

        A stone of one lies on a stone of the other, so matching the other two loses. Those two come
        free while the top stone is still hemmed in, but already in sight to warn a player.
        """
        partner = {stone: mate for pair in pairs for stone, mate in (pair, pair[::-1])}
        pair_of = {stone: pair for pair in pairs for stone in pair}
        found = []
        for top, lure in partner.items():
            for buried in each(self.below[top]):
                bait = partner[buried]
                tempted = max(self.freed[lure], self.freed[bait])
                if self.uncovered[top] <= tempted < self.freed[top]:
                    height = self.layer[lure] + self.layer[bait]
                    appeal = self.freed[top] - tempted + HEIGHT_APPEAL * height
                    found.append((-appeal, pair_of[top], pair_of[buried]))
        return [(upper, lower) for _, upper, lower in sorted(found)]

    def harm(self, one: Pair, other: Pair) -> tuple[bool, int]:
        """Whether joining two pairs hides a twin under a twin, and how long a wrong pair waits."""
        is_stacked = any((self.below[a] >> b | self.below[b] >> a) & 1 for a in one for b in other)
        early, late = sorted((one, other), key=lambda pair: self.taken[pair[0]])
        return is_stacked, self.taken[early[0]] - min(self.freed[stone] for stone in late)
