"""What the screen says about a TenTrix round."""

from collections.abc import Mapping, Sequence

from py_scripts.app.board.scoreboard import Scoreboard
from py_scripts.app.descriptions import Stat, Verdict
from py_scripts.app.words import tr
from py_scripts.core.events import Role
from py_scripts.core.goals import Goal
from py_scripts.core.text import phrase
from py_scripts.tentrix.rules.board import Board


class TenTrixScoreboard(Scoreboard[Board]):
    def stats(self) -> Sequence[Stat]:
        """A puzzle's goals are not among them: they have the plaque above the board."""
        return super().stats()[len(self.goals()) :]

    def goal_in_words(self, goal: Goal, count: int) -> str:
        """It counts down, as the plaque does."""
        if goal.kind in ("gems", "lines"):
            goal = goal._replace(value=max(0, goal.value - count))
        return super().goal_in_words(goal, count)

    def special_pieces(self) -> Mapping[str, object]:
        terrain = self.board.terrain
        return {
            phrase("A cleared bomb takes the blocks around it."): terrain.bombs,
            phrase("A block in ice takes two clears."): terrain.ice,
        }

    def own_stats(self) -> Sequence[Stat]:
        """The streak is not among them: it has the plaque above the board."""
        trays_left, stats = self.board.trays_left, super().own_stats()
        if trays_left is None:
            return stats
        return *stats, Stat(phrase("Trays"), str(trays_left + any(self.board.tray)))

    def own_caption(self) -> str:
        board = self.board
        if self.round.is_over:
            return tr("Every piece is placed.") if board.status == "won" else tr("No piece fits.")
        if board.streak and board.streak.left == 1:
            return tr("Clear a line now to keep the streak.")
        if board.trays_left == 0:
            return tr("The last tray!")
        is_first = not self.round.line and self.standing.role is not Role.EXHIBIT
        return tr("Drag a piece onto the board.") if is_first else ""

    def own_verdict(self) -> Verdict | None:
        verdict = super().own_verdict()
        return verdict and verdict._replace(text=self.own_caption(), others=[self.undo_tool()])

    def loss_in_words(self) -> str:
        return tr("No piece fits") if any(self.board.tray) else tr("Out of pieces")
