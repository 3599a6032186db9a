"""What the screen says about a round of Number Mahjong."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from godot import Color

from py_scripts.app.board.scoreboard import Scoreboard
from py_scripts.app.descriptions import Action, Stat, Verdict
from py_scripts.app.words import grouped, minutes, tr
from py_scripts.core.events import Ended, Hinted, Moved, Opened, Undone
from py_scripts.core.text import phrase
from py_scripts.mahjong.host import SHUFFLE, Ticked
from py_scripts.mahjong.rules.board import Board
from py_scripts.mahjong.rules.faces import WILD
from py_scripts.mahjong.rules.options import MahjongOptions
from py_scripts.mahjong.rules.puzzle_board import PuzzleBoard
from py_scripts.mahjong.view.board import layout_of
from py_scripts.mahjong.view.input import TableInput
from py_scripts.mahjong.view.stones import AnyBoard


class CardDelays(NamedTuple):
    """The seconds until the result card comes up."""

    win: float
    loss: float  # or no free pair
    advice: float  # a hint has found the table lost


class TableScoreboard(Scoreboard[AnyBoard]):
    def __init__(self, source: TableInput, delays: CardDelays, combo_color: Color) -> None:
        super().__init__(source)
        self._delays, self._combo_color = delays, combo_color
        self._clock = 0
        self._is_lost = False  # as the solver has proved

    def hear(self, event: object) -> None:
        super().hear(event)
        match event:
            case Opened() | Moved() | Undone():
                self._is_lost = False
            case Ended(status=status):
                self.ending_seconds = self._delays.win if status == "won" else self._delays.loss
            case Ticked(milliseconds, is_alone):
                self._clock = milliseconds
                if is_alone:
                    self.changed.send(None)
            case Hinted(advice=advice) if advice.detail == "lost":
                self._is_lost, self.remark = True, ""
            case Hinted(advice=advice) if advice.detail == "unknown":
                self.remark = tr("No sure match was found. It may still be won.")

    def stats(self) -> Sequence[Stat]:
        """Every way to clear a table takes as many moves, so its moves and par say nothing."""
        stats, goals = super().stats(), self.goals()
        return stats[: len(goals)] if any(goal.kind == "stones" for goal, _ in goals) else stats

    def special_pieces(self) -> Mapping[str, object]:
        assert isinstance(self.board, PuzzleBoard)
        setting = self.board.setting
        return {
            phrase("Match an ember before it counts down to 0."): setting.embers,
            phrase("A stone with four suits matches any other."): WILD in setting.faces,
            phrase("Locks open when no key is left."): setting.locks,
        }

    def own_stats(self) -> Sequence[Stat]:
        combo = max(1, self._timed.combo_at(self._clock))
        return [
            Stat(phrase("Score"), grouped(self.round.score)),
            Stat(phrase("Level"), str(MahjongOptions.of(self.round.options).level)),
            Stat(phrase("Time"), minutes(self._clock)),
            Stat(phrase("Combo"), f"\u00d7{combo}", color=self._combo_color, is_lit=combo > 1),
        ]

    def own_caption(self) -> str:
        if self.standing.is_thinking:
            return tr("Thinking…")
        if self._is_lost:
            return tr("No way to win from here")
        if self.round.status == "stuck":
            return tr("No free pair is left")
        return tr(named.name) if (named := layout_of(self.round)) else ""

    def own_verdict(self) -> Verdict | None:
        if self.ending:
            title = tr("New best!") if self.ending.is_new_best else tr("Table cleared!")
            return Verdict(title, _summary(self._timed), self._timed.stars)
        if self.round.status == "playing" and not self._is_lost:
            return None
        text = tr("After a shuffle the table can always be cleared.")
        undo = [self.undo_tool()] if self.standing.can_undo else []
        delay = self._delays.advice if self._is_lost else self._delays.loss
        return Verdict(self.own_caption(), text, None, self._shuffle_tool(), undo, delay)

    def loss_in_words(self) -> str:
        board = self.board
        if isinstance(board, PuzzleBoard) and board.setting.burnt(board.present):
            return tr("An ember burnt out")
        is_short = board.matches or self.round.state.moves_left <= 0
        return tr("Out of moves") if is_short else tr("No free pair is left")

    def tools(self) -> Sequence[Action]:
        if isinstance(self.board, PuzzleBoard):
            return super().tools()
        hint = self.hint_tool()._replace(is_enabled=self.board.can_hint)
        return self.undo_tool(), self._shuffle_tool(), hint

    @property
    def _timed(self) -> Board:
        """The board, where the round is known to be no puzzle."""
        assert isinstance(self.board, Board)
        return self.board

    def _shuffle_tool(self) -> Action:
        can_shuffle = not self.round.is_over and self._timed.can_shuffle
        return self.tool("Shuffle", phrase("Shuffle"), SHUFFLE, can_shuffle)


def _summary(board: Board) -> str:
    """A win's time and bonus, and how to earn each missing star."""
    lines = [f"{minutes(board.clock)} · " + tr("Time bonus: {points}", points=board.time_bonus)]
    if board.clock > board.par_ms:
        lines.append(tr("Finish within {time} for another star.", time=minutes(board.par_ms)))
    if board.helps:
        lines.append(tr("Use no hint or shuffle for another star."))
    return "\n".join(lines)
