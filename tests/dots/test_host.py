"""A match through a Session, with no engine."""

import pytest

from py_scripts.core.events import Hinted, Opened, Role
from py_scripts.core.library import ORDINARY, Library
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.core.seat import Seat
from py_scripts.core.session import Session
from py_scripts.core.store import Store
from py_scripts.dots.ai.coach import advise
from py_scripts.dots.events import Climbed, Gave, Ran, Reviewed, Seated, Sitter
from py_scripts.dots.game import GAME
from py_scripts.dots.host import HOST, REVIEW, STRENGTH
from py_scripts.dots.view.lessons import LESSONS

DOUBLE_DEAL = LESSONS[2].position


class Match:
    def __init__(self, played, library=None, host=HOST, role=Role.PLAY):
        seat = Seat(library, GAME, ORDINARY) if library else None
        self.session, self.events = Session(host, role, seat, clock=lambda: 0), []
        self.session.events.listen(self.events.append)
        self.session.open(seat.take(played) if seat else played)
        self.round = played
        self.wait()

    def wait(self):
        finish(self.session.work())
        while self.session.wake_in is not None:
            self.session.wake()
            finish(self.session.work())

    def play(self, *lines):
        for line in lines:
            self.session.play(line)
            self.wait()

    def play_out(self, choose):
        while not self.round.is_over:
            self.play(choose(self.session.board))

    def heard(self, *kinds):
        return [event for event in self.events if isinstance(event, kinds)]


def greedily(board):
    closes = board.grid.closed_by
    return max(board.grid.free(board.drawn), key=lambda line: len(closes(board.drawn, line)))


def well(board):
    return finish(advise(board)).line


@pytest.fixture
def library(tmp_path):
    return Library(Store(tmp_path, pytest.fail))


@pytest.mark.parametrize(
    ("options", "names"),
    [("ladder=5", ["You", "Kit"]), ("players=2", ["Blue", "Red"]), ("journey=3", ["You", "Sage"])],
)
def test_the_players_are_seated_before_the_round_opens(options, names):
    seated, opened = Match(Round.new(GAME, options)).heard(Seated, Opened)
    assert ([it.name for it in seated.sitters], type(opened)) == (names, Opened)


def test_the_rival_starts_when_it_is_first_and_its_line_cannot_be_undone():
    match = Match(Round.new(GAME, "level=easy first=1"))
    assert (len(match.round.line), match.session.host.can_undo) == (1, False)
    match.play(greedily(match.session.board))
    match.session.undo()
    assert (len(match.round.line), match.session.is_waiting) == (1, True)


def test_in_an_exhibit_nobody_answers_and_undo_takes_one_line():
    match = Match(Round.new(GAME, "level=easy"), role=Role.EXHIBIT)
    match.play(0, 7)
    match.session.undo()
    assert match.round.line == ["0"]


def test_a_gift_and_each_box_of_a_run_are_announced():
    match = Match(Round.setup(GAME, "level=easy", "1 3 1111110000"))
    match.play(6)
    runs = [Ran(1, 1, False), Ran(1, 2, False), Ran(1, 3, True)]
    assert match.heard(Gave, Ran) == [Gave(0, 3, is_deal=False), *runs]


def test_a_double_deal_is_told_from_a_gift_and_a_run_counts_on_after_an_undo():
    match = Match(Round.setup(GAME, "level=hard", DOUBLE_DEAL))
    match.play(15)
    assert match.heard(Gave)[0] == Gave(0, 2, is_deal=True)
    for _ in range(3):
        match.play(greedily(match.session.board))
    match.session.undo()
    match.play(greedily(match.session.board))
    assert [ran.boxes for ran in match.heard(Ran) if ran.player == 0] == [1, 2, 3, 3]


def test_a_win_climbs_the_ladder_and_a_loss_does_not(library):
    won = Match(Round.new(GAME, "ladder=1 seed=1"), library)
    won.play_out(well)
    assert [bool(climbed.stars[0]) for climbed in won.heard(Climbed)] == [False, True]
    assert "ladder=2" in Seat(library, GAME, ORDINARY).options
    lost = Match(Round.new(GAME, "ladder=9"), library)
    lost.play_out(greedily)
    assert (lost.round.status, lost.session.host.next_options()) == ("lost", "")


@pytest.mark.parametrize(
    ("options", "strength"),
    [("rows=3 cols=3 first=1", 3), ("ladder=1 seed=1", 2), ("journey=1", 2)],
)
def test_only_a_match_against_adaptive_changes_its_strength(library, options, strength):
    match = Match(Round.new(GAME, options), library)
    match.play_out(well)
    assert (match.round.status, library.profile.preference(STRENGTH, 2)) == ("won", strength)


def test_in_a_puzzle_the_hint_has_a_reason_and_says_when_no_win_is_left():
    match = Match(Round.new(GAME, "journey=21"))
    while not match.round.is_over:
        match.session.hint()
        match.wait()
        match.play(greedily(match.session.board))
    advice = [hinted.advice for hinted in match.heard(Hinted)]
    assert [it.detail for it in advice[:3]] == ["take", "take", "give_two"]
    assert (advice[3].move, advice[3].is_help) == (None, True)


@pytest.mark.parametrize("level", [4, 21, 33])
def test_a_lost_puzzle_is_won_from_the_move_that_the_review_names(level):
    match = Match(Round.new(GAME, f"journey={level}"))
    match.play_out(greedily)
    match.session.request(REVIEW)
    match.wait()
    [reviewed] = match.heard(Reviewed)
    match.session.undo()
    assert match.session.board == reviewed.before
    match.play(reviewed.mistake.better)
    match.play_out(well)
    assert (match.round.status, match.round.details["stars"] < 3) == ("won", True)


def test_a_subclass_can_seat_the_player_second():
    class Second(HOST):
        def seating(self):
            return Seated((Sitter("Ada", is_here=False, is_typed=True), Sitter("You")), near=1)

    match = Match(Round.new(GAME, "players=2 level=easy"), host=Second)
    assert (match.session.board.turn, match.session.is_waiting) == (1, True)
    assert match.heard(Seated)[0].winning_side("lost") == 0
