"""A result to beat, which travels in a round's code and needs no server. Nothing proves it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from py_scripts.core.codes import code_of, note_in, with_note
from py_scripts.core.library import Library
from py_scripts.core.round import AnyRound
from py_scripts.core.text import MOST_DIGITS, InputError, phrase, single_spaced, whole_number
from py_scripts.online.terms import LONGEST_NAME, is_blank, parse_name, printable

HIGHEST = 10**MOST_DIGITS - 1
KEPT, MOST_KEPT = "marks", 20  # the preference that holds the marks not yet played against
DAMAGED = phrase("The score in this link is cut off or damaged.")


class Mark(NamedTuple):
    name: str  # may be empty
    score: int
    moves: int = 0  # in a puzzle, where fewer break a tie
    is_failed: bool = False  # a puzzle that was not solved, which any solution beats
    is_helped: bool = False

    def against(self, other: Mark) -> str:
        """Won, lost or draw."""
        mine, theirs = ((not it.is_failed, it.score, -it.moves) for it in (self, other))
        return "won" if mine > theirs else "lost" if mine < theirs else "draw"

    def __str__(self) -> str:
        flags = "f" * self.is_failed + "h" * self.is_helped
        return f"{self.score} {self.moves} {flags} {self.name}"


def has_mark(played: AnyRound) -> bool:
    """It is one player's finished round."""
    return played.is_dealt and played.is_over and played.options.values.get("players", 1) == 1


def mark_of(played: AnyRound, name: str) -> Mark:
    is_puzzle = played.options.is_puzzle
    is_solved = is_puzzle and played.status == "won"
    score, moves = min(played.score, HIGHEST), played.state.spent if is_solved else 0
    return Mark(tidy_name(name), score, moves, is_puzzle and not is_solved, played.is_assisted)


def tidy_name(typed: str) -> str:
    name = printable(single_spaced(typed))[:LONGEST_NAME].strip()
    return "" if is_blank(name) else name


def code_with(played: AnyRound, marks: Sequence[Mark], with_moves: bool = False) -> str:
    """The sender's mark comes first. An answer adds the one that it answers."""
    code = code_of(played, with_moves)
    return with_note(code, "\n".join(map(str, marks))) if marks else code


def marks_in(text: str) -> list[Mark]:
    """Of a text that holds a good code. Raises InputError if only its marks are bad."""
    note = note_in(text)
    try:
        return [] if note is None else [parse_mark(line) for line in note.split("\n")[:2]]
    except ValueError as error:
        raise InputError(DAMAGED) from error


def parse_mark(line: str) -> Mark:
    score, moves, flags, name = line.split(" ", 3)
    figures = (whole_number(it, "a mark's figure", 0, HIGHEST) for it in (score, moves))
    return Mark(name and parse_name(name), next(figures), next(figures), "f" in flags, "h" in flags)


def keep(library: Library, played: AnyRound, mark: Mark | None) -> None:
    """Sets or drops the mark for this round, in whatever slot it is played."""
    kept = library.profile.preference(KEPT, "").split()
    code = code_of(played)
    others = [each for each in kept if not each.startswith(code)]
    wanted = [*others, *([code_with(played, [mark])] if mark else [])][-MOST_KEPT:]
    if wanted != kept:
        library.prefer(KEPT, " ".join(wanted))


def kept_for(library: Library, played: AnyRound) -> Mark | None:
    kept = library.profile.preference(KEPT, "").split()
    if not (kept and played.is_dealt):
        return None
    code = code_of(played)
    try:
        return next((mark for it in kept if it.startswith(code) for mark in marks_in(it)), None)
    except InputError:
        return None
