"""Every mode that has a board, for the server's list and the game's Ranks."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product

from py_scripts.core.daily import journey_mode
from py_scripts.core.game import AnyGame
from py_scripts.core.options import JOURNEY_LENGTH, Choice, Option, Options, Value
from py_scripts.core.versions import versioned, versions_of
from py_scripts.games import find_game
from py_scripts.online.terms import UNRANKED

MOST_LEVELS = 500
MOST_APART = 5  # a few numbered modes, such as three speeds, are not levels
NUMBER = re.compile(r"(?:-from)?-[0-9]+(?=(?:-v[0-9]+)?$)")


@cache
def ranked_modes(name: str) -> list[str]:
    """Of every version of a game's rules, but for the dated ones."""
    every = versions_of(find_game(name)).values()
    return list(dict.fromkeys(mode for rules in every for mode in modes_of(rules)))


def modes_of(game: AnyGame) -> list[str]:
    modes = [] if game.name in UNRANKED else free_modes_of(game)
    if game.puzzles():
        modes += map(journey_mode, range(1, JOURNEY_LENGTH + 1))
    return [versioned(mode, game.version) for mode in modes]


def free_modes_of(game: AnyGame) -> list[str]:
    declared = game.options_class.declared
    kinds = {key: it.kind for key, it in declared.items() if key not in Options.declared}
    kinds |= game.options
    every = product(*map(values_of, kinds.values()))
    return [game.mode(game.options_class(dict(zip(kinds, row, strict=True)))) for row in every]


def values_of(option: Option) -> Sequence[Value]:
    if isinstance(option, Choice):
        return option.choices
    is_amount = option.high - option.low > MOST_LEVELS  # too many values to name a mode each
    return (option.default, option.high) if is_amount else range(option.low, option.high + 1)


def ranked_series(name: str) -> list[list[str]]:
    """The modes, with those that differ only in their level together."""
    modes = ranked_modes(name)
    stems = {mode: NUMBER.sub("", mode) for mode in modes}
    sizes, series = Counter(stems.values()), dict[str, list[str]]()
    for mode, stem in stems.items():
        # Boa's `arcade-2` is the first of `arcade-2-from-N`, and not a level of `arcade`.
        series.setdefault(stem if sizes[stem] > MOST_APART else mode, []).append(mode)
    return list(series.values())
