"""The registry of rules: a save, a code or a date finds the version that it was made under.

Released rules never change. A change is a new class with a higher `version`, registered beside
the old ones: `GAME = register(Merge(), MergeTwo())`.
"""

from typing import Any, TypeVar

from py_scripts.core.game import AnyGame, Event_co, Game, Move, State, parse_options
from py_scripts.core.options import DATED, Options, split_pairs
from py_scripts.core.save import NewerVersionError
from py_scripts.core.text import InputError

G = TypeVar("G", bound=AnyGame)

_registry: dict[str, dict[int, AnyGame]] = {}


def register(*versions: G) -> G:
    """Takes every version of a game's rules, oldest first, and returns the newest."""
    _registry[versions[-1].name] = {rules.version: rules for rules in versions}
    return versions[-1]


def versions_of(game: AnyGame) -> dict[int, AnyGame]:
    """Every version of the game that `game` is one version of, or the puzzles of."""
    own = getattr(game, "base", game)
    return _registry.get(game.name, {}) | {own.version: own}


def rules_for(
    game: Game[State, Move, Event_co], options: str, version: int | None = None
) -> tuple[Game[State, Move, Event_co], Options]:
    """The rules of a round, with its options as they read them.

    Without a `version` they are the newest, or for a dated round those of its date.
    """
    versions, pairs = versions_of(game), split_pairs(options)
    day = next((pairs[key] for key in DATED if key in pairs), None)
    current = max(number for number, it in versions.items() if day is None or it.first_day <= day)
    if version is None:
        version = current
    if version > max(versions):
        raise NewerVersionError(
            "the save has rules version {version}, from a newer Quintet", version=version
        )
    if version not in versions:
        raise InputError("{game} has no rules version {version}", game=game.name, version=version)
    parsed = parse_options(versions[version], options)
    rules: Any = versions[version].puzzles() if parsed.is_puzzle else versions[version]
    if rules is None:
        raise InputError("{game} has no journey and no challenges", game=game.name)
    return rules, parsed


def versioned(name: str, version: int) -> str:
    """Keeps the records, boards and keys of one version apart from those of the others."""
    return name if version == 1 else f"{name}-v{version}"
