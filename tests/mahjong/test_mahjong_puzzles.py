from datetime import date, timedelta

import pytest

from py_scripts.core.goals import parse_goals
from py_scripts.core.levels import Level, journey_text
from py_scripts.core.rng import Rng, seed_from
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.core.text import InputError
from py_scripts.mahjong.game import GAME
from py_scripts.mahjong.rules.moves import Stuck
from py_scripts.mahjong.rules.puzzle_board import Burnt, Unlocked
from py_scripts.mahjong.rules.puzzle_text import parse_rows, rows_of
from py_scripts.mahjong.rules.small_tables import is_in_sight
from py_scripts.mahjong.rules.table import Place
from tools.levels.mahjong_judge import judge

PUZZLES = GAME.puzzles()
WEEK = [str(date(2027, 1, 4) + timedelta(days)) for days in range(7)]


def begin(*rows, goal="stones 0", limit=0):
    drawn = tuple(f"0,{2 * y},0 {row}" for y, row in enumerate(rows))
    return PUZZLES.begin(Level(drawn, parse_goals(goal), 1, limit))


def match(state, first, second):
    """Each stone is its row and its column."""
    places = (f"{2 * column},{2 * row},0" for row, column in (first, second))
    return PUZZLES.play(state, PUZZLES.parse_move("match {} {}".format(*places)))


def test_gold_wins_with_stones_left_and_scores_more():
    state, _ = match(begin("1a 2b+gold 1a", "2b 3c 3c", goal="gold 1"), (0, 0), (0, 2))
    assert (PUZZLES.status(state), PUZZLES.score(state)) == ("playing", 10)
    state, _ = match(state, (0, 1), (1, 0))
    assert (PUZZLES.status(state), PUZZLES.score(state)) == ("won", 40)


def test_a_level_is_lost_once_more_gold_is_missing_than_its_matches_can_take():
    state = begin("1a 1a", "2b+gold 2b+gold", "3c+gold 3c", goal="gold 3", limit=2)
    assert PUZZLES.status(match(state, (0, 0), (0, 1))[0]) == "lost"


def test_a_lock_opens_when_the_last_key_is_gone():
    state = begin("1a+lock 1a", "2b+key 2b", "3c+key 3c")
    state, events = match(state, (1, 0), (1, 1))
    assert len(events) == 1
    assert state.board.blockers(Place(0, 0, 0)) == [Place(0, 4, 0)]
    with pytest.raises(InputError, match="0,0,0 is not free: it is locked"):
        match(state, (0, 0), (0, 1))
    state, (matched, unlocked) = match(state, (2, 0), (2, 1))
    assert (matched.freed, unlocked) == ((Place(0, 0, 0),), Unlocked((Place(0, 0, 0),)))
    assert PUZZLES.position(state) == "0,0,0=1a 2,0,0=1a"


def test_a_wild_stone_matches_any_other_but_only_once():
    state = begin("wild 1a", "2b 2b")
    assert len(PUZZLES.moves(state)) == 4
    with pytest.raises(InputError, match="the faces differ: 1a at 2,0,0 and 2b at 0,2,0"):
        match(state, (0, 1), (1, 0))
    state, events = match(state, (0, 0), (1, 0))
    assert (PUZZLES.status(state), events[-1]) == ("lost", Stuck(2))


def test_an_ember_counts_down_and_may_go_on_its_last_match():
    state, _ = match(begin("1a+ember2 1a", "2b 2b", "3c 3c"), (1, 0), (1, 1))
    assert PUZZLES.position(state).startswith("0,0,0=1a+ember1 ")
    assert PUZZLES.status(match(state, (0, 0), (0, 1))[0]) == "playing"
    state, events = match(state, (2, 0), (2, 1))
    assert (PUZZLES.status(state), events[-1]) == ("lost", Burnt((Place(0, 0, 0),)))


def test_a_puzzle_has_no_clock_and_no_shuffle():
    played = Round.new(GAME, "journey=1")
    for move in ("shuffle", "hint"):
        with pytest.raises(InputError, match=f"only move is match, not {move}"):
            played.play_text(move)
    played.play_text(f"{played.state.level.route[0]} @9000")
    assert played.log == [played.state.level.route[0]]
    assert "time_ms" not in played.details


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1a 1a", "expected a place X,Y,Z, not '1a'"),
        ("0,0,0 1a 1", "such as 7b, not '1'"),
        ("0,0,0 1a 1a+ice", "unknown mark 'ice'"),
        ("0,0,0 1a 1a+ember0", "an ember's count must be a whole number from 1 to 9"),
        ("0,0,0 1a 1a+lock", "a locked stone needs a key"),
        ("0,0,1 1a 1a", "floats"),
        ("0,0,0" + " 1a" * 49, "from 2 to 48 stones, not 49"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(row, cause):
    with pytest.raises(InputError, match=cause):
        parse_rows([row])


@pytest.fixture(scope="module")
def levels():
    return [*PUZZLES.journey, *(finish(PUZZLES.challenge(day)) for day in WEEK)]


def test_every_table_is_small_and_in_plain_sight(levels):
    for level in levels:
        board = parse_rows(level.rows)
        assert rows_of(board) == level.rows
        assert max(place.x for place in board.stones) <= 10
        assert is_in_sight(board.table.places), level.number
        badged = [place for place, mark in board.marks.items() if mark.kind != "gold"]
        assert not any(board.table.above[board.table.stone_at[place]] for place in badged)


def test_par_is_the_fewest_matches_and_every_level_can_be_lost(levels):
    for level in levels:
        verdict = judge(parse_rows(level.rows).setting, spare_moves=0)
        assert verdict.par == level.par, level.number
        assert verdict.luck < (0.99 if level.number else 0.05), level.number


def test_off_the_route_a_hint_is_given_exactly_when_a_win_is_left():
    for level in PUZZLES.journey[4::5]:
        state = PUZZLES.begin(level)
        state, _ = PUZZLES.play(state, Rng(level.number).choice(PUZZLES.moves(state)))
        can_win = finish(super(type(PUZZLES), PUZZLES).solve(state)) is not None
        while hint := finish(PUZZLES.hint(state)):
            state, _ = PUZZLES.play(state, hint)
        assert PUZZLES.is_won(state) == can_win, level.number


def test_the_journey_and_the_challenges_are_frozen(levels):
    assert seed_from(journey_text(levels)) == 4359167775853906211
