"""The discs on tiles' corners: a countdown to being stranded, or a star on what a goal wants."""

from collections.abc import Sequence

from py_scripts.app.board.pieces import Piece, Pieces
from py_scripts.merge.view import looks
from py_scripts.merge.view.labels import packed
from py_scripts.merge.view.layout import MIDDLE_HEIGHT, AnyBoard, Layout, point_at
from py_scripts.merge.view.tiles import Tile

STARRED = {"rocks": looks.GRUMPY, "ice": looks.COLD + looks.ICED}  # by a goal's kind


def badged_looks(board: AnyBoard, layout: Layout) -> list[int]:
    if looks.climb_of(board):
        return [looks.WORRIED]
    return [STARRED[kind] for kind in layout.goals if kind in STARRED]


def pin_badges(badges: Pieces, board: AnyBoard, tiles: Sequence[Tile], delay: float) -> None:
    """A badge in a new place pops up after the delay, once its tile has landed there."""
    if not (tiles or badges.shown):
        return
    climb, starts = looks.climb_of(board), {it.at: it.start for it in badges.shown}
    label, soon = packed(str(climb.left) if climb else ""), badges.now + delay
    scales = {point_at(tile.goal, MIDDLE_HEIGHT * tile.scale): tile.scale for tile in tiles}
    badges.fill(Piece(at, label, starts.get(at, soon), (it, 0, 0)) for at, it in scales.items())
