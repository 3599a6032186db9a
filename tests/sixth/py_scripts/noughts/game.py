"""The rules. A board is nine letters, each x, o or a dot, and a move is a cell's number."""

from py_scripts.core.game import Game, Status
from py_scripts.core.options import Options
from py_scripts.core.search import Search
from py_scripts.core.text import InputError, whole_number
from py_scripts.core.versions import register

LINES = ("012", "345", "678", "036", "147", "258", "048", "246")


class Noughts(Game[str, int, None]):
    name, version, options = "noughts", 1, Options.released()

    def start(self, options: Options) -> str:
        return "." * 9

    def setup(self, options: Options, position: str) -> str:
        if len(position) != 9 or position.strip("xo."):
            raise InputError("a board is nine of x, o and .")
        return position

    def parse_move(self, text: str) -> int:
        return whole_number(text, "a cell", 0, 8)

    def play(self, state: str, move: int) -> tuple[str, list[None]]:
        if move not in self.moves(state):
            raise InputError(f"cell {move} is not free")
        return state[:move] + "ox"[state.count(".") % 2] + state[move + 1 :], []

    def moves(self, state: str) -> list[int]:
        return [] if self.is_over(state) else [cell for cell in range(9) if state[cell] == "."]

    def hint(self, state: str) -> Search[int | None]:
        yield
        return next(iter(self.moves(state)), None)

    def status(self, state: str) -> Status:
        rows = {"".join(state[int(cell)] for cell in line) for line in LINES}
        if rows & {"xxx", "ooo"}:
            return "won" if "xxx" in rows else "lost"
        return "playing" if "." in state else "draw"

    def score(self, state: str) -> int:
        return 1 + state.count(".") if self.status(state) == "won" else 0

    def position(self, state: str) -> str:
        return state

    def mode(self, options: Options) -> str:
        return "classic"

    snapshot, restore = position, setup


GAME = register(Noughts())
