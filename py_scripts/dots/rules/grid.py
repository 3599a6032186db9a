"""How lines and boxes are numbered.

Boxes go row by row. Lines go horizontals first, row by row, then verticals, row by row. A set of
lines is an integer with a bit for each.
"""

from functools import cache

Line = int
Box = int
Lines = int
Dot = tuple[int, int]


class Grid:
    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols
        self.horizontals = (rows + 1) * cols
        self.lines = range(self.horizontals + rows * (cols + 1))
        self.boxes = range(rows * cols)
        self.all_lines: Lines = (1 << len(self.lines)) - 1
        self.sides: tuple[Lines, ...] = tuple(self._sides(box) for box in self.boxes)
        self.beside: tuple[tuple[Box, ...], ...] = tuple(
            tuple(box for box in self.boxes if self.sides[box] >> line & 1) for line in self.lines
        )

    def _sides(self, box: Box) -> Lines:
        left = self.horizontals + box + box // self.cols
        return 1 << box | 1 << box + self.cols | 1 << left | 1 << left + 1

    def ends(self, line: Line) -> tuple[Dot, Dot]:
        """The two dots that a line joins, as row and column."""
        if line < self.horizontals:
            row, col = divmod(line, self.cols)
            return (row, col), (row, col + 1)
        row, col = divmod(line - self.horizontals, self.cols + 1)
        return (row, col), (row + 1, col)

    def free(self, drawn: Lines) -> list[Line]:
        return [line for line in self.lines if not drawn >> line & 1]

    def sides_drawn(self, drawn: Lines, box: Box) -> int:
        return (drawn & self.sides[box]).bit_count()

    def free_side(self, drawn: Lines, box: Box) -> Line:
        """The one free side of a box that has three drawn."""
        return (self.sides[box] & ~drawn).bit_length() - 1

    def across(self, line: Line, box: Box) -> Box | None:
        """The box on the other side of this line, or None at the rim."""
        pair = self.beside[line]
        return sum(pair) - box if len(pair) == 2 else None

    def closed_by(self, drawn: Lines, line: Line) -> list[Box]:
        """The boxes that this free line would close."""
        return [box for box in self.beside[line] if self.sides_drawn(drawn, box) == 3]

    def is_safe(self, drawn: Lines, line: Line) -> bool:
        """This free line gives no box its third side."""
        return all(self.sides_drawn(drawn, box) < 2 for box in self.beside[line])


@cache
def grid_of(rows: int, cols: int) -> Grid:
    return Grid(rows, cols)
