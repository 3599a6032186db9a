"""The leaderboards: one for each game and mode."""

from functools import partial

from godot import Control, start

from py_scripts.app.descriptions import mode_name
from py_scripts.app.screens.account import AccountScreen
from py_scripts.app.screens.menu_screen import MenuScreen
from py_scripts.app.widgets.lists import entry, fact, game_tabs, stepper
from py_scripts.app.widgets.make import button, label
from py_scripts.app.words import grouped, tr
from py_scripts.core.daily import daily_mode, today
from py_scripts.core.game import parse_options
from py_scripts.core.text import phrase
from py_scripts.games import NAMES, find_game
from py_scripts.online.connection import OnlineError
from py_scripts.online.replies import Board, Entry
from py_scripts.online.terms import UNRANKED

RANKED = [game for game in NAMES if game not in UNRANKED]
PAGE = 25


class LeaderboardScreen(MenuScreen):
    def __init__(self) -> None:
        self.game, self.mode, self.offset = RANKED[0], "", 0
        self.board: Board | None = None
        self.status = ""

    def _ready(self) -> None:
        super()._ready()
        self._choose_game(self.game)

    def contents(self) -> list[Control]:
        client = self.online.client
        if not client.address:
            words = tr("Leaderboards and sync need a server. Without one, nothing is ever sent.")
            return [
                label(words, "Body"),
                entry("Account", tr("Set a server"), "globe", self._account),
            ]
        who = client.name if client.is_joined else tr("Join, or link this device")
        modes = self._modes()
        names = [mode_name(self.game, mode) for mode in modes]
        at = modes.index(self.mode) if self.mode in modes else 0
        return [
            entry("Account", who, "link", self._account),
            game_tabs(self.game, self._choose_game, RANKED),
            stepper(
                names[at], *(partial(self._show, modes[(at + by) % len(modes)]) for by in (-1, 1))
            ),
            *([label(self.status, "Body", centred=True)] if self.status else []),
            *(self._rows(self.board) if self.board else []),
        ]

    def _modes(self) -> list[str]:
        """The last one played, today's daily round, the usual one, and all with a score here."""
        game, progress = find_game(self.game), self.storage.library.profile.progress
        latest = [result.mode for result in progress.results.get(self.game, [])[-1:]]
        usual = game.mode(parse_options(game, ""))
        played = sorted(progress.records_of(self.game), key=lambda mode: (len(mode), mode))
        modes = [*latest, usual, daily_mode(today().isoformat()), *played]
        return list(dict.fromkeys(modes))

    def _rows(self, board: Board) -> list[Control]:
        entries = board.entries + ([board.me] if board.me and board.me not in board.entries else [])
        rows: list[Control] = [row_of(each) for each in entries]
        if any(each.is_assisted for each in entries):
            rows.append(label(tr("* with undo or hints"), "Note"))
        for name, words, offset in (
            ("Higher", phrase("Higher ranks"), self.offset - PAGE),
            ("Lower", phrase("Lower ranks"), self.offset + PAGE),
        ):
            if 0 <= offset < board.total:
                rows.append(button(name, words, partial(self._show, self.mode, offset)))
        return rows

    def _choose_game(self, game: str) -> None:
        self.game = game
        self._show(self._modes()[0])

    def _show(self, mode: str, offset: int = 0) -> None:
        self.mode, self.offset, self.board, self.status = mode, offset, None, tr("Loading…")
        self.refresh()
        if self.online.client.address:
            start(self._fetch(self.game, mode, offset))

    async def _fetch(self, game: str, mode: str, offset: int) -> None:
        try:
            board = await self.online.client.board(game, mode, offset, PAGE)
            status = "" if board.entries else tr("No scores yet. Be the first!")
        except OnlineError as error:
            board, status = None, tr(error.failure.value)
        if (game, mode, offset) == (self.game, self.mode, self.offset):
            self.board, self.status = board, status
            await self.refresh_untouched()

    def _account(self) -> None:
        self.feedback.play("click")
        self.router.open("app/account", AccountScreen)


def row_of(ranked: Entry) -> Control:
    row = fact(f"{ranked.rank}.  {ranked.name}", grouped(ranked.score) + "*" * ranked.is_assisted)
    if ranked.is_me:
        row.theme_type_variation = "MyRow"
    return row
