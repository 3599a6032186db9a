"""The leaderboards: one for each game and mode. Without a server, the player's own bests."""

from collections.abc import Callable
from functools import partial

from godot import HORIZONTAL_ALIGNMENT_RIGHT, Control, HBoxContainer, TextServer

from py_scripts.app import settings
from py_scripts.app.descriptions import about, mode_name
from py_scripts.app.screens.board_chooser import BoardChooser, beside, dated_kinds, day_of
from py_scripts.app.screens.joining import ask_for_address, ask_to_join
from py_scripts.app.screens.own_bests import own_bests
from py_scripts.app.screens.server_screen import ServerScreen
from py_scripts.app.widgets.game_row import game_row
from py_scripts.app.widgets.lists import entry, icon_button, plain_segment, two_columns
from py_scripts.app.widgets.make import button, holding, icon, label
from py_scripts.app.widgets.name_label import name_label
from py_scripts.app.widgets.rank_row import rank_row
from py_scripts.app.widgets.segments import segment
from py_scripts.app.words import figure, grouped, tr
from py_scripts.core.daily import today
from py_scripts.core.text import phrase
from py_scripts.games import NAMES
from py_scripts.online.boards import Ranking, View, fetch_ranking
from py_scripts.online.catalogue import ranked_modes
from py_scripts.online.connection import Failure, OnlineError
from py_scripts.online.groups import Group, list_groups
from py_scripts.online.terms import board_of

PAGE = 25
NARROWEST_OF_TWO, NARROW_GAP = 564, 12


class LeaderboardScreen(ServerScreen):
    can_widen = True

    def __init__(self) -> None:
        super().__init__()
        self.game, self.mode, self.offset = "", "", 0
        self.is_clean, self.is_week = True, False
        self.ranking: Ranking | None = None
        self.group: Group | None = None
        self._chooser: BoardChooser | None = None
        self._is_wide = False

    def _ready(self) -> None:
        results = self.storage.library.profile.progress.results
        latest = max(NAMES, key=lambda game: results[game][-1].ended if results.get(game) else 0)
        self.game = self.game or latest
        self.mode = self.mode or self._usual_mode()
        account = button("Account", phrase("Account"), partial(self._visit, "account"))
        account.icon, account.size_flags_horizontal = icon("person"), Control.SIZE_FILL
        self.title.add_sibling(account)
        super()._ready()
        self.online.sync()

    def contents(self) -> list[Control]:
        title = label(tr(about(self.game).title), "Heading", centred=True)
        if self._chooser:
            return [title, *self._chooser.contents()]
        top: list[Control] = [game_row(self.game, self._choose_game), title]
        if self.online.client.address:
            top += [self._board_row(), self._view_row(), *self._invitation()]
            rest = self._rows()
        else:
            why = tr("Leaderboards and sync need a server. Without one, nothing is ever sent.")
            server = entry("Server", tr("Set a server"), "globe", partial(ask_for_address, self))
            rest = own_bests(self.storage.library.profile.progress, self.game)
            (top if self._is_wide else rest).extend([label(why, "Note"), server])
        if not self._is_wide:
            return [*top, *rest]
        columns = two_columns(top, rest)
        if not self.has_two_columns:
            columns.add_theme_constant_override("separation", NARROW_GAP)
        return [columns]

    def reshape(self) -> None:
        """A phone on its side has two columns too, or the ranks would start below its edge."""
        size = self.device.safe_area.size
        was_wide, self._is_wide = self._is_wide, size.x >= max(NARROWEST_OF_TWO, size.y)
        super().reshape()
        if was_wide != self._is_wide and self.column.get_child_count():
            self.refresh()

    async def fetch(self) -> Callable[[], bool]:
        connection, group = self.online.client.as_visitor(), await self._chosen_group()
        view = View(self.is_clean, self.is_week, group.id if group else 0)
        ranking = await fetch_ranking(connection, self.game, self.mode, view, self.offset, PAGE)

        def take() -> bool:
            before, self.ranking, self.group = (self.ranking, self.group), ranking, group
            return before != (ranking, group)

        return take

    def leave(self) -> None:
        if self._chooser is None:
            return super().leave()
        self.feedback.play("back")
        self._chooser = self._chooser if self._chooser.step_back() else None
        return self.refresh()

    async def _chosen_group(self) -> Group | None:
        """None for everyone, and for a group that the player is no longer in."""
        client, chosen = self.online.client, self.storage.setting(settings.RANKS_GROUP)
        try:
            groups = await list_groups(client.as_player()) if chosen and client.is_joined else []
        except OnlineError as error:
            if error.failure not in (Failure.OLD_SERVER, Failure.UNKNOWN_PLAYER):
                raise
            return None
        return next((group for group in groups if group.id == chosen), None)

    def _usual_mode(self) -> str:
        """The last one played that has a board, else today's."""
        results = self.storage.library.profile.progress.results.get(self.game, [])
        played = (result.mode for result in reversed(results) if board_of(self.game, result.mode))
        dated = [f"{kind}-{today()}" for kind in dated_kinds(self.game)]
        has_today = dated and not self.online.client.is_server_old  # it has no challenges
        return next(played, "") or (dated if has_today else ranked_modes(self.game))[0]

    def _board_row(self) -> HBoxContainer:
        board = plain_segment("Board", mode_name(self.game, self.mode), self._choose_board)
        board.icon, board.icon_alignment = icon("levels"), HORIZONTAL_ALIGNMENT_RIGHT
        arrows = []
        for name, mark, words, step in (
            ("Earlier", "back", tr("Back"), -1),
            ("Later", "next", tr("Next"), 1),
        ):
            arrows.append(icon_button(name, mark, words, partial(self._step, step)))
        arrows[1].disabled = (day := day_of(self.mode)) is not None and day >= today()
        return holding(HBoxContainer(), arrows[0], board, arrows[1])

    def _view_row(self) -> HBoxContainer:
        has_views = self.ranking is None or self.ranking.is_as_asked
        views = []
        if not self.mode.startswith("challenge"):  # its board takes no round with help
            is_on = self.is_clean and has_views
            views.append(segment("Clean", tr("No help"), is_on, self._toggle_clean))
        if not day_of(self.mode):
            views.append(
                segment("Week", tr("This week"), self.is_week and has_views, self._toggle_week)
            )
        if self.online.client.is_joined:
            views.append(
                segment("Groups", tr("Groups"), bool(self.group), partial(self._visit, "groups"))
            )
        for view in views:
            view.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
        row = holding(HBoxContainer(), *views)
        row.visible = bool(views)
        row.add_theme_constant_override("separation", 5)
        return row

    def _invitation(self) -> list[Control]:
        client = self.online.client
        if client.is_unknown:
            words = tr(Failure.UNKNOWN_PLAYER.value)
            return [entry("Unknown", words, "help", partial(self._visit, "account"))]
        if client.is_joined:
            return []
        join = button("Join", phrase("Choose a name and join"), partial(ask_to_join, self))
        join.theme_type_variation, join.autowrap_mode = "PrimaryButton", TextServer.AUTOWRAP_WORD
        return [join]

    def _rows(self) -> list[Control]:
        rows = self.status(self.ranking is not None)
        if self.ranking:
            rows += self._entries(self.ranking)
        best = self.storage.library.profile.progress.record(self.game, self.mode).score
        if best and not (self.ranking and self.ranking.board.me):
            rows.append(label(tr("Your best: {score}", score=figure(best)), "Note", centred=True))
        return rows

    def _entries(self, ranking: Ranking) -> list[Control]:
        board = ranking.board
        shown = board.entries + ([board.me] if board.me and board.me not in board.entries else [])
        rows = [name_label(self.group.name, "Heading", centred=True)] if self.group else []
        if not ranking.is_as_asked:
            rows.append(label(tr("This server is older, and lists every round."), "Note"))
        rows += map(rank_row, shown)
        words = tr("Players: {count}", count=grouped(board.total))
        if any(each.is_assisted for each in shown):
            words += f" · {tr('* with undo or hints')}"
        if not shown:
            words = tr("No scores yet. Be the first!")
        rows.append(label(words, "Note" if shown else "Body", centred=True))
        for name, words, offset in (
            ("Higher", phrase("Higher ranks"), self.offset - PAGE),
            ("Lower", phrase("Lower ranks"), self.offset + PAGE),
        ):
            if 0 <= offset < board.total:
                rows.append(button(name, words, partial(self._show, self.mode, offset)))
        return rows

    def _choose_game(self, game: str) -> None:
        self.game = game
        self._show(self._usual_mode())

    def _choose_board(self) -> None:
        self.feedback.play("click")
        self._chooser = BoardChooser(self.game, self._show, self.refresh)
        self.refresh()

    def _step(self, step: int) -> None:
        self._show(beside(self.game, self.mode, step) or self.mode)

    def _toggle_clean(self) -> None:
        self.is_clean = not self.is_clean
        self._show(self.mode)

    def _toggle_week(self) -> None:
        self.is_week = not self.is_week
        self._show(self.mode)

    def _show(self, mode: str, offset: int = 0) -> None:
        self.feedback.play("click")
        self.mode, self.offset = mode, offset
        self.ranking = self.failure = self._chooser = None
        self.refresh()
        self.reload()

    def _visit(self, place: str) -> None:
        self.feedback.play("click")
        kept = {
            name: getattr(self, name)
            for name in ("game", "mode", "is_clean", "is_week", "way_back")
        }
        way_back = partial(self.router.open, "app/leaderboard", Control, **kept)
        self.router.open(f"app/{place}", Control, way_back=way_back)
