"""The games as text: a command a line in, a line of JSON out. See docs/cli.md."""

import json
import sys
from collections.abc import Iterator
from typing import BinaryIO

from py_scripts.core.round import AnyRound, Round
from py_scripts.core.search import finish
from py_scripts.core.session import Session
from py_scripts.core.text import InputError, quoted, single_spaced
from py_scripts.games import find_game, load_round

LONGEST_LINE = 4 * 1024 * 1024
COMMANDS = ("new", "setup", "move", "hint", "undo", "save", "load")

Reply = dict[str, object]


class Terminal:
    """Holds the round in play. A command that fails leaves it as it was."""

    def __init__(self) -> None:
        self._session = Session()  # an exhibit: both sides' moves are typed, and nothing is kept

    @property
    def round(self) -> AnyRound:
        return self._session_with_round().round

    def _session_with_round(self) -> Session:
        if not hasattr(self._session, "round"):
            raise InputError("no round is in play: send new, setup or load first")
        return self._session

    def answer(self, line: str) -> Reply:
        command, _, rest = single_spaced(line).partition(" ")
        try:
            extra = self._carry_out(command.lower(), rest)
        except InputError as error:
            return {"error": str(error)}
        return describe(self.round) | extra

    def _carry_out(self, command: str, rest: str) -> Reply:
        match command:
            case "new":
                name, _, options = rest.partition(" ")
                self._session.open(Round.new(find_game(name.lower()), options))
            case "setup":
                head, colon, position = rest.partition(":")
                if not colon:
                    raise InputError("expected setup GAME [key=value ...] : POSITION")
                name, _, options = head.partition(" ")
                self._session.open(Round.setup(find_game(name.lower()), options, position))
            case "load":
                self._session.open(load_round(rest))
            case "move":
                move = self.round.game.parse_move(rest.lower())
                self._session.make(move)
            case "hint" | "undo" | "save" if rest:
                raise InputError(f"{command} takes nothing after it, not {quoted(rest)}")
            case "hint":
                move = finish(self.round.game.hint(self.round.state))
                return {"hint": None if move is None else str(move)}
            case "undo":
                self._session_with_round().undo()
            case "save":
                return {"save": str(self.round.save())}
            case _:
                known = ", ".join(COMMANDS)
                raise InputError(f"unknown command {quoted(command)}; the commands are {known}")
        return {}


def describe(played: AnyRound) -> Reply:
    return {
        "position": played.position,
        "score": played.score,
        "status": played.status,
        "moves": [str(move) for move in played.game.moves(played.state)],
        **played.details,
    }


def replies(stream: BinaryIO) -> Iterator[Reply]:
    terminal = Terminal()
    while line := stream.readline(LONGEST_LINE + len(b"\r\n")):
        if len(line.rstrip(b"\r\n")) > LONGEST_LINE:
            while line and not line.endswith(b"\n"):
                line = stream.readline(LONGEST_LINE)
            yield {"error": "the line is longer than 4 MB"}
        elif (text := line.decode("utf-8-sig", errors="replace")).strip():
            yield terminal.answer(text)


def main() -> int:
    try:
        for reply in replies(sys.stdin.buffer):
            print(json.dumps(reply), flush=True)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        sys.stdout = None  # or Python's own flush at exit would fail again
    return 0
