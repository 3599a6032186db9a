"""What a player has achieved. Copies from several devices merge, in any order, to one result."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from py_scripts.core.daily import day_of
from py_scripts.core.document import LARGEST_NUMBER, of_type, row_of
from py_scripts.core.round import AnyRound
from py_scripts.core.text import InputError, quoted

RESULTS_KEPT = 100
UNFINISHED, FINISHED, WON = range(3)


class Record(NamedTuple):
    """The best of each kind in one mode, maybe from different rounds."""

    score: int = 0
    outcome: int = UNFINISHED
    stars: int = 0
    time_ms: int = 0  # 0 until there is a timed win

    def merged(self, other: Record) -> Record:
        return Record(
            max(self.score, other.score),
            max(self.outcome, other.outcome),
            max(self.stars, other.stars),
            min(filter(None, (self.time_ms, other.time_ms)), default=0),
        )


class Tally(NamedTuple):
    """Counts that only grow. Each device raises its own, so the larger copy is the newer."""

    played: int = 0
    won: int = 0
    lost: int = 0
    points: int = 0

    def plus(self, other: Tally) -> Tally:
        return Tally(*(min(a + b, LARGEST_NUMBER) for a, b in zip(self, other, strict=True)))

    def merged(self, other: Tally) -> Tally:
        return Tally(*map(max, self, other))


class Result(NamedTuple):
    ended: int  # seconds since 1970
    key: str
    mode: str
    score: int
    status: str


class Progress:
    def __init__(self) -> None:
        self.records: dict[str, Record] = {}  # by GAME/MODE
        self.tallies: dict[str, Tally] = {}  # by GAME/DEVICE
        self.results: dict[str, list[Result]] = {}  # by game, oldest first

    def record(self, game: str, mode: str) -> Record:
        return self.records.get(f"{game}/{mode}", Record())

    def records_of(self, game: str) -> dict[str, Record]:
        """By mode."""
        prefix = f"{game}/"
        found = self.records.items()
        return {key.removeprefix(prefix): best for key, best in found if key.startswith(prefix)}

    def best_score(self, game: str) -> int:
        return max((record.score for record in self.records_of(game).values()), default=0)

    def dailies_done(self) -> Counter[date]:
        """For each day, how many games' daily rounds are finished."""
        days = (day_of(key.partition("/")[2]) for key, best in self.records.items() if best.outcome)
        return Counter(date.fromisoformat(day) for day in days if day)

    def tally(self, game: str) -> Tally:
        total = Tally()
        for key, tally in self.tallies.items():
            if key.startswith(f"{game}/"):
                total = total.plus(tally)
        return total

    def note_score(self, played: AnyRound) -> bool:
        """Keeps a round's bests, finished or not. True if one of them is new."""
        return self.note_record(played.game.name, played.record_mode, record_of(played))

    def note_record(self, game: str, mode: str, record: Record) -> bool:
        before = self.record(game, mode)
        if before.merged(record) == before:
            return False
        self.records[f"{game}/{mode}"] = before.merged(record)
        return True

    def note_finish(self, played: AnyRound, device: str, now: int) -> bool:
        """True the first time: a round that is undone and finished again counts once."""
        self.note_score(played)
        game, status, score = played.game.name, played.status, min(played.score, LARGEST_NUMBER)
        results = self.results.get(game, [])
        is_first = all(result.key != played.key for result in results)
        if is_first:
            one_more = Tally(1, int(status == "won"), int(status == "lost"), score)
            key = f"{game}/{device}"
            self.tallies[key] = self.tallies.get(key, Tally()).plus(one_more)
        # Later than all the others even if the clock was set back, or it would be dropped at once.
        ended = min(max(now, results[-1].ended + 1 if results else 0), LARGEST_NUMBER)
        self._add_results(game, [Result(ended, played.key, played.mode, score, status)])
        return is_first

    def merge(self, other: Progress) -> None:
        for key, record in other.records.items():
            self.records[key] = self.records.get(key, record).merged(record)
        for key, tally in other.tallies.items():
            self.tallies[key] = self.tallies.get(key, tally).merged(tally)
        for game, results in other.results.items():
            self._add_results(game, results)

    def _add_results(self, game: str, more: Iterable[Result]) -> None:
        """A round keeps its best ending, and the time of its latest."""
        kept: dict[str, Result] = {}
        for result in sorted([*self.results.get(game, []), *more]):
            best = max(
                result, kept.get(result.key, result), key=lambda each: (each.score, each[2:])
            )
            kept[result.key] = best._replace(ended=result.ended)
        self.results[game] = sorted(kept.values())[-RESULTS_KEPT:]

    def to_json(self) -> dict[str, object]:
        return {
            "records": {key: list(record) for key, record in self.records.items()},
            "tallies": {key: list(tally) for key, tally in self.tallies.items()},
            "results": {game: list(map(list, rows)) for game, rows in self.results.items()},
        }

    @staticmethod
    def from_json(value: object) -> Progress:
        document, progress = of_type(value, dict, "the progress"), Progress()
        for key, row in of_type(document.get("records"), dict, "records").items():
            progress.records[key] = Record(*row_of(row, [int] * 4, "a record"))
        for key, row in of_type(document.get("tallies"), dict, "tallies").items():
            progress.tallies[key] = Tally(*row_of(row, [int] * 4, "a tally"))
        for game, rows in of_type(document.get("results"), dict, "results").items():
            progress._add_results(game, map(parse_result, of_type(rows, list, "a game's results")))
        return progress


def record_of(played: AnyRound) -> Record:
    score = min(played.score, LARGEST_NUMBER)
    if played.status != "won":
        return Record(score, FINISHED if played.is_over else UNFINISHED)
    details = played.details
    return Record(
        score, WON, *(of_type(details.get(key, 0), int, key) for key in ("stars", "time_ms"))
    )


def parse_result(row: object) -> Result:
    result = Result(*row_of(row, (int, str, str, int, str), "a result"))
    if len(result.key) != 16 or result.key.strip("0123456789abcdef"):  # it names a file
        raise InputError(f"a round's key is 16 hexadecimal digits, not {quoted(result.key)}")
    return result
