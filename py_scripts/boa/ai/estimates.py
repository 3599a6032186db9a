"""How many steps a board still needs, if the body were never in the way."""

from py_scripts.boa.rules.board import Board, Cell, Maze

MOST_LINKED = 24  # with more food than this, linking it costs more than it saves


class Estimates:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.work = 0  # cells looked at, for the search's budget
        self._distances: dict[Cell, dict[Cell, int]] = {}
        self._links: dict[frozenset[Cell], int] = {}
        self._dead_ends = frozenset(cell for cell in maze.menu if len(maze.exits[cell]) == 1)

    def steps(self, board: Board) -> int:
        head, food = board.snake[0], board.food
        if len(food) > MOST_LINKED:
            return self._to_nearest(head, food) + len(food) - 1
        if food not in self._links:
            self._links[food] = self._link(food)
        return min([self._distances[cell][head] for cell in food]) + self._links[food]

    def is_doomed(self, board: Board) -> bool:
        """Only a mushroom gets the snake out of a dead end, so two of them need one."""
        return self.maze.mushrooms.isdisjoint(board.food) and len(self._dead_ends & board.food) > 1

    def distances(self, start: Cell) -> dict[Cell, int]:
        if start not in self._distances:
            self._distances[start] = self.maze.distances(start)
            self.work += len(self._distances[start])
        return self._distances[start]

    def _to_nearest(self, head: Cell, food: frozenset[Cell]) -> int:
        seen, ring, steps = {head}, {head}, 0
        while ring and food.isdisjoint(ring):
            ring = {beside for cell in ring for beside in self.maze.exits[cell]} - seen
            seen |= ring
            steps += 1
        self.work += len(seen) + len(food) // 8
        return steps

    def _link(self, food: frozenset[Cell]) -> int:
        """The length of the shortest tree that joins all the food."""
        self.work += len(food) ** 2 // 2
        first, *others = sorted(food)
        steps = self.distances(first)
        gaps, total = {cell: steps[cell] for cell in others}, 0
        while gaps:
            nearest = min(gaps, key=gaps.__getitem__)
            total += gaps.pop(nearest)
            steps = self.distances(nearest)
            gaps = {cell: gap if gap < steps[cell] else steps[cell] for cell, gap in gaps.items()}
        return total
