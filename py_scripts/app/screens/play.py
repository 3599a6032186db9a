"""Playing a game, whichever it is: opening a round, saving it, pausing and starting another."""

from collections.abc import Callable, Sequence
from functools import partial

from godot import InputEvent, Rect2, onready, signal, start

from py_scripts.app import settings
from py_scripts.app.board.cues import Veiled
from py_scripts.app.board.input import HINT, UNDO
from py_scripts.app.controls import TOOL_ACTIONS
from py_scripts.app.descriptions import Action, Stat, Verdict
from py_scripts.app.screens.board_screen import BoardScreen
from py_scripts.app.screens.ending import Ending
from py_scripts.app.screens.how_to import open_how_to, unread_pages
from py_scripts.app.screens.mark_contest import Contest
from py_scripts.app.screens.play_menus import PlayMenus, Starts
from py_scripts.app.screens.questions import (
    confirm_help,
    confirm_practice,
    confirm_replacing,
    tell_refusal,
)
from py_scripts.app.screens.rewards import Rewards
from py_scripts.app.words import tr
from py_scripts.core.channel import Channel
from py_scripts.core.daily import journey_mode
from py_scripts.core.events import Ended, Role, SaveDue, Settled
from py_scripts.core.intensity import intensity_of
from py_scripts.core.library import ORDINARY
from py_scripts.core.options import changed
from py_scripts.core.round import AnyRound
from py_scripts.core.seat import Seat
from py_scripts.core.text import InputError, phrase
from py_scripts.games import find_game, find_host


class PlayScreen(BoardScreen):
    watch_requested = signal()
    challenge_requested = signal(str, str)  # a game and a day

    ending = onready(Ending, "Ending")

    def __init__(self) -> None:
        super().__init__()
        self.seat: Seat
        self.menus: PlayMenus
        self.to_watch: Channel[AnyRound] = Channel()  # other players' rounds
        self._contest = Contest(self)
        self._is_wide: bool | None = None

    def sit_down(self, game: str, slot: str, role: Role = Role.PLAY) -> None:
        self.seat = Seat(self.storage.library, find_game(game), slot, find_host(game).first_options)
        self.add_view(game, role, self.seat)
        starts = Starts(
            self.restart,
            self.start_another,
            self.start_level,
            lambda game: self.challenge_requested.emit(game, self.session.round.options.challenge),
            self.watch_requested.emit,
        )
        self.menus = PlayMenus(self, self.seat, starts)
        self.ending.card_shown.connect(self._add_standing)
        self.ending.attend(self.view, self.hud, self._ways_on, self._contest.judge)
        self.session.events.listen(self._contest.hear)
        self.session.events.listen(self.ending.hear)
        if role is Role.PLAY:
            self.session.events.listen(Rewards(self, self.ending.earned).hear)
        self.session.events.listen(self._hear)
        self.view.input.requests.listen(self._ask)
        self.view.input.new_rounds.listen(self.start_another)
        self.hud.board_area_changed.connect(self._note_area)

    def depart(self) -> None:
        self.session.put_away()
        super().depart()
        self.online.note_playing(None)
        self.online.sync()

    def open_round(self, make: Callable[[], AnyRound]) -> bool:
        """False, with a message, if it can't be dealt: a level file may be bad."""
        self.session.put_away()
        try:
            played = make()
        except InputError as error:
            self.router.go_home()
            tell_refusal(self.overlay, phrase("This round can't be opened"), error)
            return False
        self.present(played)
        return True

    def present(self, played: AnyRound) -> None:
        self.online.note_playing((self.game, self.seat.slot))
        if self.seat.slot == ORDINARY or played.options.journey:
            kind = "journey" if played.options.journey else ORDINARY
            self.storage.change(settings.last_played(self.game), kind)
        self.session.open(played)
        self.overlay.close_all()
        self._take_focus()

    def greet(self) -> None:
        """Teaches a player who is new to the round's mode, and lets one who returns get ready."""
        played = self.session.round
        if played.options.journey == 1 and not played.log:
            self.session.show_the_way()
        elif not played.options.is_puzzle and (pages := unread_pages(self.storage, self.wiring)):
            open_how_to(self, pages)
        elif self.session.host.needs_attention:
            self.menus.pause()

    def stats(self) -> Sequence[Stat]:
        return self._contest.stats(super().stats())

    def tools(self) -> Sequence[Action]:
        is_quick = self.view.menus.has_restart_tool or self.session.round.options.is_puzzle
        restart = [self.menus.restart] if is_quick else []
        return self.menus.pause_tool, *restart, *self.view.scoreboard.tools()

    def cover(self, is_covered: bool) -> None:
        super().cover(is_covered)
        self.view.hear(Veiled(is_covered and not self.overlay.dialogs[-1].is_docked))
        self.session.set_paused(is_covered)
        self.ending.make_room()
        self._take_focus()

    def reshape(self) -> None:
        super().reshape()
        self.ending.make_room()

    def leave(self) -> None:
        self.feedback.play("back")
        (self.router.lobby if self.session.round.options.is_puzzle else self.router.go_home)()

    def go_back(self) -> None:
        if not self.view.input.step_back():
            self.menus.pause()

    def restart(self) -> None:
        """An ordinary round is dealt anew. Any other starts as it did."""
        played, again = self.session.round, partial(self.open_round, self.seat.again)
        if self.seat.slot == ORDINARY:
            self.start_another()
        elif played.options.is_puzzle:
            confirm_practice(self.overlay, played, again)
        else:
            confirm_replacing(self.overlay, played, again)

    def start_another(self, changes: str = "") -> None:
        """Deals an ordinary round, in place of the one in that slot."""

        def deal() -> None:
            options = changed(changes, self.session.host.personal_options())
            if self.open_round(partial(self.seat.deal, options)):
                self.greet()

        lost = self.seat.ordinary_round()
        confirm_replacing(self.overlay, lost, deal, is_on_screen=self.seat.slot == ORDINARY)

    def start_level(self, number: int) -> None:
        if self.open_round(partial(self.seat.move_to, journey_mode(number))):
            self.greet()

    def note_language(self) -> None:
        self.view.scoreboard.say("")
        for dialog in self.overlay.dialogs:
            if "Resume" in dialog.actions:
                dialog.say(tr("Paused"), "")

    def note_presence(self, is_present: bool) -> None:
        self.view.gestures.cancel()
        if not is_present:
            self.session.save()
            self._pause_if_timed(is_ticking=self.session.host.wake_in is not None)

    def note_low_memory(self) -> None:
        self.session.put_away()

    def _ways_on(self, verdict: Verdict) -> Sequence[Action]:
        return self._contest.ways_on(self.menus.ways_on(verdict))

    def _hear(self, event: object) -> None:
        if isinstance(event, SaveDue):
            start(self._save_once_drawn(), self)
        elif isinstance(event, Settled):
            self.feedback.music.intensity = intensity_of(self.session)
        elif isinstance(event, Ended):
            self.online.post(self.session.round)

    def _add_standing(self) -> None:
        played = self.session.round
        if played.options.challenge and played.is_over and self.online.has_server:
            from py_scripts.app.screens.standings import standing_row  # only with a server

            row = standing_row(
                self, played.options.challenge, {self.game: True}, self.to_watch.send
            )
            self.overlay.dialogs[-1].main_button.add_sibling(row)

    async def _save_once_drawn(self) -> None:
        """A touch comes before its frame's `process_frame`; the next one follows the drawing."""
        for _ in range(2):
            await self.get_tree().process_frame
        self.session.save()

    def _ask(self, request: str) -> None:
        go_on = partial(self.wiring.ask, request)
        if request in (UNDO, HINT) and self.session.help_has_a_cost:
            confirm_help(self.overlay, self.session.round, partial(self._after_dialog, go_on))
        else:
            self._after_dialog(go_on)

    def _after_dialog(self, go_on: Callable[[], object]) -> None:
        """A dialog's button runs while the game is paused, and a paused game takes no move."""
        self.overlay.close_all()
        go_on()

    def _note_area(self, area: Rect2) -> None:
        """Turning the phone takes the player's eyes off the board."""
        size = self.device.safe_area.size
        was_wide, self._is_wide = self._is_wide, size.x > size.y
        if was_wide is not None and was_wide != self._is_wide:
            self._pause_if_timed()

    def _pause_if_timed(self, *, is_ticking: bool = False) -> None:
        if (is_ticking or self.session.host.needs_attention) and not self.overlay.dialogs:
            self.menus.pause()

    def _take_focus(self) -> None:
        if not self.overlay.dialogs and not self.view.cursor.has_focus():
            self.view.cursor.grab_focus(True)

    def _shortcut_input(self, event: InputEvent) -> None:
        names = [name for action, name in TOOL_ACTIONS.items() if event.is_action_pressed(action)]
        for tool in self.tools() if names and not self.overlay.dialogs else ():
            if tool.name in names and tool.is_enabled and tool.run:
                tool.run()
