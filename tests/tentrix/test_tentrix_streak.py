from statistics import mean

import pytest

from py_scripts.cli import Terminal
from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.core.save import checksum
from py_scripts.core.search import finish
from py_scripts.core.text import InputError
from py_scripts.games import load_round
from py_scripts.tentrix.game import GAME
from py_scripts.tentrix.rules.board import Board, Emptied, Streaked, StreakEnded
from py_scripts.tentrix.rules.dealer import leaning_tray
from py_scripts.tentrix.rules.streak import Streak
from tests.tentrix.test_tentrix_rules import drawn
from tests.tentrix.test_tentrix_search import can_place
from tools.bench.tentrix import by_habit, by_hints, crowded_board

OPEN_ROW = "#########."


def setup(tray, *rows):
    return Round.setup(GAME, "scoring=streak", f"{drawn(*rows)} | {tray}")


def test_three_singles_that_clear_and_empty_the_board_score_11_32_and_363():
    terminal = Terminal()
    reply = terminal.answer(f"setup tentrix scoring=streak : {drawn(*[OPEN_ROW] * 3)} | # # #")
    assert (reply["streak"], reply["streak_left"], reply["trays_left"]) == (0, 0, 49)
    replies = [terminal.answer(f"move {n} {n} 9") for n in range(3)]
    figures = [(reply["score"], reply["streak"], reply["streak_left"]) for reply in replies]
    assert figures == [(11, 1, 3), (32, 2, 3), (363, 3, 3)]
    assert terminal.answer("undo") == replies[1]


def test_classic_scoring_has_no_streak_no_bonus_and_no_new_replies():
    terminal = Terminal()
    terminal.answer(f"setup tentrix : {drawn(*[OPEN_ROW] * 3)} | # # #")
    replies = [terminal.answer(f"move {n} {n} 9") for n in range(3)]
    assert [reply["score"] for reply in replies] == [11, 22, 33]
    assert replies[-1].keys() == {"position", "score", "status", "moves"}
    assert "scoring" not in terminal.answer("save")["save"]


def test_several_lines_at_once_are_one_step_of_the_streak():
    played = setup("# #/# -", *[OPEN_ROW] * 3)
    played.play_text("0 0 9")
    _, cleared, *rest = played.play_text("1 1 9")
    assert (cleared.points, rest[:2]) == (60, [Streaked(2), Emptied(300)])
    assert played.score == 11 + 2 + 60 + 300


@pytest.mark.parametrize(("misses", "points"), [(0, 20), (2, 20), (3, 10)])
def test_the_third_piece_in_a_row_that_clears_nothing_ends_the_streak(misses, points):
    board = setup("# # #", OPEN_ROW, OPEN_ROW, "#").state
    singles, ended = board.tray, []
    board, _ = board.place(GAME.parse_move("0 0 9"))
    for col in range(misses):
        board, events = board._replace(tray=singles).place(GAME.parse_move(f"0 5 {col}"))
        ended += events[1:]
    assert board.streak == (Streak(1, 3 - misses) if misses < 3 else Streak(0, 0))
    assert ended == [StreakEnded(1)] * (misses == 3)
    assert board._replace(tray=singles).would_clear(GAME.parse_move("0 1 9")).points == points


def test_pieces_grow_with_the_score_and_every_tray_still_fits():
    def size(score):
        trays = [leaning_tray(0, Rng(seed), score) for seed in range(200)]
        return mean(len(shape.cells) for tray in trays for shape in tray)

    assert size(0) + 0.4 < size(200) < size(2000) - 0.4 < size(10_000) - 0.8
    trays = []
    for seed in range(150):
        blocks = crowded_board(Rng(seed))
        trays.append(leaning_tray(blocks, Rng(seed), 100 * seed))
        assert can_place(Board(False, 0, blocks, tray=tuple(trays[-1])))
    assert checksum(str(trays)) == "28649883"


def played_by(player, seed):
    played = Round.new(GAME, f"scoring=streak seed={seed}")
    while played.status == "playing":
        played.play(player(played.state, Rng(seed)))
        assert GAME.restore(played.options, GAME.snapshot(played.state)) == played.state
    return played


def test_hints_win_a_round_with_its_150th_piece_and_far_outscore_a_habit():
    played = played_by(by_hints, 1)
    assert (played.status, len(played.line), played.position[-5:]) == ("won", 150, "- - -")
    assert (GAME.moves(played.state), finish(GAME.hint(played.state))) == ([], None)
    assert load_round(str(played.save())).state == played.state
    assert played.score > 2 * mean(played_by(by_habit, seed).score for seed in range(4))
    played.undo()
    assert played.status == "playing"


def test_streak_hints_place_every_tray_that_the_dealer_gives():
    for seed in range(60):
        blocks = crowded_board(Rng(seed))
        tray = tuple(leaning_tray(blocks, Rng(seed), 5000))
        board = Board(True, 0, blocks, tray=tray, streak=Streak(5, 1), trays_left=0)
        for _ in range(3):
            board, _ = board.place(finish(GAME.hint(board)))
        assert board.status == "won"


def test_each_mode_has_a_name_and_only_streak_keeps_help_apart():
    for options, mode in [
        ("", "fair"),
        ("deal=classic", "classic"),
        ("scoring=streak", "streak"),
        ("scoring=streak deal=classic", "streak-classic"),
    ]:
        played = Round.new(GAME, options)
        assert (played.mode, GAME.keeps_help_apart(played.options)) == (mode, "streak" in mode)


@pytest.mark.parametrize("counts", ["7", "7,1,4,9", "7,1,3,51", "7,1,3,x"])
def test_a_checkpoint_with_an_impossible_streak_is_refused(counts):
    played = setup("# # #")
    with pytest.raises(InputError):
        GAME.restore(played.options, f"{played.position} - 0 {counts}")
