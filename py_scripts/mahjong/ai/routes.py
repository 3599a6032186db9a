"""Explores a puzzle's table breadth first, for hints and for making levels.

The stones present are all of a puzzle's state, since they also tell how many matches were made.
"""

from collections.abc import Callable

from py_scripts.core.search import Search
from py_scripts.mahjong.rules.puzzle_board import Setting
from py_scripts.mahjong.rules.table import Pair, Stones

POSITIONS_A_SLICE = 16
BUDGET = 40_000  # positions


class Explorer:
    """Knows every position up to some depth, and how likely random play is to reach each."""

    def __init__(self, setting: Setting, start: Stones) -> None:
        self.setting = setting
        self.layers: list[dict[Stones, float]] = [{start: 1.0}]
        self._came_by: dict[Stones, Pair] = {}

    @property
    def size(self) -> int:
        return len(self._came_by)

    def deepen(self) -> Search[None]:
        """Adds the positions that are one match further."""
        layer: dict[Stones, float] = {}
        for count, (present, chance) in enumerate(self.layers[-1].items(), 1):
            if count % POSITIONS_A_SLICE == 0:
                yield
            pairs = self.setting.pairs(present)
            for pair in pairs:
                after = present ^ (1 << pair[0] | 1 << pair[1])
                layer[after] = layer.get(after, 0.0) + chance / len(pairs)
                self._came_by.setdefault(after, pair)
        self.layers.append(layer)
        yield

    def route_to(self, present: Stones) -> list[Pair]:
        route = []
        while pair := self._came_by.get(present):
            route.append(pair)
            present |= 1 << pair[0] | 1 << pair[1]
        return route[::-1]


def shortest_route(
    setting: Setting, start: Stones, is_won: Callable[[Stones], bool], most_moves: int
) -> Search[list[Pair] | None]:
    """The fewest matches that win, or None if there are none within the budget."""
    explorer = Explorer(setting, start)
    while explorer.layers[-1] and len(explorer.layers) <= most_moves and explorer.size < BUDGET:
        yield from explorer.deepen()
        for count, present in enumerate(explorer.layers[-1], 1):
            if is_won(present):
                return explorer.route_to(present)
            if count % (4 * POSITIONS_A_SLICE) == 0:
                yield
    return None
