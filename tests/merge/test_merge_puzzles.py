"""The pieces of the journey: queues, rocks, ice and pockets. tests/puzzles plays the levels."""

import pytest

from py_scripts.core.goals import parse_goals
from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.core.save import checksum
from py_scripts.core.search import finish
from py_scripts.core.text import InputError
from py_scripts.merge.ai.routes import RouteFinder
from py_scripts.merge.game import GAME
from py_scripts.merge.rules.aims import NEVER, fewest_moves
from py_scripts.merge.rules.moves import Crumbled, Merged, Pocketed, Refilled, Smashed
from py_scripts.merge.rules.notation import puzzle_lines, puzzle_position, read_puzzle

PUZZLES = GAME.puzzles()


def board(text):
    return read_puzzle(text.split("/"))


def after(text, *moves):
    played = board(text)
    for move in moves:
        played = played.play(GAME.parse_move(move))[0]
    return puzzle_position(played)


def test_a_column_takes_from_its_own_queue_and_stays_short_when_that_is_empty():
    start = "next 32 . ./next 16 . ./2 2 4/4 8 2/8 4 8"
    assert after(start, "tap 0 1") == "16 4 4/4 8 2/8 4 8 | next 32 . ."
    assert after(start, "tap 0 0") == "4 . 4/4 8 2/8 4 8 | next 32 . ./16 . ."


def test_only_rocks_beside_the_tapped_tile_break():
    assert after(". . ./o o 4/2 2 o", "tap 2 1") == ". . ./. . ./o 4 4"
    assert after(". . ./o o 4/2 2 o", "tap 2 0") == ". . ./. . 4/4 o o"


def test_ice_holds_its_column_up_until_it_is_merged():
    start = "8 . ./[4] 2 ./2 2 16"
    assert after(start, "tap 2 1") == "8 . ./[4] . ./. 4 16"
    assert after("8 . ./[4] 4 ./. 2 16", "tap 1 0") == ". . ./8 . ./8 2 16"


def test_a_pocket_takes_one_tile_of_its_value_from_the_bottom_row():
    start = "8 . ./8 . ./2 2 4/pocket 8 . 16"
    assert after(start, "tap 2 1") == ". . ./. . ./8 4 4 | pocket . . 16"


def test_a_hammer_breaks_rocks_and_ice_and_a_swap_moves_a_rock():
    assert after(". . ./[2] . ./o 4 8/hammer 2", "hammer 1 0", "hammer 2 0") == ". . ./. . ./. 4 8"
    assert after(". . ./. . ./4 o 4/swap 1", "swap 2 1 2 0") == ". . ./. . ./o 4 4"


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("tap 0 0", "no tile at 0 0"),
        ("tap 3 0", "no tile at 3 0"),
        ("tap 2 0", "a rock can't merge"),
        ("tap 2 2", "no equal neighbour"),
        ("hammer 2 2", "no hammer"),
        ("shuffle", "no shuffle"),
        ("swap 1 0 2 0", "frozen"),
        ("swap 2 0 2 2", "neighbours"),
        ("swap 2 0 2 1", "equal tiles"),
    ],
)
def test_an_illegal_move_names_its_cause(move, cause):
    with pytest.raises(InputError, match=cause):
        after(". . ./[2] . ./o o 8/swap 1", move)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 2/4 4", "3 to 5 rows, not 2"),
        (". . ./. . ./2 2", "must have 3 cells"),
        (". . ./. . ./2 2 6", "power of two"),
        (". . ./. . ./2 2 [o]", "power of two"),
        ("2 . ./. . ./2 2 4", "would fall"),
        ("next 2 . ./. . ./. . ./2 2 4", "would fall"),
        (". . ./. . ./2 2 4/pocket . . 4", "would fall"),
        ("next 2 . ./next . . ./2 2 4/2 2 4/2 2 4", "gap under"),
        ("next 2 2 2/" * 4 + "2 2 4/2 2 4/2 2 4", "at most 3 next rows"),
        (". . ./. . ./2 2 4/hammer many", "hammer count"),
    ],
)
def test_a_bad_board_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        board(text)


@pytest.mark.parametrize(
    ("bottom", "goal", "moves"),
    [("2 2 4", "tile 8", 2), ("2 2 2", "tile 8", NEVER), ("2 4 4", "tiles 1", NEVER)],
)
def test_counting_tiles_shows_when_a_goal_is_out_of_reach(bottom, goal, moves):
    assert fewest_moves(board(f". . ./. . ./{bottom}"), parse_goals(goal)) == moves


def wins_within(start, goals, moves):
    """A search with no bound to prune it."""
    boards = {start}
    for _ in range(moves):
        boards = {it.after(move) for it in boards for move in it.moves()}
        if any(fewest_moves(it, goals) == 0 for it in boards):
            return True
    return False


@pytest.mark.parametrize("number", [4, 13, 15, 22, 32, 41, 42, 51, 53])
def test_a_player_who_strays_gets_a_hint_whenever_a_win_is_left(number):
    start = PUZZLES.begin(PUZZLES.journey[number - 1])
    for move in PUZZLES.moves(start):
        state = PUZZLES.play(start, move)[0]
        can_win = wins_within(state.board, state.level.goals, state.moves_left)
        while (hint := finish(PUZZLES.hint(state))) is not None:
            state = PUZZLES.play(state, hint)[0]
        assert PUZZLES.is_won(state) == can_win


def test_no_level_can_be_won_under_par():
    for level in PUZZLES.journey:
        finder = RouteFinder(level.goals, 100_000)
        assert finish(finder.within(read_puzzle(level.rows), level.par - 1)) is None
        assert finder.budget > 0


def test_challenges_are_frozen():
    days = [Round.new(GAME, f"challenge=2027-01-{day:02}").position for day in range(4, 18)]
    assert checksum("\n".join(days)) == "7e462aee"


def shown_after(tiles, events):
    """Carries out events as a view would, knowing no rule."""
    for event in events:
        if isinstance(event, Smashed | Crumbled | Pocketed):
            del tiles[event.cell]
        paths = getattr(event, "paths", [])
        if not isinstance(event, Refilled):
            assert all(tiles.pop(path.start) == path.value for path in paths)
        if isinstance(event, Merged):
            tiles[event.cell] = event.value
        else:
            assert not any(path.end in tiles for path in paths)
            tiles |= {path.end: path.value for path in paths}
    return tiles


def tiles_of(played):
    return {cell: played.value_at(cell) for cell in played.grid.cells if played.value_at(cell)}


def test_events_and_text_agree_with_play_on_every_level():
    rng = Rng(1)
    for level in PUZZLES.journey:
        played, route = read_puzzle(level.rows), list(map(GAME.parse_move, level.route[:-1]))
        while moves := played.moves():
            move = route.pop(0) if route else rng.choice(moves)
            before, (played, events) = played, played.play(move)
            assert shown_after(tiles_of(before), events) == tiles_of(played)
            assert before.after(move) == played
            assert puzzle_position(read_puzzle(puzzle_lines(played))) == puzzle_position(played)
