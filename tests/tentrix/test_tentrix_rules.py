from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.core.text import InputError
from py_scripts.games import load_round
from py_scripts.tentrix.game import GAME
from py_scripts.tentrix.rules import grid
from py_scripts.tentrix.rules.board import Cleared, Dealt, Move
from py_scripts.tentrix.rules.shapes import SHAPES

quick = settings(max_examples=150, deadline=None, derandomize=True, database=None)


def drawn(*rows):
    return "/".join(row.ljust(10, ".") for row in [*rows, *[""] * (10 - len(rows))])


def setup(tray, *rows):
    return Round.setup(GAME, "", f"{drawn(*rows)} | {tray}")


def test_there_are_35_shapes_in_six_colours():
    sizes = Counter(len(shape.cells) for shape in SHAPES)
    assert sizes == {1: 1, 2: 2, 3: 6, 4: 19, 5: 6, 9: 1}
    assert len({shape.colour for shape in SHAPES}) == 6


def test_a_piece_lands_by_its_bounding_box_and_scores_a_point_a_block():
    played = setup(".#./### # -", "#")
    (placed,) = played.play_text("0 0 0")
    assert played.position == drawn("##", "###") + " | - # -"
    assert played.score == placed.points == 4
    assert {played.state.colours[cell] for cell in placed.cells} == {"purple"}


def test_a_row_and_a_column_clear_together():
    played = setup("# # -", ".#########", "##", *["#"] * 8)
    foreseen = played.state.would_clear(Move(0, 0, 0))
    _, cleared = played.play_text("0 0 0")
    assert cleared == foreseen == Cleared((0,), (0,), cleared.blocks, 30)
    assert (len(cleared.blocks), cleared.blocks[0, 0]) == (19, "red")
    assert (played.position, played.score) == (drawn("", ".#") + " | - # -", 31)
    assert list(played.state.colours) == [(1, 1)]


@pytest.mark.parametrize(("lines", "points"), [(1, 10), (2, 30), (3, 60), (4, 100), (5, 150)])
def test_lines_at_once_score_more(lines, points):
    played = setup("/".join("#" * lines) + " # -", *["#########."] * lines)
    played.play_text("0 0 9")
    assert played.score == lines + points


def test_game_over_is_checked_after_lines_clear():
    rows = [".#########", *["#.#.#.#.#.", ".#.#.#.#.#"] * 4, "#.#.#.#.#."]
    played = setup("# ##### -", *rows)
    assert [played.state.fits(slot) for slot in range(3)] == [True, False, False]
    played.play_text("0 0 0")
    assert played.status == "playing"
    played.undo()
    played.play_text("0 1 1")
    assert (played.status, GAME.moves(played.state)) == ("lost", [])
    assert finish(GAME.hint(played.state)) is None


def test_the_last_piece_brings_a_tray_and_undo_does_not_change_it():
    played = setup("- - ##")
    before = played.state
    events = played.play_text("2 4 4")
    assert events[-1] == Dealt(played.state.tray) and all(played.state.tray)
    played.undo()
    assert played.state == before
    assert played.play_text("2 4 4") == events


@pytest.mark.parametrize(
    ("move", "cause"),
    [("1 5 5", "no piece"), ("0 0 9", "stick out"), ("0 0 0", "overlap"), ("3 0 0", "slot")],
)
def test_a_bad_move_names_its_cause(move, cause):
    with pytest.raises(InputError, match=cause):
        setup("## - -", ".#").play_text(move)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (drawn(), "BOARD"),
        (drawn()[11:] + " | # # #", "10 rows"),
        (drawn("..x") + " | # # #", "row 0"),
        (drawn() + " | # #", "3 slots"),
        (drawn() + " | # # #.#", "35 shapes"),
        ("#" * 5000, "at most"),
    ],
    ids=range(6),
)
def test_a_bad_position_names_its_cause(position, cause):
    with pytest.raises(InputError, match=cause):
        Round.setup(GAME, "", position)


def test_a_line_that_is_given_full_clears_with_the_next_piece():
    played = setup("# # -", "#" * 10)
    assert played.position == drawn("#" * 10) + " | # # -"
    played.play_text("0 1 0")
    assert (played.position, played.score) == (drawn("", "#") + " | - # -", 11)
    assert setup("# - -", *["#" * 10] * 10).status == "lost"


@pytest.mark.parametrize("rows", [[], ["#" * 10] * 10])
def test_an_empty_tray_is_dealt_after_full_lines_clear(rows):
    played = setup("- - -", *rows)
    assert (played.position, played.score) == (drawn() + " | .#./### #./## ..#/###", 0)
    assert Round.replay(GAME, played.save()).state == played.state


@quick
@given(st.integers(0, grid.EVERY_CELL), st.sets(st.integers(0, 19), max_size=4))
def test_full_lines_agree_with_counting(blocks, filled):
    lines = [grid.TOP_ROW << 10 * n for n in range(10)] + [grid.LEFT_COLUMN << n for n in range(10)]
    for line in filled:
        blocks |= lines[line]
    full = {cell for line in lines if blocks & line == line for cell in grid.cells(line)}
    assert set(grid.cells(grid.full_lines(blocks))) == full


@pytest.mark.parametrize("seed", range(5))
def test_random_rounds_list_their_legal_moves_and_survive_a_save(seed):
    played, rng = Round.new(GAME, f"seed={seed}"), Rng(seed)
    every = [Move(slot, *cell) for slot in range(3) for cell in grid.cells(grid.EVERY_CELL)]
    while moves := GAME.moves(played.state):
        assert moves == [move for move in every if not played.state.refusal(move)]
        played.play(rng.choice(moves))
        assert sum(played.state.painted) == played.state.blocks
        assert GAME.restore(played.options, GAME.snapshot(played.state)) == played.state
    assert load_round(str(played.save())).state == played.state


@quick
@given(st.integers(0, 170), st.integers(0, 3), st.text("#./|- 0159x²", max_size=6))
def test_damaged_text_is_read_or_refused(at, cut, junk):
    played = setup("## - #/#", "#.#")
    for text, read in [
        (played.position, lambda text: GAME.setup(played.options, text)),
        (GAME.snapshot(played.state), lambda text: GAME.restore(played.options, text)),
        ("0 4 4", lambda text: GAME.play(played.state, GAME.parse_move(text))[0]),
    ]:
        start = at % len(text)
        with suppress(InputError):
            state = read(text[:start] + junk + text[start + cut :])
            assert GAME.restore(played.options, GAME.snapshot(state)) == state
