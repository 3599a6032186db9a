"""Which of the server's rounds each slot of this device holds, and which it has left."""

import json
from collections.abc import Collection
from itertools import count
from typing import NamedTuple

from py_scripts.core.document import of_type, parse_document
from py_scripts.core.save import Save, parse_save
from py_scripts.core.store import ASIDE, Store
from py_scripts.online.connection import Failure, OnlineError
from py_scripts.online.replies import Reply, number_in, text_in
from py_scripts.online.terms import MARK, ROUND_ID, WORD, continues, without_checkpoints

LONGEST_LEDGER = 1_000_000
MARKS_KEPT = 20
LEFT_KEPT = 30  # after they are closed, in case the server is restored from a backup


class Place(NamedTuple):
    game: str
    slot: str


class Tie(NamedTuple):
    """Joins a slot to a round on the server."""

    id: str
    marks: tuple[str, ...]
    """The last mark that the server confirmed, and those sent since, whose replies were lost."""
    is_confirmed: bool = False  # the last of the marks
    damaged: int = 0  # how many copies of the slot's file had been set aside
    departure: str | None = None  # the slot's word in `SlotFiles.departures`; None in old ledgers

    def sending(self, mark: str) -> "Tie":
        if mark == self.marks[-1]:
            return self
        return self._replace(marks=(*self.marks, mark)[-MARKS_KEPT:], is_confirmed=False)


class Ledger:
    def __init__(self, store: Store, folder: str) -> None:
        self._store, self._name, self._copies = store, f"{folder}/rounds.json", f"{folder}/rounds"
        found = store.read(self._name, parse_ledger)
        self.ties: dict[Place, Tie] = found[0] if found else {}
        self.left: dict[str, Tie] = found[1] if found else {}  # finished or abandoned, by id

    def set(self, place: Place, tie: Tie | None) -> None:
        before = self.ties.get(place)
        if tie == before:
            return
        if tie is None:
            del self.ties[place]
        else:
            self.ties[place] = tie
            self.left.pop(tie.id, None)
        if before and before.id not in self.left and not self.holders(before.id):
            self._store.remove(self._copy_name(before.id))
        self._write()

    def leave(self, place: Place) -> None:
        """The slot's round is to be closed, now and whenever the server shows it open."""
        tie = self.ties[place]
        if self.holders(tie.id) == [place]:
            self.left[tie.id] = tie
        self.set(place, None)

    def forget_oldest_left(self, still_open: Collection[str]) -> None:
        if oldest := [each for each in self.left if each not in still_open][:-LEFT_KEPT]:
            for round_id in oldest:
                del self.left[round_id]
                self._store.remove(self._copy_name(round_id))
            self._write()

    def keep_copy(self, round_id: str, save: Save) -> None:
        """Once the slot has another round, only this copy can recognise an earlier stage."""
        self._store.write(self._copy_name(round_id), without_checkpoints(save))

    def was_left_after(self, round_id: str, mark: str) -> bool:
        """Whether this device left the round at that stage or a later one."""
        if round_id not in self.left:
            return False
        copy = self._store.peek(self._copy_name(round_id), parse_save)
        return mark in self.left[round_id].marks or bool(copy and continues(copy, mark))

    def holders(self, round_id: str) -> list[Place]:
        return [place for place, tie in self.ties.items() if tie.id == round_id]

    def clear(self) -> None:
        self.ties, self.left = {}, {}
        for name in (self._name, *self._store.names_in(self._copies)):
            self._store.erase(name)

    def _copy_name(self, round_id: str) -> str:
        return f"{self._copies}/{round_id}.save"

    def _write(self) -> None:
        ties = [place._asdict() | tie._asdict() for place, tie in self.ties.items()]
        left = [tie._asdict() for tie in self.left.values()]
        if not self._store.write(self._name, json.dumps({"ties": ties, "left": left})):
            raise OnlineError(Failure.UNWRITABLE)


def copies_set_aside(store: Store, name: str) -> int:
    return next(number for number in count() if not store.has(f"{name}{ASIDE}{number + 1}"))


def parse_ledger(text: str) -> tuple[dict[Place, Tie], dict[str, Tie]]:
    document = parse_document(text, "the list of synced rounds", LONGEST_LEDGER)
    rows, left = (
        [of_type(row, dict, "a tie") for row in of_type(part, list, "ties")]
        for part in (document.get("ties"), document.get("left", []))
    )
    ties = {Place(text_in(r, "game", WORD), text_in(r, "slot", WORD)): parse_tie(r) for r in rows}
    return ties, {tie.id: tie for tie in map(parse_tie, left)}


def parse_ties(text: str) -> dict[Place, Tie]:
    return parse_ledger(text)[0]


def parse_tie(row: Reply) -> Tie:
    marks = of_type(row.get("marks"), list, "marks") or [None]
    return Tie(
        text_in(row, "id", ROUND_ID),
        tuple(text_in({"mark": mark}, "mark", MARK) for mark in marks),
        of_type(row.get("is_confirmed"), bool, "is_confirmed"),
        number_in(row, "damaged"),
        None if row.get("departure") is None else of_type(row["departure"], str, "departure"),
    )
