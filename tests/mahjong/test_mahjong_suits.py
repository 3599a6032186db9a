from collections import Counter
from statistics import mean, median

import pytest

from py_scripts.core.rng import Rng, seed_from
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.core.text import InputError
from py_scripts.games import load_round
from py_scripts.mahjong.game import GAME
from py_scripts.mahjong.rules.layouts import HARDEST, all_layouts
from py_scripts.mahjong.rules.moves import Shuffle
from tools.bench.mahjong_players import at_random, clears, highest
from tools.mahjong_grade import dealt


def in_suits(position):
    return Round.setup(GAME, "faces=suits", position)


def by_hints(board):
    while hint := finish(GAME.hint(board)):
        board, _ = board.play(hint)
    return board.status


@pytest.fixture(scope="module")
def deals():
    return [dealt(level, level, "suits") for level in range(1, 101)]


def test_number_and_suit_must_both_agree():
    played = in_suits("0,0,0=7b 4,0,0=7A 8,0,0=7b 12,0,0=7a")
    assert played.position == "0,0,0=7b 4,0,0=7a 8,0,0=7b 12,0,0=7a"
    with pytest.raises(InputError, match="the faces differ: 7b at 0,0,0 and 7a at 4,0,0"):
        played.play_text("match 0,0,0 4,0,0")
    played.play_text("match 0,0,0 8,0,0")
    assert load_round(str(played.save())).position == "4,0,0=7a 12,0,0=7a"


@pytest.mark.parametrize("face", ["7", "b", "0a", "7e", "10a", "7bb", ""])
def test_a_bad_face_in_suits_is_named(face):
    with pytest.raises(InputError, match=f"such as 7b, not '{face}'"):
        in_suits(f"0,0,0={face}")


def test_plain_numbers_stay_the_default_and_take_no_suit():
    plain, suited = Round.new(GAME, "level=7"), Round.new(GAME, "level=7 faces=suits")
    assert (str(plain.options), plain.mode, suited.mode) == ("level=7 seed=0", "level-7", "suits-7")
    with pytest.raises(InputError, match="a face must be a whole number from 1 to 9"):
        Round.setup(GAME, "", "0,0,0=7b")


def test_few_pairs_are_open_and_at_most_four_stones_are_alike(deals):
    assert median(len(board.matches) for board in deals) <= 10
    assert {count for board in deals for count in Counter(board.faces).values()} == {2, 4}


def test_hints_win_every_level_from_its_deal_and_after_a_shuffle(deals):
    for level, board in enumerate(deals, 1):
        assert by_hints(board) == "won", level
        rng = Rng(level)
        while 2 * board.present.bit_count() > board.size and board.matches:
            board, _ = board.play(rng.choice(board.matches))
        shuffled, _ = board.play(Shuffle())
        assert sorted(shuffled.faces) == sorted(board.faces)
        assert by_hints(shuffled) == "won", level


def test_a_hint_is_found_off_the_dealt_line(deals):
    for board in deals[::7]:
        assert by_hints(in_suits(str(board)).state) == "won"


def test_a_habit_loses_the_hardest_levels_and_the_first_are_gentle():
    def rate(levels, taste):
        boards = (dealt(level, seed, "suits") for level in levels for seed in range(5))
        return mean(clears(board.deal, taste, Rng(board.rng)) for board in boards)

    assert rate([it.level for it in all_layouts() if it.difficulty == HARDEST], highest) <= 0.5
    assert rate(range(1, 5), at_random) >= 0.85


def test_the_deals_are_frozen(deals):
    assert seed_from(" ".join(map(str, deals[::9]))) == 16433572758819337121
