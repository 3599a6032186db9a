"""A match with a friend: the server's word on it, and what this device has yet to send."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from py_scripts.core.document import of_type, row_of
from py_scripts.core.round import AnyRound, Round
from py_scripts.core.text import InputError, whole_number
from py_scripts.games import find_game
from py_scripts.online.terms import DIGEST, LONGEST_NAME, ROUND_ID, printable

GAME = "dots"
SIDES = range(2, 9)
CODE = r"[0-9A-Z]{4}-[0-9A-Z]{4}"


class Tally(NamedTuple):
    won: int
    lost: int
    drawn: int


class Match(NamedTuple):
    id: str
    code: str
    rows: int
    cols: int
    status: str  # open, playing or over
    you: int
    names: tuple[str | None, str | None]
    moves: tuple[str, ...]
    turn: int  # this and the boxes count the unsent lines too
    boxes: tuple[int, int]
    winner: int | None
    resigned: int | None
    rematch: str | None
    tally: Tally
    version: int
    unsent: tuple[str, ...] = ()
    is_resigning: bool = False  # the server has yet to hear it
    is_seen: bool = False  # the player has seen how it ended

    @property
    def friend(self) -> str:
        """Empty until one joins, and after they delete their data."""
        return self.names[1 - self.you] or ""

    @property
    def lines(self) -> tuple[str, ...]:
        return self.moves + self.unsent

    @property
    def is_over(self) -> bool:
        is_full = sum(self.boxes) == self.rows * self.cols
        return self.status == "over" or self.is_resigning or is_full

    @property
    def is_my_turn(self) -> bool:
        return self.turn == self.you and not self.is_over

    @property
    def needs_me(self) -> bool:
        """A friend waits for a line, or there is a result to see."""
        return not self.is_seen if self.is_over else self.is_my_turn and self.status != "open"

    @property
    def is_behind(self) -> bool:
        """The server lacks something that was done here."""
        return bool(self.unsent) or self.is_resigning

    @property
    def quitter(self) -> int | None:
        return self.you if self.is_resigning else self.resigned

    @property
    def outcome(self) -> str:
        """For this player, once it is over: won, lost or draw."""
        if self.quitter is not None:
            return "lost" if self.quitter == self.you else "won"
        lead = self.boxes[self.you] - self.boxes[1 - self.you]
        return "won" if lead > 0 else "lost" if lead < 0 else "draw"

    def round(self, count: int | None = None) -> AnyRound:
        """After so many lines, by default all of them."""
        options = f"rows={self.rows} cols={self.cols} players=2"
        return Round.new(find_game(GAME), options).after(self.lines[:count])

    def before_friends_turn(self) -> int:
        """How many lines there were when the friend's latest turn began, if it was the last."""
        played = self.round()
        count = len(played.line)
        while count and played.game.details(played.state_at(count - 1))["turn"] != self.you:
            count -= 1
        return count

    def with_unsent(self, unsent: tuple[str, ...]) -> Match:
        details = self._replace(unsent=unsent).round().details
        first, second = row_of(details["boxes"], (int, int), "boxes")
        turn = of_type(details["turn"], int, "turn")
        return self._replace(unsent=unsent, turn=turn, boxes=(first, second))

    def updated(self, news: Match) -> Match:
        """The server's later word, with whatever of this device's still follows on from it."""
        if news.status == "over":
            return news._replace(is_seen=self.is_seen and self.is_over)
        news = news._replace(is_resigning=self.is_resigning, is_seen=self.is_seen)
        count = len(news.moves)
        follows_on = len(self.moves) <= count < len(self.lines) and self.lines[:count] == news.moves
        return news.with_unsent(self.lines[count:]) if follows_on else news

    def to_json(self) -> dict[str, object]:
        return self._asdict() | {"tally": self.tally._asdict()}


def read_match(reply: object) -> Match:
    """From a reply, or from the device's own file."""
    found = of_type(reply, dict, "a match")
    rows, cols = (number_in(found, side, SIDES) for side in ("rows", "cols"))
    moves, unsent = (tuple(of_type(found.get(it, []), list, it)) for it in ("moves", "unsent"))
    last = 2 * rows * cols + rows + cols - 1
    lines = {whole_number(of_type(it, str, "a line"), "a line", 0, last) for it in moves + unsent}
    names = of_type(found.get("names"), list, "names")
    if len(lines) != len(moves + unsent) or len(names) != 2:
        raise InputError("a match has two names, and no line twice")
    first, second = row_of(found.get("boxes"), (int, int), "boxes")
    tally = of_type(found.get("tally"), dict, "tally")
    winner, resigned = (
        None if found.get(key) is None else number_in(found, key) for key in ("winner", "resigned")
    )
    return Match(
        id=text_in(found, "id", ROUND_ID),
        code=text_in(found, "code", CODE),
        rows=rows,
        cols=cols,
        status=text_in(found, "status", "open|playing|over"),
        you=number_in(found, "you"),
        names=(read_name(names[0]), read_name(names[1])),
        moves=moves,
        turn=number_in(found, "turn"),
        boxes=(first, second),
        winner=winner,
        resigned=resigned,
        rematch=found.get("rematch") and text_in(found, "rematch", ROUND_ID),
        tally=Tally(*(of_type(tally.get(key), int, key) for key in Tally._fields)),
        version=of_type(found.get("version"), int, "version"),
        unsent=unsent,
        is_resigning=found.get("is_resigning") is True,
        is_seen=found.get("is_seen") is True,
    )


def read_matches(reply: dict[str, Any]) -> list[Match]:
    return [read_match(each) for each in of_type(reply.get("matches"), list, "matches")]


def read_list(reply: dict[str, Any]) -> tuple[list[Match], str]:
    return read_matches(reply), text_in(reply, "digest", DIGEST)


def read_name(name: object) -> str | None:
    return None if name is None else printable(of_type(name, str, "a name")[:LONGEST_NAME])


def number_in(found: dict[str, Any], key: str, allowed: range = range(2)) -> int:
    number = of_type(found.get(key), int, key)
    if number not in allowed:
        raise InputError(f"{key} must be from {allowed[0]} to {allowed[-1]}")
    return number


def text_in(found: dict[str, Any], key: str, pattern: str) -> str:
    text = of_type(found.get(key), str, key)
    if not re.fullmatch(pattern, text):
        raise InputError(f"the match's {key} has the wrong form")
    return text
