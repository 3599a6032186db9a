"""What the screen says about a board."""

from py_scripts.app.words import grouped, tr
from py_scripts.core.text import phrase
from py_scripts.merge.rules.board import Board
from py_scripts.merge.rules.moves import Power
from py_scripts.merge.view.labels import scientific, tile_label

LONGEST_SCORE = 10**12

TOOL_NAMES = {"hammer": phrase("Hammer"), "swap": phrase("Swap"), "shuffle": phrase("Shuffle")}
INSTRUCTIONS = {
    "hammer": phrase("Tap a tile to smash it."),
    "swap": phrase("Tap two neighbours to swap them."),
}
GOALS = {
    "hammer": phrase("Make {tile} to earn a hammer."),
    "swap": phrase("Make {tile} to earn a swap."),
    "shuffle": phrase("Make {tile} to earn a shuffle."),
}
REWARDS = {
    "hammer": phrase("You earned a hammer!"),
    "swap": phrase("You earned a swap!"),
    "shuffle": phrase("You earned a shuffle!"),
}
ADVICE = {
    "tap": phrase("Tap the marked tile."),
    "hammer": phrase("Smash the marked tile."),
    "swap": phrase("Swap the marked tiles."),
    "shuffle": phrase("Try a shuffle."),
}


def figure(score: int) -> str:
    return grouped(score) if score < LONGEST_SCORE else scientific(score)


def headline(board: Board, tool: Power | None) -> str:
    if tool:
        return tr(INSTRUCTIONS[tool])
    status = board.status
    if status != "playing":
        return tr("No merges left. Use a power-up!") if status == "stuck" else tr("No merges left")
    tile, power = board.next_reward
    return tr(GOALS[power], tile=tile_label(tile))


def summary(board: Board) -> str:
    score = tr("Score: {score}", score=figure(board.score))
    return f"{score}\n{tr('Best tile: {tile}', tile=tile_label(board.best))}"
