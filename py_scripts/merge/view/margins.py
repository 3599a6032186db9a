"""The small tiles round the well: the values that drop, or a puzzle's queues, pockets and goal."""

from py_scripts.app.board.pieces import Piece
from py_scripts.merge.rules.board import Board
from py_scripts.merge.rules.puzzle import ROCK, Puzzle
from py_scripts.merge.view import looks
from py_scripts.merge.view.layout import POCKETED, SMALL, AnyBoard, Layout, Spot
from py_scripts.merge.view.tiles import Motion, Tile

Key = tuple[str, int, int]  # names one small tile for as long as it is shown
Wanted = dict[Key, tuple[int, Spot, int]]  # each one's value, spot and look


class Margins:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.tiles: dict[Key, Tile] = {}
        self._looks: dict[Key, int] = {}

    def follow(self, board: AnyBoard, start: float) -> list[Tile]:
        """Moves the tiles to where this board has them. Gives the values that no longer drop."""
        wanted = self._samples(board) if isinstance(board, Board) else self._of_puzzle(board)
        before, self.tiles = self.tiles, {}
        for key, (value, spot, look) in wanted.items():
            scale = POCKETED if key[0] in ("pocket", "filled") else SMALL
            tile = before.pop(key, None) or Tile(value, spot, spot, Motion.ARRIVE, start, scale)
            is_there = tile.goal == spot
            self.tiles[key] = tile if is_there else tile.sent(spot, Motion.SLIDE, start)
            self._looks[key] = look
        gone = [tile for key, tile in before.items() if key[0] == "sample"]
        return [tile.sent(tile.goal, Motion.LEAVE, start) for tile in gone]

    def take(self, tile: Tile, col: int, now: float, delay: float) -> None:
        """A tile of the board drops into a pocket."""
        sinking = tile.sent(self.layout.in_pocket(col), Motion.SINK, now, delay)
        self.tiles["filled", col, 0] = sinking._replace(scale=POCKETED)

    def pieces(self) -> list[Piece]:
        return [tile.piece(self._looks[key]) for key, tile in self.tiles.items()]

    def _samples(self, board: Board) -> Wanted:
        return {
            ("sample", value, 0): (
                value,
                self.layout.in_window(order),
                looks.WORRIED if board.climb and board.climb.is_in_danger(value) else looks.CALM,
            )
            for order, value in enumerate(board.dropping)
        }

    def _of_puzzle(self, board: Puzzle) -> Wanted:
        layout, wanted = self.layout, Wanted()
        for col, queue in enumerate(board.queues):
            for order, value in enumerate(queue):
                look = looks.GRUMPY if value == ROCK else looks.CALM
                wanted["queue", col, len(queue) - order] = value, layout.in_queue(col, order), look
        for col, value in enumerate(board.pockets):
            if col in board.filled:
                wanted["filled", col, 0] = value, layout.in_pocket(col), looks.THRILLED
            elif value:
                wanted["pocket", col, 0] = value, layout.in_pocket(col), looks.HOLLOW
        if layout.target:
            look = looks.THRILLED if board.best >= layout.target else looks.ASLEEP
            wanted["target", 0, 0] = layout.target, layout.in_window(0), look
        return wanted
