"""What a player has achieved. Copies from several devices merge, in any order, to one result."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import reduce
from typing import Any, NamedTuple

from py_scripts.core.daily import day_of
from py_scripts.core.document import LARGEST_NUMBER, canonical, joined, of_type, row_of
from py_scripts.core.round import HELPED, AnyRound
from py_scripts.core.text import InputError, damage, quoted, stored

PARTS = ("records", "tallies", "results")
PUZZLES = ("journey-", "challenge-")  # how their modes begin
RESULTS_KEPT = 100
DAY_SECONDS = 86_400
MOST_AHEAD = 90  # with more results than this in the future, it is our own clock that is wrong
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
        self.unknown: dict[str, Any] = {}  # the sections that a later release added

    def record(self, game: str, mode: str) -> Record:
        return self.records.get(f"{game}/{mode}", Record())

    def records_of(self, game: str) -> dict[str, Record]:
        """By mode."""
        prefix = f"{game}/"
        found = self.records.items()
        return {key.removeprefix(prefix): best for key, best in found if key.startswith(prefix)}

    def best_score(self, game: str) -> int:
        """Of the rounds that were played for a score: no puzzle, and none that had help."""
        records = self.records_of(game).items()
        scores = (
            best.score
            for mode, best in records
            if not mode.startswith(PUZZLES) and not mode.endswith(HELPED)
        )
        return max(scores, default=0)

    def dailies_done(self) -> Counter[date]:
        """For each day, how many games' daily rounds are finished."""
        modes = Counter(key.partition("/")[2] for key, best in self.records.items() if best.outcome)
        days = ((day_of(mode), games) for mode, games in modes.items())
        return Counter({date.fromisoformat(day): games for day, games in days if day})

    def tally(self, game: str) -> Tally:
        total = Tally()
        for key, tally in self.tallies.items():
            if key.startswith(f"{game}/"):
                total = total.plus(tally)
        results = self.results.get(game, [])
        if len(results) > total.played:  # they were restored after the tallies were lost
            return total.merged(reduce(Tally.plus, map(tally_of, results)))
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
        game, result = played.game.name, self.note_result(played, now)
        if result:
            key = f"{game}/{device}"
            self.tallies[key] = self.tallies.get(key, Tally()).plus(tally_of(result))
        return result is not None

    def note_result(self, played: AnyRound, now: int) -> Result | None:
        """Keeps a finished round's bests and lists it. None if it was listed already."""
        self.note_score(played)
        game, score = played.game.name, min(played.score, LARGEST_NUMBER)
        results = self.results.get(game, [])
        result = Result(time_after(results, now), played.key, played.mode, score, played.status)
        self._add_results(game, [result])
        return None if any(each.key == result.key for each in results) else result

    def merge(self, other: Progress) -> None:
        self.take_news(other)

    def take_news(self, other: Progress) -> Progress:
        """Merges `other` in, and gives the rows that changed."""
        news = Progress()
        for key, record in other.records.items():
            mine = self.records.get(key)
            if mine != record and (best := mine.merged(record) if mine else record) != mine:
                self.records[key] = news.records[key] = best
        for key, tally in other.tallies.items():
            if (larger := self.tallies.get(key, tally).merged(tally)) != self.tallies.get(key):
                self.tallies[key] = news.tallies[key] = larger
        for game, results in other.results.items():
            before = set(self.results.get(game, []))
            self._add_results(game, results)
            if added := [result for result in self.results[game] if result not in before]:
                news.results[game] = added
        for name, section in other.unknown.items():
            both = joined(self.unknown.get(name), section)
            if name not in self.unknown or canonical(both) != canonical(self.unknown[name]):
                self.unknown[name] = news.unknown[name] = both
        return news

    @property
    def is_empty(self) -> bool:
        return not (self.records or self.tallies or self.results or self.unknown)

    def _add_results(self, game: str, more: Iterable[Result]) -> None:
        """A round keeps its best ending, and the time of its latest."""
        kept: dict[str, Result] = {}
        for result in sorted([*self.results.get(game, []), *more]):
            earlier, kept[result.key] = kept.get(result.key), result
            if earlier and (earlier.score, earlier[2:]) > (result.score, result[2:]):
                kept[result.key] = earlier._replace(ended=result.ended)
        self.results[game] = sorted(kept.values())[-RESULTS_KEPT:]

    def to_json(self) -> dict[str, object]:
        return {
            "records": {key: list(record) for key, record in self.records.items()},
            "tallies": {key: list(tally) for key, tally in self.tallies.items()},
            "results": {game: list(map(list, rows)) for game, rows in self.results.items()},
            **self.unknown,
        }

    @staticmethod
    def from_json(value: object) -> Progress:
        document, progress = of_type(value, dict, stored("the progress")), Progress()
        for key, row in of_type(document.get("records"), dict, "records").items():
            progress.records[key] = Record(*four_numbers(row, stored("a record")))
        for key, row in of_type(document.get("tallies"), dict, "tallies").items():
            progress.tallies[key] = Tally(*four_numbers(row, stored("a tally")))
        for game, rows in of_type(document.get("results"), dict, "results").items():
            progress._add_results(
                game, map(parse_result, of_type(rows, list, stored("a game's results")))
            )
        progress.unknown = {name: part for name, part in document.items() if name not in PARTS}
        return progress


def four_numbers(row: Any, name: str) -> list[int]:
    """Ten years of daily rounds are 18,000 rows, so a sound one is recognised quickly."""
    is_quick = type(row) is list and list(map(type, row)) == [int, int, int, int]
    if is_quick and 0 <= row[0] | row[1] | row[2] | row[3] <= LARGEST_NUMBER:
        return list(row)
    return row_of(row, [int] * 4, name)


def tally_of(result: Result) -> Tally:
    return Tally(1, int(result.status == "won"), int(result.status == "lost"), result.score)


def time_after(results: list[Result], now: int) -> int:
    """When a round ended: after the listed ones even if the clock was set back, so that it is
    not the first to be dropped. A few that a wrong clock put far in the future don't count."""
    times = [result.ended for result in results if result.ended <= now + DAY_SECONDS]
    if len(results) - len(times) > MOST_AHEAD:
        times = [results[-1].ended]
    return min(max(now, times[-1] + 1 if times else 0), LARGEST_NUMBER)


def record_of(played: AnyRound) -> Record:
    score = min(played.score, LARGEST_NUMBER)
    if played.status != "won":
        return Record(score, FINISHED if played.is_over else UNFINISHED)
    details = played.details
    return Record(
        score, WON, *(of_type(details.get(key, 0), int, key) for key in ("stars", "time_ms"))
    )


def parse_result(row: object) -> Result:
    result = Result(*row_of(row, (int, str, str, int, str), stored("a result")))
    if len(result.key) != 16 or result.key.strip("0123456789abcdef"):  # it names a file
        raise InputError(
            damage(f"a round's key is 16 hexadecimal digits, not {quoted(result.key)}")
        )
    return result
