"""What the screen says about a board."""

from godot import Color

from py_scripts.app.descriptions import Stat
from py_scripts.app.words import tr
from py_scripts.core.text import phrase
from py_scripts.dots.rules.board import Board

MARKS = "ring", "diamond"
COLORS = Color.html("#0a86c4"), Color.html("#dc3d1d")


def is_solo(board: Board) -> bool:
    return board.options.number("players") == 1


def scores(board: Board) -> list[Stat]:
    names = (
        (phrase("You"), phrase("Computer")) if is_solo(board) else (phrase("Blue"), phrase("Red"))
    )
    mover = board.turn if board.status == "playing" else None
    return [
        Stat(names[player], str(score), MARKS[player], COLORS[player], is_lit=player == mover)
        for player, score in enumerate(board.scores)
    ]


def headline(board: Board) -> str:
    if board.status == "draw":
        return tr("It's a draw")
    if board.status == "playing" and is_solo(board):
        return tr("The computer is thinking…") if board.turn else tr("Your turn")
    if board.status == "playing":
        return tr("Red's turn") if board.turn else tr("Blue's turn")
    if is_solo(board):
        return tr("You win!") if board.status == "won" else tr("The computer wins")
    return tr("Blue wins!") if board.status == "won" else tr("Red wins!")
