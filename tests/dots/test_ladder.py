import pytest

from py_scripts.cli import Terminal
from py_scripts.core.progress import FINISHED, WON, Progress, Record
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.dots.ai.adaptive import strength_of
from py_scripts.dots.ai.coach import advise
from py_scripts.dots.game import GAME
from py_scripts.dots.rivals import ladder_stars, next_rung, rival_of
from py_scripts.dots.rules.ladder import RUNGS, stars_for

NUMBERS = range(1, len(RUNGS) + 1)


def won_by_the_coach(options):
    played = Round.new(GAME, options)
    while not played.is_over:
        board = played.state
        played.play(finish(GAME.hint(board)) if board.turn else finish(advise(board)).line)
    return played


def test_a_rung_fixes_the_board_and_the_rival_whatever_else_is_asked():
    played = Round.new(GAME, "ladder=9 rows=8 cols=2 level=easy players=2 first=0")
    assert (played.mode, played.position) == ("ladder-9", "3 3 " + "0" * 24)
    assert played.state.is_computers_turn
    assert strength_of(played.state.options) == 10
    assert Round.load(GAME, played.save()).state == played.state


def test_off_the_ladder_a_round_reads_as_it_did():
    assert str(Round.new(GAME, "ladder=0").options) == str(Round.new(GAME).options)
    assert "ladder" not in str(Round.new(GAME).options)
    assert "ladder must be" in Terminal().answer("new dots ladder=11")["error"]


def test_the_rivals_grow_stronger_and_no_rung_can_be_drawn():
    options = [Round.new(GAME, f"ladder={number}").options for number in NUMBERS]
    assert len({rival_of(each).face for each in options}) == len(RUNGS)
    assert [strength_of(each.in_force) for each in options] == sorted(r.strength for r in RUNGS)
    assert all(rung.rows * rung.cols % 2 for rung in RUNGS)


@pytest.mark.parametrize(
    ("options", "name"),
    [("level=easy", "Pip"), ("level=medium", "Kit"), ("", "Echo"), ("journey=1", "Sage")],
)
def test_each_level_has_a_face(options, name):
    assert rival_of(Round.new(GAME, options).options).name == name


def test_stars_follow_the_share_of_boxes():
    assert [stars_for(boxes, 25) for boxes in (12, 13, 14, 15, 16, 17)] == [0, 1, 1, 2, 2, 3]


def test_the_perfect_rival_of_rung_nine_can_be_beaten_for_three_stars():
    assert won_by_the_coach("ladder=9").details["stars"] == 3


def test_a_win_opens_the_next_rung_on_every_device_that_merges_the_records():
    here, there = Progress(), Progress()
    here.note_finish(won_by_the_coach("ladder=1"), "phone", 1)
    assert next_rung(ladder_stars(there.records_of("dots"))) == 1
    there.merge(Progress.from_json(here.to_json()))
    assert next_rung(ladder_stars(there.records_of("dots"))) == 2


@pytest.mark.parametrize(
    ("mode", "outcome", "rung"),
    [
        ("ladder-4", FINISHED, 1),
        ("ladder-4-helped", WON, 5),
        ("ladder-10", WON, 10),
        ("5x5-medium", WON, 7),
        ("4x4-easy", WON, 3),
        ("2x2-hard", WON, 1),
        ("8x8-adaptive", WON, 1),
        ("5x5-two-players", WON, 1),
    ],
)
def test_old_wins_count_for_what_they_prove(mode, outcome, rung):
    assert next_rung(ladder_stars({mode: Record(9, outcome)})) == rung


def test_only_a_clean_win_earns_more_than_one_star():
    assert ladder_stars({"ladder-2-helped": Record(12, WON, 3)})[1] == 1
    assert ladder_stars({"ladder-2": Record(12, WON, 3)})[1] == 3
