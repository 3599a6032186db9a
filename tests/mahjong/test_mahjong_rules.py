import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.core.text import InputError
from py_scripts.games import load_round
from py_scripts.mahjong.game import GAME
from py_scripts.mahjong.rules.moves import Charged, Hint, Matched, Shuffle, Stuck, Won
from py_scripts.mahjong.rules.table import Place

QUICK = settings(max_examples=200, deadline=None, derandomize=True, database=None)


def setup(position):
    return Round.setup(GAME, "", position)


def row(faces):
    return setup(" ".join(f"{2 * x},0,0={face}" for x, face in enumerate(faces.split())))


def loose(pairs=8):
    """Pair N lies in row N, and all are free."""
    return setup(" ".join(f"{x},{2 * n},0={n + 1}" for n in range(pairs) for x in (0, 4)))


def take(played, pair, stamp=""):
    return played.play_text(f"match 0,{2 * pair},0 4,{2 * pair},0 {stamp}")


def moves(played):
    return [str(move) for move in GAME.moves(played.state)]


@pytest.mark.parametrize(
    ("others", "obstacle"),
    [
        ("0,2,0=1 9,9,0=2 12,9,0=2", None),
        ("0,2,0=1 4,2,0=2 12,9,0=2", "hemmed in"),
        ("0,1,0=1 4,3,0=2 12,9,0=2", "hemmed in"),
        ("0,0,0=1 4,4,0=2 12,9,0=2", None),
        ("0,2,0=1 5,2,0=2 12,9,0=2", None),
        ("2,0,0=1 2,4,0=2 0,2,0=2", None),
        ("3,3,1=1 9,9,0=2 12,9,0=2", "covered"),
        ("4,2,0=1 4,2,1=2 3,2,2=2", "covered"),
        ("4,2,0=1 4,2,1=2 12,9,0=2", None),
    ],
)
def test_a_stone_is_free_with_nothing_over_it_and_a_side_open(others, obstacle):
    board = setup(f"2,2,0=1 {others}").state
    assert board.obstacle(Place(2, 2, 0)) == obstacle
    assert (Place(2, 2, 0) in board.free) == (obstacle is None)
    assert bool(board.blockers(Place(2, 2, 0))) == (obstacle is not None)


def test_a_match_tells_what_it_freed_and_the_last_one_wins():
    played = row("1 2 2 1")
    assert moves(played) == ["match 0,0,0 6,0,0", "shuffle", "hint"]
    inner = Place(2, 0, 0), Place(4, 0, 0)
    assert played.play_text("match 6,0,0 0,0,0") == [
        Matched(Place(6, 0, 0), Place(0, 0, 0), 1, 10, 1, inner)
    ]
    assert played.play_text("match 2,0,0 4,0,0 @12000")[-1] == Won(bonus=20, stars=3)
    assert (played.status, played.position, played.score, moves(played)) == ("won", "", 40, [])
    assert GAME.details(played.state) == {"combo": 1, "time_ms": 12000, "stars": 3}
    played.undo()
    assert (played.status, played.score) == ("playing", 10)


def test_being_stuck_is_told_at_once():
    assert row("3 1 2 1 2 3").play_text("match 0,0,0 10,0,0")[-1] == Stuck(4)


def test_the_combo_grows_to_five_within_five_seconds():
    played = loose()
    times = [9000, 14000, 14000, 3, 15000, 16000, 21001]
    points = [take(played, n, f"@{time}")[0].points for n, time in enumerate(times)]
    assert points == [10, 20, 30, 40, 50, 50, 10]


def test_no_time_passes_without_a_later_stamp():
    played = loose()
    for pair, stamp in enumerate(["@700", "", "@20"]):
        take(played, pair, stamp)
    assert GAME.details(played.state) == {"combo": 3, "time_ms": 700}


def test_help_costs_points_down_to_zero():
    played = loose()
    for pair in range(3):
        take(played, pair)
    assert played.play(Hint()) == [Charged(20)]
    assert played.play(Shuffle())[-1] == Charged(40)
    assert played.score == 0


def test_undo_keeps_the_clock_and_the_penalties_and_ends_the_combo():
    played = loose()
    for pair in range(5):
        take(played, pair)
    before = played.position
    played.play_text("shuffle @100")
    played.undo()
    assert (played.position, played.score) == (before, 100)
    played.play_text("hint @900")
    played = load_round(str(played.save()))
    played.undo()
    assert (played.score, len(played.state.stones)) == (30, 8)
    assert GAME.details(played.state) == {"combo": 0, "time_ms": 900}
    assert take(played, 4)[0].points == 10
    assert Round.replay(GAME, played.save()).state == played.state


@pytest.mark.parametrize(
    ("hinted", "time", "stars"), [(0, 6000, 3), (0, 6001, 2), (1, 0, 2), (1, 6001, 1)]
)
def test_stars_are_for_speed_and_for_needing_no_help(hinted, time, stars):
    played = loose(1)
    if hinted:
        played.play(Hint())
    assert take(played, 0, f"@{time}")[-1].stars == stars


def test_a_stuck_row_is_shuffled_in_place():
    played = row("1 2 1 2")
    assert (played.status, moves(played)) == ("stuck", ["shuffle"])
    assert played.play(Shuffle())[0].moved == ()
    assert played.position in (row("1 2 2 1").position, row("2 1 1 2").position)


def test_a_shuffle_parts_the_last_two_stones_and_the_next_changes_nothing():
    played = setup("9999,9999,0=7 9999,9999,1=7")
    assert played.play(Shuffle())[0].moved == ((Place(9999, 9999, 1), Place(9999, 9997, 0)),)
    assert moves(played) == ["match 9999,9999,0 9999,9997,0", "hint"]
    parted = played.state
    assert played.play(Shuffle()) == []
    assert (played.state, played.log) == (parted, ["shuffle"])


def test_stones_without_a_partner_are_played_until_stuck():
    played = row("1 2 1")
    assert finish(GAME.hint(played.state)) is None
    played.play_text("match 0,0,0 4,0,0")
    played = load_round(str(played.save()))
    played.play(Shuffle())
    assert (played.position, played.score) == ("2,0,0=2", 10)
    assert (played.status, moves(played)) == ("stuck", ["shuffle"])


@QUICK
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(1, 4)), min_size=1, max_size=9))
def test_a_shuffle_frees_a_pair_whenever_two_faces_are_alike(stones):
    stacks, faces = [x for x, _ in stones], [face for _, face in stones]
    played = setup(
        " ".join(f"{2 * x},0,{stacks[:n].count(x)}={face}" for n, (x, face) in enumerate(stones))
    )
    played.play(Shuffle())
    assert sorted(played.state.faces) == sorted(faces)
    assert played.status == ("playing" if len(set(faces)) < len(faces) else "stuck")
    assert load_round(str(played.save())).state == played.state


@pytest.mark.parametrize("move", ["hint @700", "hint @ 700", "hint@700"])
def test_spaces_around_the_time_do_not_matter(move):
    assert GAME.parse_move(move) == Hint(700)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("", "from 1 to 288 stones"),
        ("0,0,0=1 " * 289, "from 1 to 288 stones"),
        ("0,0,0=1 0,0,0=1", "overlap"),
        ("0,0,0=1 1,1,0=1", "overlap"),
        ("0,0,0=1 2,0,1=1", "2,0,1 floats"),
        ("0,0,0=1 0,0,2=1", "0,0,2 floats"),
        ("0,0,0=0 4,0,0=0", "a face must be"),
        ("-2,0,0=1 4,0,0=1", "X must be"),
        (f"0,{10**30},0=1 4,0,0=1", "Y must be"),
        ("0,0=1 4,0,0=1", "expected a place"),
        ("0,0,0", "expected a stone"),
    ],
    ids=lambda text: text[:24],
)
def test_an_impossible_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(InputError, match=cause):
        setup(position)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("match 0,0,0 0,0,0", "itself"),
        ("match 0,0,0 4,0,0", "hemmed in"),
        ("match 0,0,0 6,0,0", "faces differ"),
        ("match 0,0,0 8,0,0", "no stone at 8,0,0"),
        ("hint", "no free pair"),
        ("shuffle @-1", "play time"),
        ("shuffle @1.5", "play time"),
        ("shuffle 1", "expected match"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(move, cause):
    with pytest.raises(InputError, match=cause):
        row("1 2 1 2").play_text(move)


@QUICK
@given(st.integers(0, 700), st.integers(0, 3), st.text("0123456789 ,=|@-²x", max_size=3))
def test_damaged_text_raises_only_input_errors(at, cut, junk):
    played = Round.new(GAME, "seed=1")
    played.play(played.state.matches[0])
    readers = {
        played.position: lambda text: GAME.setup(played.options, text),
        GAME.snapshot(played.state): lambda text: GAME.restore(played.options, text),
        f"{played.state.matches[0]} @5": lambda t: GAME.play(played.state, GAME.parse_move(t))[0],
    }
    for text, read in readers.items():
        start = at % len(text)
        try:
            board = read(text[:start] + junk + text[start + cut :])
        except InputError:
            continue
        for move in GAME.moves(board)[-3:]:
            after, _ = GAME.play(board, move)
            assert GAME.restore(played.options, GAME.snapshot(after)) == after
