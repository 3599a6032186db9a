"""Playing a game, whichever it is: saving, pausing, starting again and the end of a round."""

from collections.abc import Callable, Sequence
from functools import partial
from time import time

from godot import (
    HORIZONTAL_ALIGNMENT_CENTER,
    JOY_BUTTON_START,
    JOY_BUTTON_X,
    JOY_BUTTON_Y,
    KEY_H,
    KEY_P,
    KEY_U,
    InputEvent,
    InputEventJoypadButton,
    InputEventKey,
    Timer,
    onready,
    signal,
)

from py_scripts.app import settings
from py_scripts.app.board.view import Role
from py_scripts.app.descriptions import Action, Verdict
from py_scripts.app.screens.board_screen import BoardScreen
from py_scripts.app.screens.how_to import open_how_to
from py_scripts.app.screens.new_game import open_new_game
from py_scripts.app.screens.questions import confirm_replacing, tell_refusal
from py_scripts.app.screens.settings_menu import open_settings
from py_scripts.app.screens.sharing import open_sharing
from py_scripts.app.widgets.stars import star_row
from py_scripts.app.words import tr
from py_scripts.core.library import ORDINARY
from py_scripts.core.options import changed
from py_scripts.core.round import AnyRound
from py_scripts.core.seat import Seat
from py_scripts.core.text import InputError, phrase

KEY_TOOLS = {KEY_P: "Pause", KEY_U: "Undo", KEY_H: "Hint"}
PAD_TOOLS = {JOY_BUTTON_START: "Pause", JOY_BUTTON_X: "Undo", JOY_BUTTON_Y: "Hint"}


class PlayScreen(BoardScreen):
    watch_requested = signal()

    verdict_timer = onready(Timer, "VerdictTimer")

    def __init__(self) -> None:
        super().__init__()
        self.seat: Seat
        self._verdict: Verdict | None = None

    def _ready(self) -> None:
        super()._ready()
        self.verdict_timer.timeout.connect(self._tell_verdict)

    def depart(self) -> None:
        super().depart()
        if self.seat.round:
            self.storage.library.note_score(self.seat.round)
        self.online.note_playing(None)
        self.online.sync()

    def sit_down(self, game: str, slot: str, role: Role = Role.PLAY) -> None:
        self.add_view(game, role)
        self.seat = Seat(self.storage.library, self.view.game, slot, self.view.first_options)
        self.view.changed.connect(self._keep)
        self.view.next_requested.connect(self.start_another)

    def open_round(self, make: Callable[[], AnyRound]) -> bool:
        """False, with a message, if it can't be dealt: a level file may be bad."""
        try:
            played = make()
        except InputError as error:
            self.router.go_home()
            tell_refusal(self.overlay, phrase("This round can't be opened"), error)
            return False
        self.present(played)
        return True

    def present(self, played: AnyRound) -> None:
        self.online.note_playing((played.game.name, self.seat.slot))
        self.view.present(played)
        self._keep()
        self.overlay.close_all()
        self._take_focus()

    def greet(self) -> None:
        seen = settings.how_to_seen(self.view.game.name)
        if not self.storage.setting(seen):
            self.storage.change(seen, True)
            open_how_to(self, self.view)
        elif self.view.needs_attention:
            self.pause()

    def tools(self) -> Sequence[Action]:
        pause = Action("Pause", phrase("Pause"), "pause", self.pause)
        restart = [self._restart_action()] if self.view.has_restart_tool else []
        return pause, *restart, *self.view.tools()

    def cover(self, is_covered: bool) -> None:
        super().cover(is_covered)
        self.view.set_paused(is_covered)
        self._take_focus()

    def go_back(self) -> None:
        if not self.view.step_back():
            self.pause()

    def pause(self) -> None:
        how_to, adjust = partial(open_how_to, self, self.view), partial(open_settings, self)
        actions = [
            Action("Resume", phrase("Resume"), "play"),
            self._restart_action(),
            self._new_game_action(),
            Action("HowTo", phrase("How to play"), "help", how_to, keeps_dialog=True),
            Action("Settings", phrase("Settings"), "settings", adjust, keeps_dialog=True),
            self._share_action(),
            self._home_action(),
        ]
        self.overlay.ask(tr("Paused"), actions=actions)

    def restart(self) -> None:
        """An ordinary round is dealt anew; a daily or shared one starts as it did."""
        played = self.view.round
        if self.seat.slot == ORDINARY:
            self.start_another()
        else:
            self._replace(played, lambda: self.seat.take(played.at_start()))

    def start_another(self, changes: str = "") -> None:
        changes = changed(changes, self.view.personal_options())
        self._replace(self.seat.ordinary_round(), partial(self.seat.deal, changes))

    def _replace(self, played: AnyRound | None, make: Callable[[], AnyRound]) -> None:
        confirm_replacing(self.overlay, played, lambda: self.open_round(make))

    def _keep(self) -> None:
        self._verdict = self.view.verdict()  # before the records change, to tell a new best
        if self.seat.keep(int(time()), self.view.next_options()):
            self.view.note_finish()
        if self.view.round.is_over:
            self.online.post(self.view.round)
        self.verdict_timer.stop()
        if self._verdict:
            self.verdict_timer.start(self._verdict.delay)

    def _tell_verdict(self) -> None:
        if self.overlay.dialogs:
            self.verdict_timer.start()
        elif verdict := self._verdict:
            stars = None if verdict.stars is None else star_row(verdict.stars, 56)
            dialog = self.overlay.ask(verdict.title, verdict.text, self._ways_on(verdict), stars)
            if stars:
                dialog.message.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER

    def _ways_on(self, verdict: Verdict) -> list[Action]:
        main = [verdict.main] if verdict.main else []
        if not self.view.round.is_over:
            return [*main, *verdict.others]
        again = Action("Again", verdict.again, "restart", self.restart)
        again_seen = Action("Watch", phrase("Watch"), "watch", self.watch_requested.emit)
        usual = self._new_game_action(), again_seen, self._share_action(), self._home_action()
        return [*main, again, *verdict.others, *usual]

    def _share_action(self) -> Action:
        share = partial(open_sharing, self, self.view.round)
        return Action(
            "Share", phrase("Share"), "share", share, self.view.round.is_dealt, keeps_dialog=True
        )

    def _restart_action(self) -> Action:
        return Action("Restart", phrase("Restart"), "restart", self.restart)

    def _home_action(self) -> Action:
        return Action("Home", phrase("Home"), "home", self.router.go_home)

    def _new_game_action(self) -> Action:
        choose = partial(open_new_game, self, self.view, self.seat.options, self.start_another)
        if self.view.has_levels:
            return Action("New", phrase("Levels"), "levels", choose, keeps_dialog=True)
        return Action("New", phrase("New game"), "new", choose, keeps_dialog=True)

    def _take_focus(self) -> None:
        if not self.overlay.dialogs and not self.view.cursor.has_focus():
            self.view.cursor.grab_focus(True)

    def note_language(self) -> None:
        self.view.say("")
        for dialog in self.overlay.dialogs:
            if "Resume" in dialog.actions:
                dialog.say(tr("Paused"), "")

    def note_presence(self, is_present: bool) -> None:
        self.view.gestures.cancel()
        if not is_present and self.view.needs_attention and not self.overlay.dialogs:
            self.pause()

    def _shortcut_input(self, event: InputEvent) -> None:
        name = None
        if isinstance(event, InputEventKey) and not event.echo:
            name = KEY_TOOLS.get(event.keycode)
        elif isinstance(event, InputEventJoypadButton):
            name = PAD_TOOLS.get(event.button_index)
        if name and event.is_pressed() and not self.overlay.dialogs:
            for tool in self.tools():
                if tool.name == name and tool.is_enabled and tool.run:
                    tool.run()
