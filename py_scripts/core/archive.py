"""Finished rounds: each game's latest hundred, and each mode's best however old it is."""

import re
from collections.abc import Callable, Iterator, Sequence

from py_scripts.core.game import AnyGame
from py_scripts.core.progress import RESULTS_KEPT, Progress, Result, record_of
from py_scripts.core.round import AnyRound, Round
from py_scripts.core.save import checksum, parse_save
from py_scripts.core.store import Store

BEST = "best-"
DATED = re.compile(r".*[0-9]{4}-[0-9]{2}-[0-9]{2}")  # such modes never run out, so keep no best

LoadRound = Callable[[str], AnyRound]


class Archive:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, played: AnyRound, source: str = "") -> bool:
        """Of a round's endings, the best is kept. `source` is its file's name in another folder."""
        if is_best(source):
            return self._keep_if_best(played)
        return self._keep_better(played, file_for(played.game.name, played.key))

    def old_bests(self, game: str) -> list[str]:
        """The files of the rounds that were their mode's best when they left the latest hundred."""
        return list(filter(is_best, self._store.names_in(f"{game}/finished")))

    def drop_old(self, game: AnyGame, progress: Progress, before: Sequence[Result]) -> None:
        """`before` is the list before the last finish. It spares opening most dropped rounds."""
        unlisted, files = self._unlisted(game.name, progress.results[game.name])
        # Files that the profile doesn't list stay while there is room: it may have been damaged.
        for name in unlisted[: max(0, files - RESULTS_KEPT)]:
            result = next((each for each in before if name.endswith(f"{each.key}.save")), None)
            may_be_best = result is None or self._may_be_best(game.name, result, progress)
            played = self._open(game, name) if may_be_best else None
            if played is None or DATED.match(played.mode) or self._keep_if_best(played):
                self._store.remove(name)

    def missing_from(
        self, game: str, listed: Sequence[Result], is_damaged: bool, load_round: LoadRound
    ) -> Iterator[tuple[AnyRound, int]]:
        """The finished rounds that a list of results should have, oldest first, with their times.

        A full list has rightly dropped old rounds. If it is damaged, it may lack the newest.
        """
        if len(listed) < RESULTS_KEPT:
            names = self._unlisted(game, listed)[0] + ([] if listed else self.old_bests(game))
        elif is_damaged:
            newest = max(self._store.names_in(f"{game}/finished"), key=self._written, default="")
            names = [name for name in self._unlisted(game, listed)[0] if name == newest]
        else:
            return
        for name in sorted(names, key=lambda name: (not is_best(name), self._written(name))):
            played = self._store.peek(name, load_round)
            if not played or played.game.name != game or not (played.is_over and played.is_dealt):
                continue
            if all(result.key != played.key for result in listed):
                yield played, self._written(name) // 10**9

    def _unlisted(self, game: str, listed: Sequence[Result]) -> tuple[list[str], int]:
        """The files of rounds that are not listed, and how many files there are in all."""
        names = [name for name in self._store.names_in(f"{game}/finished") if not is_best(name)]
        kept = {file_for(game, result.key) for result in listed}
        return [name for name in names if name not in kept], len(names)

    def _may_be_best(self, game: str, result: Result, progress: Progress) -> bool:
        if DATED.match(result.mode):
            return False
        if result.score == progress.record(game, result.mode).score:
            return True  # a higher result may have had help
        listed = progress.results[game]
        rivals = (r for r in listed if r.mode == result.mode and r.score >= result.score)
        return not any(self._store.has(file_for(game, rival.key)) for rival in rivals)

    def _keep_if_best(self, played: AnyRound) -> bool:
        name = file_for(played.game.name, BEST + checksum(played.record_mode))
        there = self._open(played.game, name)
        is_beaten = there is not None and standing(there) >= standing(played)
        return is_beaten or self._store.write(name, str(played.save()))

    def _keep_better(self, played: AnyRound, name: str) -> bool:
        there = self._open(played.game, name)
        is_beaten = there is not None and merit(there) > merit(played)
        return is_beaten or self._store.write(name, str(played.save()))

    def _open(self, game: AnyGame, name: str) -> AnyRound | None:
        return self._store.read(name, lambda text: Round.load(game, parse_save(text)))

    def _written(self, name: str) -> int:
        return (self._store.stamp(name) or (0, 0))[0]


def file_for(game: str, key: str) -> str:
    return f"{game}/finished/{key}.save"


def is_best(name: str) -> bool:
    return f"/finished/{BEST}" in name


def merit(played: AnyRound) -> tuple[int, int, int]:
    record = record_of(played)
    return record.outcome, record.score, record.stars


def standing(played: AnyRound) -> tuple[int, int]:
    """A journey is played for its stars, and any other mode for its score."""
    return record_of(played).stars if played.options.journey else 0, played.score
