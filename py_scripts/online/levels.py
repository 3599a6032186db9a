"""Moves a game's next round past the levels that were won on the player's other devices."""

import re
from collections.abc import Callable, Mapping
from itertools import product

from py_scripts.core.game import AnyGame, parse_options
from py_scripts.core.library import ORDINARY, Library, file_of
from py_scripts.core.options import Choice, Number, changed
from py_scripts.core.progress import WON, Record
from py_scripts.core.round import HELPED
from py_scripts.core.text import InputError
from py_scripts.games import NAMES, find_game
from py_scripts.online.ledger import Place

NUMBERED = re.compile(rf"([a-z]+)/(?!journey)([a-z]+)-([0-9]{{1,4}})(?:{HELPED})?")

Furthest = dict[tuple[str, str], int]  # by game and series, such as ("boa", "puzzle")


def furthest_won(records: Mapping[str, Record]) -> Furthest:
    found: Furthest = {}
    for key, record in records.items():
        if record.outcome == WON and (parts := NUMBERED.fullmatch(key)):
            series = parts[1], parts[2]
            found[series] = max(found.get(series, 0), int(parts[3]))
    return found


def catch_up(
    library: Library, earlier: Mapping[str, Record], is_on_screen: Callable[[Place], bool]
) -> None:
    """Only news moves a level on, so a player who went back to an early one stays there."""
    progress = library.profile.progress
    before, now = furthest_won(earlier), furthest_won(progress.records)

    def last_played(series: tuple[str, str]) -> int:
        results = progress.results.get(series[0], [])
        return max((it.ended for it in results if it.mode.startswith(series[1])), default=0)

    for name, series in sorted(now, key=last_played, reverse=True):
        is_news = now[name, series] > before.get((name, series), 0) and name in NAMES
        if is_news and not (
            is_on_screen(Place(name, ORDINARY)) or library.has_moves(name, ORDINARY)
        ):
            move_past(library, find_game(name), series, now[name, series])


def move_past(library: Library, game: AnyGame, series: str, won: int) -> None:
    """A device that is set to another mode keeps it."""
    levels, key = game.options.get("level"), f"{game.name}/options"
    if not isinstance(levels, Number):
        return
    level, own = min(won + 1, levels.high), library.profile.preference(key, "")
    for options in [own] if own else choices_of(game):
        following = changed(options, f"level={level}")
        try:
            present, mode = (game.mode(parse_options(game, it)) for it in (options, following))
        except InputError:  # from another release
            return
        if mode == f"{series}-{level}" and int(present.rpartition("-")[2]) < level:
            library.prefer(key, following)
            if library.has_round(game.name, ORDINARY):  # it was only looked at
                library.slot_files.replace(file_of(game.name, ORDINARY), None)
            return


def choices_of(game: AnyGame) -> list[str]:
    kinds = {key: it.kind for key, it in game.options_class.declared.items()}
    pairs = (
        [f"{key}={value}" for value in kind.choices]
        for key, kind in kinds.items()
        if isinstance(kind, Choice)
    )
    return [" ".join(each) for each in product(*pairs)]
