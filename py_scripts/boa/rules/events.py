"""What a move tells the view, in the order in which it happened."""

from typing import Literal, NamedTuple

from py_scripts.boa.rules.board import Board, Cell, Direction, Food, Level, Obstacle, Snake


class Moved(NamedTuple):
    """Segment i glides from `before[i]` to `after[i]`. A meal adds one, and a bite drops one."""

    direction: Direction
    before: Snake
    after: Snake  # the head is first, even if Reversed follows


class Ate(NamedTuple):
    cell: Cell
    food: Food
    points: int


class Reversed(NamedTuple):
    """After a mushroom, the head and the tail changed ends."""

    snake: Snake


class GatesOpened(NamedTuple):
    gates: frozenset[Cell]


class FrogsWoke(NamedTuple):
    """The last rabbit is gone, so these frogs can be eaten."""

    frogs: frozenset[Cell]


class Bit(NamedTuple):
    cell: Cell
    points: int


class Chained(NamedTuple):
    """The meal or bite just before this was worth `links` times its points."""

    links: int


class ChainBroke(NamedTuple):
    """A chain of this many links ran out of steps, or met a wall."""

    links: int


class Bumped(NamedTuple):
    """The thud and shake. The board is unchanged."""

    direction: Direction
    obstacle: Obstacle


class Hurt(NamedTuple):
    cause: Literal["crash", "retry"]
    cell: Cell  # the segment that was hit, or the head
    lives: int  # at 0 the round is lost; else Restarted follows


class Restarted(NamedTuple):
    board: Board


class Trapped(NamedTuple):
    head: Cell


class Won(NamedTuple):
    stars: int  # 0 where there is no par
    steps: int
    has_next: bool


class Began(NamedTuple):
    """Arcade went on to this level."""

    number: int
    level: Level


Event = (
    Moved
    | Ate
    | Reversed
    | GatesOpened
    | FrogsWoke
    | Bit
    | Chained
    | ChainBroke
    | Bumped
    | Hurt
    | Restarted
    | Trapped
    | Won
    | Began
)
