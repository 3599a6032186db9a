import pytest

from py_scripts.boa.game import GAME
from py_scripts.boa.rules.chain import CHAIN_STEPS, LONGEST_CHAIN
from py_scripts.core.round import Round
from py_scripts.core.search import finish

CHAIN = "mode=arcade scoring=chain"


def play(position, moves, options=CHAIN):
    return Round.setup(GAME, options, position).after(moves.split())


@pytest.mark.parametrize(("gap", "score"), [(CHAIN_STEPS - 1, 10 + 2 * 25), (CHAIN_STEPS, 35)])
def test_a_meal_soon_after_another_counts_double(gap, score):
    assert play(f"..r{'.' * gap}m | 0,1 0,0", "right " * (gap + 2)).score == score


def test_a_bite_is_a_link_and_the_multiplier_has_a_top():
    assert play(".r.r/.... | 0,2 1,2 1,1 1,0", "left down").score == 10 + 2 * 100
    played = play(f"..{'r' * 11} | 0,1 0,0", "right " * 11)
    assert played.score == 10 * (sum(range(LONGEST_CHAIN + 1)) + 2 * LONGEST_CHAIN)


def test_a_wall_or_a_lost_life_ends_the_chain():
    assert play("..rr | 0,1 0,0", "right up right").score == 20
    assert play("..rr | 0,1 0,0", "right retry right").score == 10


def test_a_chain_survives_a_save_and_a_replay():
    played = play("..r.r.r | 0,1 0,0", "right up right right right")
    assert GAME.restore(played.options, GAME.snapshot(played.state)).chain == (1, CHAIN_STEPS - 1)
    assert Round.replay(GAME, played.save()).details == played.details


def test_chain_has_records_of_its_own_and_changes_no_other_mode():
    played = Round.new(GAME, CHAIN)
    played.note_hint()
    assert (played.mode, played.record_mode) == ("chain-2", "chain-2-helped")
    assert "scoring" not in str(Round.new(GAME, "mode=arcade").options)
    assert play("..rr | 0,1 0,0", "right right", "scoring=chain").score == 20


def test_hints_go_for_points_and_win():
    by_par = Round.new(GAME, f"{CHAIN} level=12")
    by_par.after(by_par.state.level.route)
    by_hints = Round.new(GAME, f"{CHAIN} level=12")
    while by_hints.status == "playing":
        by_hints.play(finish(GAME.hint(by_hints.state)))
    assert (by_hints.status, by_hints.score > by_par.score) == ("won", True)
