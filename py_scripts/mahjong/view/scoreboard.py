"""What the screen says about a board."""

from godot import Color

from py_scripts.app.descriptions import Stat
from py_scripts.app.words import grouped, minutes, tr
from py_scripts.core.progress import Record
from py_scripts.core.text import phrase
from py_scripts.mahjong.rules.board import Board

COMBO_COLOR = Color.html("#c9700a")
OBSTACLES = {
    "covered": phrase("Another stone lies on it."),
    "hemmed in": phrase("Both of its sides are blocked."),
}


def figures(board: Board, level: int, clock: int) -> list[Stat]:
    combo = max(1, board.combo_at(clock))
    return [
        Stat(phrase("Score"), grouped(board.score)),
        Stat(phrase("Level"), str(level)),
        Stat(phrase("Time"), minutes(clock)),
        Stat(phrase("Combo"), f"\u00d7{combo}", color=COMBO_COLOR, is_lit=combo > 1),
    ]


def summary(board: Board, record: Record) -> str:
    """Of a win, a line for each fact. `record` is from before it."""
    lines = [
        tr("{score} points in {time}", score=grouped(board.score), time=minutes(board.clock)),
        tr("Time bonus: {points}", points=board.time_bonus),
    ]
    if 0 < board.clock < record.time_ms:
        lines.append(tr("New best time!"))
    elif record.stars and board.score > record.score:
        lines.append(tr("New best!"))
    if board.clock > board.par_ms:
        lines.append(tr("Finish within {time} for another star.", time=minutes(board.par_ms)))
    if board.helps:
        lines.append(tr("Use no hint or shuffle for another star."))
    return "\n".join(lines)
