"""Which of the server's rounds each slot of this device holds."""

import json
from itertools import count
from typing import NamedTuple

from py_scripts.core.document import of_type, parse_document
from py_scripts.core.store import ASIDE, Store
from py_scripts.online.connection import Failure, OnlineError
from py_scripts.online.replies import Reply, number_in, text_in
from py_scripts.online.terms import MARK, ROUND_ID, WORD

LONGEST_LEDGER = 1_000_000
MARKS_KEPT = 20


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

    def sending(self, mark: str) -> "Tie":
        if mark == self.marks[-1]:
            return self
        return self._replace(marks=(*self.marks, mark)[-MARKS_KEPT:], is_confirmed=False)


class Ledger:
    def __init__(self, store: Store, folder: str) -> None:
        self._store, self._name = store, f"{folder}/rounds.json"
        self.ties = store.read(self._name, parse_ties) or {}

    def set(self, place: Place, tie: Tie | None) -> None:
        if tie == self.ties.get(place):
            return
        if tie is None:
            del self.ties[place]
        else:
            self.ties[place] = tie
        rows = [place._asdict() | tie._asdict() for place, tie in self.ties.items()]
        if not self._store.write(self._name, json.dumps({"ties": rows})):
            raise OnlineError(Failure.UNWRITABLE)

    def holders(self, round_id: str) -> list[Place]:
        return [place for place, tie in self.ties.items() if tie.id == round_id]

    def clear(self) -> None:
        self.ties = {}
        self._store.remove(self._name)


def copies_set_aside(store: Store, name: str) -> int:
    return next(number for number in count() if not store.has(f"{name}{ASIDE}{number + 1}"))


def parse_ties(text: str) -> dict[Place, Tie]:
    document = parse_document(text, "the list of synced rounds", LONGEST_LEDGER)
    rows = [of_type(row, dict, "a tie") for row in of_type(document.get("ties"), list, "ties")]
    return {Place(text_in(r, "game", WORD), text_in(r, "slot", WORD)): parse_tie(r) for r in rows}


def parse_tie(row: Reply) -> Tie:
    marks = of_type(row.get("marks"), list, "marks") or [None]
    return Tie(
        text_in(row, "id", ROUND_ID),
        tuple(text_in({"mark": mark}, "mark", MARK) for mark in marks),
        of_type(row.get("is_confirmed"), bool, "is_confirmed"),
        number_in(row, "damaged"),
    )
