"""The end of a round: the board plays its ending, and then a card comes up clear of it."""

from collections.abc import Callable, Sequence

from godot import InputEvent, InputEventScreenTouch, Timer, onready, signal, start

from py_scripts.app.board.cues import Skipped
from py_scripts.app.board.game_view import GameView
from py_scripts.app.descriptions import Action, Verdict
from py_scripts.app.screens.result_card import ResultCard
from py_scripts.app.services.overlay import Overlay
from py_scripts.app.widgets.dialog import Dialog
from py_scripts.app.widgets.hud import Hud
from py_scripts.app.widgets.tally import Tally
from py_scripts.core.events import Ended, Hinted, Moved, Opened, Settled, Undone

SKIPS_AFTER = 0.25  # seconds; a tap sooner than this belongs to the last move

Judge = Callable[[Verdict | None], Verdict | None]
"""Has the last word on what the game would say."""


class Ending(Timer):
    card_shown = signal()

    overlay = onready(Overlay, "/root/Overlay")

    def __init__(self) -> None:
        self.earned: list[str] = []  # what the card lists, such as a skin that the stars opened
        self._view: GameView
        self._hud: Hud
        self._ways_on: Callable[[Verdict], Sequence[Action]]
        self._judge: Judge
        self._coming: ResultCard | None = None
        self._card: Dialog | None = None
        self._tally: Tally | None = None
        self._is_stale = False

    def _exit_tree(self) -> None:
        self._plan(None)

    def attend(
        self,
        view: GameView,
        hud: Hud,
        ways_on: Callable[[Verdict], Sequence[Action]],
        judge: Judge = lambda verdict: verdict,
    ) -> None:
        self._view, self._hud, self._ways_on, self._judge = view, hud, ways_on, judge
        self.timeout.connect(self._show_card)

    def hear(self, event: object) -> None:
        if isinstance(event, Opened | Undone):
            self.earned.clear()
        if isinstance(event, Opened | Undone | Hinted | Ended):
            self._is_stale = True
        elif isinstance(event, Moved):
            self._is_stale |= event.board is not event.before
        elif isinstance(event, Settled) and self._is_stale:
            scoreboard = self._view.scoreboard
            self._is_stale = False
            self.stop()
            self._plan(verdict := self._judge(scoreboard.verdict()))
            if verdict:
                self.start(verdict.delay or scoreboard.ending_seconds)

    def restate(self) -> None:
        """The judge has more to say, on a card that is due or is showing."""
        verdict = self._judge(self._view.scoreboard.verdict())
        if self._coming:
            self._plan(verdict)
        elif verdict and self._card and self._card in self.overlay.dialogs:
            self._card.say(verdict.title, verdict.text)

    def make_room(self) -> None:
        """Moves the board clear of the card, or back when the card has gone."""
        card = self._card if self._card in self.overlay.dialogs else None
        if card or self._card:
            self._hud.visible = card is None
            area = card.room if card else self._hud.board_area
            self._view.camera.glide_to(area, is_instant=self._view.effects.is_calm)
        if card is None:
            self._card = self._tally = None

    def _input(self, event: InputEvent) -> None:
        is_tap = isinstance(event, InputEventScreenTouch) and event.pressed
        if not (is_tap or event.is_action_pressed("ui_accept")):
            return
        is_ending = not self.is_stopped() and self._view.scoreboard.ending is not None
        if is_ending and self._is_on_board(event) and self.wait_time - self.time_left > SKIPS_AFTER:
            self.get_viewport().set_input_as_handled()
            self._view.hear(Skipped())
            self._show_card()
        if self._tally:
            self._tally.finish()

    def _is_on_board(self, event: InputEvent) -> bool:
        """A tap on a button or a menu is no skip."""
        if isinstance(event, InputEventScreenTouch):
            return not self.overlay.dialogs and self._hud.board_area.has_point(event.position)
        return self._view.cursor.has_focus()

    def _show_card(self) -> None:
        self.stop()
        if self.overlay.dialogs:
            self.start()
        elif coming := self._coming:
            self._coming = None
            self._card, self._tally = coming.show(), coming.tally
            self.card_shown.emit()
            self._card.moved.connect(self.make_room)
            self.make_room()

    def _plan(self, verdict: Verdict | None) -> None:
        if self._coming:
            self._coming.abandon()
        self._coming = None
        if verdict:
            scoreboard = self._view.scoreboard
            ending, shows_score = scoreboard.ending, not scoreboard.round.options.journey
            self._coming = ResultCard(
                self.overlay, verdict, ending, shows_score, self._ways_on, self.earned
            )
            start(self._build_ahead(self._coming), self)

    async def _build_ahead(self, card: ResultCard) -> None:
        await self.get_tree().process_frame  # that of the last move, which has enough to do
        while True:
            await self.get_tree().process_frame
            if card is not self._coming or next(card.steps, True):
                return
