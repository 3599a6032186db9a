"""Turns swipes into the steps of a snake that moves by itself."""

from collections.abc import Iterable

from py_scripts.boa.rules.board import Board, Direction, opposite
from py_scripts.boa.rules.events import Began, Event, Hurt, Reversed

MOST_QUEUED = 2
HELD_CELLS = 2


class Steering:
    """Call `swipe` for input, `next_step` when a step is due, and `notice` with its events."""

    def __init__(self) -> None:
        self.course: Direction | None = None  # None while the snake stands still
        self.turns: list[Direction] = []
        self._held = 0

    @property
    def is_waiting(self) -> bool:
        """Nothing will happen until the next swipe."""
        return self.course is None and not self.turns

    def stop(self) -> None:
        self.course, self.turns, self._held = None, [], 0

    def notice(self, events: Iterable[Event]) -> None:
        """Whenever the head is suddenly somewhere else, the snake waits for a swipe again."""
        if any(isinstance(event, Reversed | Hurt | Began) for event in events):
            self.stop()

    def swipe(self, direction: Direction, board: Board) -> None:
        if self.turns == [opposite(direction)] and board.obstacle(board.ahead(self.turns[0])):
            self._drop_turn()  # the player has thought better of a turn into a wall
        last = self.turns[-1] if self.turns else self.course
        is_reverse = opposite(direction) == (last or board.heading)
        if direction != last and not is_reverse and len(self.turns) < MOST_QUEUED:
            self.turns.append(direction)

    def next_step(self, board: Board) -> Direction | None:
        """A step into a wall is given once, for the thud. Then the snake stands still."""
        step = self._take_turn(board) or self.course
        self.course = None if step is None or board.obstacle(board.ahead(step)) else step
        return step

    def _take_turn(self, board: Board) -> Direction | None:
        can_go_on = self.course is not None and not board.obstacle(board.ahead(self.course))
        while self.turns:
            turn = self.turns[0]
            is_blocked = board.obstacle(board.ahead(turn)) is not None
            if is_blocked and can_go_on and self._held < HELD_CELLS:
                self._held += 1
                return None
            self._drop_turn()
            if opposite(turn) == board.heading:
                continue
            if not is_blocked or (self.course is None and not self.turns):
                return turn
        return None

    def _drop_turn(self) -> None:
        del self.turns[0]
        self._held = 0
