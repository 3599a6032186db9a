"""Opening a long save, and saving one more move, through the app's own storage."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter

from py_scripts.core.library import ORDINARY, Library
from py_scripts.core.round import AnyRound, Round
from py_scripts.core.store import Store
from py_scripts.games import find_game

LENGTHS = 10_000, 100_000
# A snake that goes round a block for ever is the one round that is sure to last this long.
LOOP, STEPS = (
    "#####/#...#/#.#.#/#...#/#####/#r### | 1,2 1,1",
    "right down down left left up up right",
)


def long_round(moves: int) -> AnyRound:
    played, steps = Round.setup(find_game("boa"), "", LOOP), STEPS.split()
    while len(played.line) < moves:
        played.play_text(steps[len(played.line) % len(steps)])
    return played


def milliseconds(act: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        began = perf_counter()
        act()
        times.append(perf_counter() - began)
    return round(1000 * median(times), 2)


def measure_length(library: Library, moves: int) -> dict[str, float]:
    played, steps = long_round(moves), STEPS.split()

    def move_and_save() -> None:
        played.play_text(steps[len(played.line) % len(steps)])
        library.save_round(played, ORDINARY)

    def open_and_undo() -> None:
        opened = library.open_round(played.game, ORDINARY)
        assert opened and opened.position == played.position
        opened.undo()

    # 49 more moves leave the most to replay from the last checkpoint.
    return {"save_ms": milliseconds(move_and_save, 49), "open_ms": milliseconds(open_and_undo, 9)}


def measure() -> object:
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Store(Path(folder), print))
        return {moves: measure_length(library, moves) for moves in LENGTHS}
