"""How large an event a merge is. Its burst, shock wave and ripple all grow with this."""

from collections.abc import Sequence

from py_scripts.merge.rules.moves import Event, Merged, NewBest

CONFETTI_FROM, GREAT_TILE, LARGE_GROUP = 64, 2048, 4
PLAIN, SPARK, POP, BURST, BLAST, TRIUMPH = range(6)
BY_NEW_BEST = ((1024, BLAST), (256, BURST), (CONFETTI_FROM, POP))

RIPPLES = (0.08, 0.12, 0.22, 0.4, 0.6, 1.0)  # for each size
WAVES = (0.2, 0.3, 0.5, 0.9, 1.6, 2.6)  # how far the shock wave spreads, in tiles


def size_of(events: Sequence[Event]) -> int:
    """A tile is an event the first time that it is made, and 2048 is the greatest."""
    size = PLAIN
    for event in events:
        if isinstance(event, Merged):
            size = (event.value >= CONFETTI_FROM) + (len(event.paths) + 1 >= LARGE_GROUP)
        elif isinstance(event, NewBest) and event.value == GREAT_TILE:
            return TRIUMPH
        elif isinstance(event, NewBest):
            size = next((it for least, it in BY_NEW_BEST if event.value >= least), size)
    return size
