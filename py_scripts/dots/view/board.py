"""What lies in the tray: dots, lines, boxes, rocks, and an outline in each box on offer."""

from functools import cached_property

from godot import Vector4, export, onready

from py_scripts.app.board.cues import Skipped
from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces, rgba
from py_scripts.core.events import Ended, Moved, Opened, Undone
from py_scripts.dots.events import Ran, Reviewed
from py_scripts.dots.rules.board import Board, Closed, Player
from py_scripts.dots.rules.grid import Box, Line
from py_scripts.dots.view.dial import Dial
from py_scripts.dots.view.part import Part
from py_scripts.dots.view.places import ROW_DEPTH, THICK, centre_of, dot_place, middle_of, rod
from py_scripts.dots.view.props import lumps_of

HOP_FOR_A_BOX, HIGHEST_HOP = 0.035, 0.26  # a run ripples through the player's boxes


class DotsBoard(Part):
    build_seconds = export(0.0)  # for the entrance to cross the board
    lines_delay = export(0.0)  # in the entrance, lines wait for their dots
    pop_delay = export(0.0)  # a box waits for the line that closes it
    ripple_seconds = export(0.0)
    ending_delay = export(0.0)
    ending_seconds = export(0.0)

    dots = onready(Pieces, "Dots")
    lines = onready(Pieces, "Lines")
    boxes = onready(Pieces, "Boxes")
    rocks = onready(Pieces, "Rocks")
    offers = onready(Pieces, "Offers")

    def __init__(self) -> None:
        super().__init__()
        self._board: Board
        self._run = 0

    @cached_property
    def _ripple(self) -> Dial:
        return Dial(self, "ripple", [self.boxes.shader])

    @cached_property
    def _ending(self) -> Dial:
        return Dial(self, "ending", [self.boxes.shader])

    def hear(self, event: object) -> None:
        super().hear(event)
        match event:
            case Opened():
                self._lay_out(event.board, event.is_entrance)
            case Undone():
                self._lay_out(event.board)
            case Reviewed() if event.mistake:
                self._lay_out(event.before)
            case Ran():
                self._run = event.boxes
            case Moved():
                self._grow(event)
            case Ended():
                self._end(event)
            case Skipped():
                self._ending.set(1.0)

    def _lay_out(self, board: Board, is_entrance: bool = False) -> None:
        self._board, grid = board, board.grid

        def built(pieces: Pieces, these: list[Piece], delay: float = 0) -> None:
            """In the entrance, the pieces arrive in a wave from the far left corner."""
            first, pace = (
                pieces.now + delay,
                self.build_seconds / (grid.cols + grid.rows * ROW_DEPTH),
            )
            waving = (it._replace(start=first + (it.at[0] + it.at[2]) * pace) for it in these)
            pieces.fill(waving if is_entrance else these)

        rows, cols = range(grid.rows + 1), range(grid.cols + 1)
        built(self.dots, [Piece(dot_place(row, col)) for row in rows for col in cols])
        drawn = [line for line in grid.lines if board.drawn >> line & 1]
        built(self.lines, [self._line(line) for line in drawn], self.lines_delay)
        closed = [box for box in grid.boxes if grid.sides_drawn(board.drawn, box) == 4]
        owners = {box: owner_of(box, board.boxes_of) for box in closed}
        boxes = [self._box(box, owner) for box, owner in owners.items() if owner is not None]
        built(self.boxes, boxes, self.lines_delay)
        rocks = [
            lump
            for box in closed
            if owners[box] is None
            for lump in lumps_of(self.skin.rock, centre_of(grid, box), 1, LONG_AGO, box)
        ]
        built(self.rocks, rocks, self.lines_delay)
        built(self.offers, self._offers(LONG_AGO), self.build_seconds)
        self._ending.set(0.0)
        self._ripple.set(1.0)

    def _grow(self, moved: Moved) -> None:
        self._board = moved.board
        earlier = [
            it._replace(data=(0, 0, 0)) if it.data == THICK else it for it in self.lines.shown
        ]
        latest = self._line(moved.move)._replace(start=self.lines.now, data=THICK)
        self.lines.fill([*earlier, latest])
        if closed := [event for event in moved.events if isinstance(event, Closed)]:
            start = self.boxes.now + self.pop_delay
            popping = (self._box(box, player)._replace(start=start) for box, player in closed)
            self.boxes.fill([*self.boxes.shown, *popping])
            self._send_ripple(moved.move, closed[0].player)
        if (offers := self._offers(self.offers.now)) or self.offers.shown:
            self.offers.fill(offers)

    def _send_ripple(self, line: Line, player: Player) -> None:
        x, _, z = middle_of(self._board.grid, line)
        height = min(HOP_FOR_A_BOX * (self._run - 1), HIGHEST_HOP)
        run = Vector4(x, z, height, self.seated.side_of(player) + 1)
        self.boxes.shader.set_shader_parameter("run", run)
        self._ripple.sweep(self.effects.paced(self.ripple_seconds) if height else 0)

    def _end(self, ended: Ended) -> None:
        side, shader = self.seated.winning_side(ended.status), self.boxes.shader
        is_best = side == 0 and (ended.is_new_best or ended.stars == 3)
        shader.set_shader_parameter("winner", 0.0 if side is None else side + 1.0)
        shader.set_shader_parameter("gilded", float(is_best))
        seconds = self.effects.paced(self.ending_seconds) if self.has_moved else 0
        self._ending.sweep(seconds, self.ending_delay)
        self.offers.fill(())

    def _line(self, line: Line) -> Piece:
        owner, skin = owner_of(line, self._board.lines_of), self.skin
        color = skin.given_line if owner is None else skin.lines[self.seated.side_of(owner)]
        return rod(self._board.grid, line, rgba(color))

    def _box(self, box: Box, owner: Player) -> Piece:
        side = self.seated.side_of(owner)
        place = centre_of(self._board.grid, box)
        return Piece(place, rgba(self.skin.boxes[side]), data=(side + 1, 0, 0))

    def _offers(self, start: float) -> list[Piece]:
        """An outline that is already showing keeps its start, and so does not pop again."""
        board, grid = self._board, self._board.grid
        color = rgba(self.skin.boxes[self.seated.side_of(board.turn)])
        starts = {piece.at: piece.start for piece in self.offers.shown}
        offered = (box for box in grid.boxes if grid.sides_drawn(board.drawn, box) == 3)
        places = (centre_of(grid, box) for box in offered)
        return [Piece(place, color, starts.get(place, start)) for place in places]


def owner_of(bit: int, owned: tuple[int, int]) -> Player | None:
    return next((player for player, mask in enumerate(owned) if mask >> bit & 1), None)
