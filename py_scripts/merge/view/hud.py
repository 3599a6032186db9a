"""What the screen says about a round of Merge and Double."""

from collections.abc import Mapping, Sequence
from functools import partial

from py_scripts.app.board.scoreboard import Scoreboard
from py_scripts.app.descriptions import Action, Stat, Verdict
from py_scripts.app.words import grouped, tr
from py_scripts.core.events import Hinted, Moved
from py_scripts.core.goals import KINDS, Goal
from py_scripts.core.text import phrase
from py_scripts.merge.rules.board import Board
from py_scripts.merge.rules.moves import POWERS, Earned, FloorRose, Power
from py_scripts.merge.rules.puzzle import ROCK, Puzzle
from py_scripts.merge.view.input import MergeInput
from py_scripts.merge.view.labels import scientific, tile_label
from py_scripts.merge.view.layout import AnyBoard, layout_of
from py_scripts.merge.view.pace import pace

LONGEST_SCORE = 10**12

TOOL_NAMES = {"hammer": phrase("Hammer"), "swap": phrase("Swap"), "shuffle": phrase("Shuffle")}
INSTRUCTIONS = {
    "hammer": phrase("Tap a tile to smash it."),
    "swap": phrase("Tap two neighbours to swap them."),
}
GOALS = {
    "hammer": phrase("Make {tile} to earn a hammer."),
    "swap": phrase("Make {tile} to earn a swap."),
    "shuffle": phrase("Make {tile} to earn a shuffle."),
}
REWARDS = {
    "hammer": phrase("You earned a hammer!"),
    "swap": phrase("You earned a swap!"),
    "shuffle": phrase("You earned a shuffle!"),
}
ADVICE = {
    "tap": phrase("Tap the marked tile."),
    "hammer": phrase("Smash the marked tile."),
    "swap": phrase("Swap the marked tiles."),
    "shuffle": phrase("Try a shuffle."),
}


def figure(score: int) -> str:
    return grouped(score) if score < LONGEST_SCORE else scientific(score)


class MergeScoreboard(Scoreboard[AnyBoard]):
    def __init__(self, hand: MergeInput) -> None:
        super().__init__(hand)
        self.hand = hand
        self._uses = {power: partial(hand.use, power) for power in POWERS}

    def hear(self, event: object) -> None:
        super().hear(event)
        if isinstance(event, Hinted) and event.advice.move:
            self.remark = tr(ADVICE[event.advice.move.action])
        elif isinstance(event, Moved) and isinstance(event.board, Board):
            self.remark = news_of(event) if event.board.status == "playing" else ""

    def own_stats(self) -> Sequence[Stat]:
        best = Stat(phrase("Best"), figure(max(self.standing.best, self.round.score)))
        return Stat(phrase("Score"), figure(self.round.score)), best

    def goal_stat(self, goal: Goal, count: int) -> Stat:
        if goal.kind == "tile":
            stat = Stat(phrase("Goal"), tile_label(goal.value))
        elif goal.kind == "tiles":
            stat = Stat(KINDS[goal.kind].label, str(count))
        else:
            stat = super().goal_stat(goal, count)
        return stat._replace(icon="check") if goal.is_met({goal.kind: count}) else stat

    def special_pieces(self) -> Mapping[str, object]:
        board = self.board
        assert isinstance(board, Puzzle)
        return {
            phrase("A frozen tile can't fall until it merges."): board.frozen,
            phrase("Merge beside a rock to break it."): ROCK in board.pieces,
            phrase("A pocket takes its number from above."): board.open_pockets,
        }

    def caption(self) -> str:
        tool = self.hand.tool
        return tr(INSTRUCTIONS[tool]) if tool and not self.remark else super().caption()

    def own_caption(self) -> str:
        board = self.board
        assert isinstance(board, Board)
        if (status := board.status) != "playing":
            is_stuck = status == "stuck"
            return tr("No merges left. Use a power-up!") if is_stuck else tr("No merges left")
        if (climb := board.climb) and any(map(climb.is_in_danger, board.tiles)):
            return tr("Merge each {tile} before the floor rises!", tile=tile_label(climb.floor))
        if climb and not self.round.line:
            return tr("The tiles at the top show what can drop next.")
        tile, power = board.next_reward
        if climb and 2 * max(board.tiles) < tile:
            return tr("Merges until the floor rises: {count}", count=climb.left)
        return tr(GOALS[power], tile=tile_label(tile))

    def tools(self) -> Sequence[Action]:
        start = layout_of(self.round).start
        powers = [power for power in POWERS if start is None or start.charges.of(power)]
        return *super().tools(), *map(self._power_tool, powers)

    def own_verdict(self) -> Verdict | None:
        """A stuck round has none: the player must see the board to choose a power-up."""
        if self.ending is None:
            return None
        title = tr("New best!") if self.ending.is_new_best else tr("No merges left")
        text = tr("Best tile: {tile}", tile=tile_label(self.board.best))
        return Verdict(title, text, others=[self.undo_tool()] if self.standing.can_undo else [])

    def verdict(self) -> Verdict | None:
        """The card waits for the ending on the board."""
        if (verdict := super().verdict()) is None or self.ending is None:
            return None
        is_glad = self.ending.status == "won" or self.ending.is_new_best
        seconds = pace().hero_seconds if is_glad else pace().gloom_seconds
        return verdict._replace(delay=pace().landing_seconds + seconds)

    def loss_in_words(self) -> str:
        if self.round.state.moves_left <= 0:
            return super().loss_in_words()
        return tr("The goal is out of reach") if self.board.moves() else tr("No merges left")

    def _power_tool(self, power: Power) -> Action:
        charges, name = self.board.charges.of(power), TOOL_NAMES[power]
        is_on = self.hand.tool == power or self.remark == tr(ADVICE[power])
        is_enabled = charges > 0 and not self.round.is_over
        return Action(name, name, power, self._uses[power], is_enabled, is_on, str(charges))


def news_of(moved: Moved) -> str:
    for event in moved.events:
        if isinstance(event, Earned):
            return tr(REWARDS[event.power])
        if isinstance(event, FloorRose):
            return tr("The floor rises to {tile}!", tile=tile_label(event.floor))
    return ""
