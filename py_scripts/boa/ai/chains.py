"""Plans a level of Arcade for the highest chain score."""

from py_scripts.boa.ai.estimates import Estimates
from py_scripts.boa.rules.board import Board, Route
from py_scripts.boa.rules.chain import CHAIN_STEPS, Chain
from py_scripts.boa.rules.run import Run
from py_scripts.core.search import Search

BEAM = 24  # rounds kept at each step, for each count of food left
MOST_STEPS = 200
SLICE = 12  # rounds tried between yields
LINK_WORTH = 30  # about what one more link adds to the meals still to come

_Entry = tuple[Run, Route]


def richest_route(start: Run) -> Search[Route]:
    """A beam search for a route that wins the level. Empty if it finds none."""
    estimates = Estimates(start.board.maze)

    def promise(entry: _Entry) -> float:
        run = entry[0]
        links, steps_left = run.chain or Chain()
        in_hand = LINK_WORTH * links * (1 + steps_left / CHAIN_STEPS)
        return run.score + in_hand - 4 * estimates.steps(run.board)

    beam: list[_Entry] = [(start, ())]
    seen: set[Board] = {start.board}
    wins: list[_Entry] = []
    for depth in range(MOST_STEPS):
        by_food_left: dict[int, list[_Entry]] = {}
        for index, (run, route) in enumerate(beam):
            for direction, board in run.board.safe_steps():
                if board not in seen and not estimates.is_doomed(board):
                    entry = run.play(direction)[0], (*route, direction)
                    group = by_food_left.setdefault(len(board.food), []) if board.food else wins
                    group.append(entry)
            if index % SLICE == 0:
                yield
        beam = []
        for group in by_food_left.values():
            beam += _fresh(sorted(group, key=promise, reverse=True), seen)
            yield
        if not beam or (wins and depth > len(wins[0][1]) + 2 * CHAIN_STEPS):
            break
    return max(wins, key=lambda entry: entry[0].score)[1] if wins else ()


def _fresh(entries: list[_Entry], seen: set[Board]) -> list[_Entry]:
    """The first BEAM entries with different boards. It adds those boards to `seen`."""
    kept: list[_Entry] = []
    for entry in entries:
        if len(kept) < BEAM and entry[0].board not in seen:
            seen.add(entry[0].board)
            kept.append(entry)
    return kept
