"""Measures a Mahjong puzzle exactly: its par, and what chance and a habit win of it."""

from functools import cache
from typing import NamedTuple

from py_scripts.mahjong.rules.faces import WILD
from py_scripts.mahjong.rules.puzzle_board import Setting
from py_scripts.mahjong.rules.table import Pair, Stone, Stones, both, each

MOST_POSITIONS = 2500


class Verdict(NamedTuple):
    par: int
    luck: float  # the share that random play wins
    habit: float  # the share that a sensible player who never looks ahead wins in par
    route: list[Pair]


def judge(setting: Setting, spare_moves: int) -> Verdict | None:
    """The goal is all of the gold, or else all of the stones. None if unwinnable or too open."""
    start, wanted = setting.table.everything, setting.gold or setting.table.everything
    pairs: dict[Stones, list[Pair]] = {}
    came_by: dict[Stones, Pair] = {}
    layer, depth, luck, par, route = {start: 1.0}, 0, 0.0, 0, list[Pair]()
    while layer and (not par or depth < par + spare_moves):
        if len(pairs) + len(layer) > MOST_POSITIONS:
            return None
        before, layer, depth = layer, {}, depth + 1
        for present, chance in before.items():
            pairs[present] = setting.pairs(present)
            for pair in pairs[present]:
                after = present ^ both(pair)
                layer[after] = layer.get(after, 0) + chance / len(pairs[present])
                came_by.setdefault(after, pair)
        for end in [present for present in layer if not present & wanted]:
            luck += layer.pop(end)
            if not par:
                par, back = depth, end
                while back != start:
                    route.insert(0, came_by[back])
                    back |= both(came_by[back])

    @cache
    def habit(present: Stones) -> float:
        if not present & wanted:
            return 1.0
        if setting.made(present) == par or not pairs[present]:
            return 0.0
        liked = _liked(setting, present, pairs[present])
        return sum(habit(present ^ both(pair)) for pair in liked) / len(liked)

    return Verdict(par, luck, habit(start), route) if par else None


def _liked(setting: Setting, present: Stones, pairs: list[Pair]) -> list[Pair]:
    """Digs towards embers and gold, takes what is plainly safe, and saves its wild stones."""
    faces, free = setting.faces, sum(1 << stone for stone in setting.free(present))
    embers = sum(1 << stone for stone, _ in setting.embers)
    aim = embers & present or setting.gold

    def cost(pair: Pair) -> tuple[bool, int, bool]:
        after = present ^ both(pair)
        digging = sum(1 + _depth(setting, stone, after) for stone in each(aim & after))
        is_risky = any(faces[stone] == faces[pair[0]] for stone in each(present & ~free))
        return WILD in (faces[pair[0]], faces[pair[1]]), digging, is_risky

    costs = [cost(pair) for pair in pairs]
    return [pair for pair, it in zip(pairs, costs, strict=True) if it == min(costs)]


def _depth(setting: Setting, stone: Stone, present: Stones) -> int:
    """About how many stones must go before this one is free."""
    table = setting.table

    def run(side: list[Stones]) -> int:
        length, at = 0, stone
        while beside := side[at] & present:
            length, at = length + 1, beside.bit_length() - 1
        return length

    return (table.above[stone] & present).bit_count() + min(run(table.left), run(table.right))
