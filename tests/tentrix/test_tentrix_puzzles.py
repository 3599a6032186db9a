from datetime import date, timedelta

import pytest

from py_scripts.core.goals import parse_goals
from py_scripts.core.levels import Level, journey_text
from py_scripts.core.rng import Rng
from py_scripts.core.save import checksum
from py_scripts.core.search import finish
from py_scripts.core.text import InputError
from py_scripts.tentrix.ai.challenges import WEEK, level_of
from py_scripts.tentrix.ai.routes import Finder
from py_scripts.tentrix.game import GAME
from py_scripts.tentrix.rules.board import Dealt, Emptied, Move, Struck
from py_scripts.tentrix.rules.maker import make
from py_scripts.tentrix.rules.notation import parse_puzzle

PUZZLES = GAME.puzzles()


def board(text):
    return parse_puzzle(text.split())


def played(text, *moves):
    state, events = board(text), []
    for move in moves:
        state, events = state.place(GAME.parse_move(move))
    return state, events


def test_a_clear_collects_the_gems_in_its_line():
    state, events = played("g.g ... g.. |# |#", "0 0 1")
    assert (str(state), state.tally.gems) == (".../.../g.. | - # - | -", 2)
    assert Struck(((0, 0), (0, 2)), (), ()) in events


def test_ice_takes_one_clear_and_its_block_another():
    state, events = played("i.G ... ... |# |#", "0 0 1")
    assert str(state).startswith("#.g/.../...")
    assert (events[1].blocks.keys(), events[2].ice) == ({(0, 1)}, ((0, 0), (0, 2)))
    state, events = state.place(Move(1, 0, 1))
    assert (state.blocks, state.tally.gems, events[-1]) == (0, 1, Emptied(0))


def test_a_row_and_a_column_that_cross_in_ice_only_break_it():
    state, _ = played("i. .. |.#/## |#", "0 0 0")
    assert (str(state), state.tally.at_once) == ("#./.. | - # - | -", 4)


def test_a_line_is_full_without_its_holes_and_holes_alone_are_no_line():
    state, events = played("#x. xxx ... |# |##", "0 0 2")
    assert (str(state), events[1].rows, events[1].cols) == (".x./xxx/... | - ## - | -", (0,), ())
    assert state.moves_of(1) == [Move(1, 2, 0), Move(1, 2, 1)]
    with pytest.raises(InputError, match="stick out"):
        state.place(Move(1, 0, 0))


def test_a_bomb_clears_the_cells_around_it_and_sets_off_the_next():
    state, events = played("b.### .b..# i.g.# ...g. |#", "0 0 1")
    assert str(state).startswith("...../....#/#...#/...g.")
    assert events[2] == Struck(((2, 2),), ((2, 0),), ((0, 0), (1, 1)))
    assert state.score == 11


def test_a_blast_does_not_wrap_round_the_edge():
    state, _ = played("########.b #......... .......... |#", "0 0 8")
    assert state.blocks == 1 << 10


def test_the_run_comes_a_tray_at_a_time_and_then_ends():
    text = "..... ..... ..... |# |## |### |#/#"
    assert str(board(text)).endswith("| # ## ### | #/#")
    state, events = played(text, "0 0 0", "1 0 1", "2 1 0")
    assert (str(state)[-13:], events[-1]) == ("| #/# - - | -", Dealt(state.tray))
    state, events = state.place(Move(0, 0, 4))
    assert (state.status, len(events)) == ("lost", 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("... ...", "pieces"),
        ("|#", "rows and columns"),
        ("... .. |#", "row 1"),
        ("... .q. |#", "row 1"),
        ("........... |#", "rows and columns"),
        ("xx xx |#", "not a hole"),
        ("... |#.#", "35 shapes"),
        ("... " + "|# " * 13, "1 to 12"),
    ],
)
def test_a_bad_board_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        board(text)


def test_a_level_is_lost_when_its_pieces_run_out():
    start = PUZZLES.begin(Level(("g..", "...", "| ##"), parse_goals("gems 1"), 1))
    assert PUZZLES.status(PUZZLES.follow(start, ["0 0 1"])) == "won"
    assert PUZZLES.status(PUZZLES.follow(start, ["0 1 1"])) == "lost"


@pytest.mark.parametrize("number", range(3, 61, 3))
def test_the_solver_moves_as_the_rules_do(number):
    state, rng = PUZZLES.begin(PUZZLES.journey[number - 1]), Rng(number)
    finder = Finder(state.board, state.level.goals)
    stage = finder.start
    while moves := PUZZLES.moves(state):
        steps = {Move(slot, *divmod(spot, 10)): after for slot, spot, after in finder.steps(stage)}
        assert list(steps) == moves
        move = rng.choice(moves)
        state, stage = PUZZLES.play(state, move)[0], steps[move]
        assert stage[:2] == (state.board.blocks, state.board.terrain)
        assert finder.is_won(stage) == PUZZLES.is_won(state)


@pytest.mark.parametrize("number", [5, 13, 22, 32, 42, 53])
def test_par_is_the_fewest_pieces_and_hints_win_from_wherever_a_win_is_left(number):
    """Held against the plain search of `core`, which plays by the rules alone."""
    start = PUZZLES.begin(PUZZLES.journey[number - 1])
    plain = super(type(PUZZLES), PUZZLES).solve
    assert len(finish(plain(start))) == start.level.par
    for move in PUZZLES.moves(start)[::3]:
        state = PUZZLES.play(start, move)[0]
        can_win = PUZZLES.is_won(state) or bool(PUZZLES.moves(state) and finish(plain(state)))
        while hint := finish(PUZZLES.hint(state)):
            state = PUZZLES.play(state, hint)[0]
        assert PUZZLES.is_won(state) == can_win


def test_whatever_the_maker_makes_is_won_by_its_route():
    rng = Rng(1)
    for recipe in [recipe for day in WEEK for recipe in day]:
        for made in filter(None, (make(recipe, rng) for _ in range(15))):
            assert PUZZLES.begin(level_of(made)).level.par == recipe.steps


def test_the_journey_and_the_challenges_are_frozen():
    week = [finish(PUZZLES.challenge(str(date(2027, 1, 4) + timedelta(n)))) for n in range(7)]
    assert checksum(journey_text(PUZZLES.journey)) == "94cfdd9d"
    assert checksum(journey_text(week)) == "c816f047"
