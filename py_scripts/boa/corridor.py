"""How far one swipe takes a snake that does not move by itself."""

from py_scripts.boa.rules.board import DIRECTIONS, Board, Direction, Route


def run_ahead(board: Board, direction: Direction) -> Route:
    """The swiped step, and then each step for which there is no other way.

    The run ends after a meal or a bite. It ends before a choice, before any step that has the
    snake's own body beside it, and before a step that would trap the snake.
    """
    route, passed = [direction], {board.snake[0]}
    after = board.entering(board.ahead(direction))
    while after and len(after.snake) == len(board.snake) and after.snake[0] not in passed:
        passed.add(after.snake[0])
        step = _only_way(after)
        if step is None:
            break
        route.append(step)
        after = after.entering(after.ahead(step))
    return tuple(route)


def _only_way(board: Board) -> Direction | None:
    head, neck = board.snake[0], board.snake[1:2]
    ways = [cell for cell in board.maze.exits[head] if not (cell in neck or board.obstacle(cell))]
    if len(ways) != 1 or ways[0] in board.snake:
        return None
    after = board.entering(ways[0])
    is_safe = after is not None and (not after.food or any(after.safe_steps()))
    return DIRECTIONS[ways[0] - head] if is_safe else None
