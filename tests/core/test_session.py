"""A Session: the path of a move, the rival, records and help."""

import pytest

from py_scripts.core.events import Ended, Moved, PassedBest, Role, SaveDue, Settled
from py_scripts.core.host import Host
from py_scripts.core.library import ORDINARY, finished_slot
from py_scripts.core.progress import WON, Record
from py_scripts.core.recording import Recording
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.core.session import Session
from py_scripts.core.text import InputError
from tests.core.seated import Sitting, library_in
from tests.sixth.py_scripts.noughts.game import GAME as NOUGHTS

DAY = "2027-01-04"


@pytest.fixture
def library(tmp_path):
    return library_in(tmp_path)


def test_a_move_is_published_then_saved_and_an_illegal_one_changes_nothing(library):
    sitting = Sitting(library, "merge", "seed=1")
    sitting.heard.clear()
    sitting.follow_hints(1)
    assert [type(event) for event in sitting.heard] == [Moved, SaveDue, Settled]
    assert library.open_round(sitting.round.game, ORDINARY).log == sitting.round.log
    with pytest.raises(InputError):
        sitting.session.make(sitting.round.game.parse_move("swap 0 0 3 3"))
    assert (len(sitting.heard), len(sitting.round.log)) == (3, 1)


class Rival(Host):
    is_rivals_turn = property(lambda self: len(self.table.round.line) % 2 == 1)
    rivals_delay = 0.5

    def rivals_move(self):
        return NOUGHTS.hint(self.table.board)


def test_the_rival_answers_after_its_delay_but_not_while_paused_or_in_a_replay():
    session, replay = Session(Rival, Role.PLAY, clock=lambda: 0.0), Session(Rival)
    for each in (session, replay):
        each.open(Round.new(NOUGHTS))
        each.play(4)
    assert (session.is_thinking, replay.is_thinking) == (True, False)
    session.play(8)  # out of turn
    session.set_paused(True)
    assert (session.is_thinking, session.wake_in) == (False, None)
    session.set_paused(False)
    finish(session.work())
    assert session.wake_in == 0.5
    session.wake()
    assert (session.board, session.is_waiting) == ("o...x....", True)


def test_a_best_that_was_shown_never_falls(library, tmp_path):
    sitting = Sitting(library, "tentrix", "seed=1")
    sitting.follow_hints(2)
    best = sitting.last(Settled).best
    sitting.session.undo()
    assert sitting.round.score < best == sitting.last(Settled).best
    assert library_in(tmp_path).profile.progress.record("tentrix", "fair").score == best


def test_passing_the_best_is_told_once(library):
    library.note_record("merge", "4x4-rising", Record(1))
    sitting = Sitting(library, "merge", "seed=1")
    sitting.follow_hints(3)
    assert sum(isinstance(event, PassedBest) for event in sitting.heard) == 1


@pytest.mark.parametrize("spawn, helped", [("climb", "4x4-climb-helped"), ("rising", None)])
def test_a_best_made_with_help_is_kept_apart_in_the_new_modes_alone(library, spawn, helped):
    sitting = Sitting(library, "merge", f"seed=1 spawn={spawn}")
    sitting.follow_hints(2)
    clean = sitting.round.score
    assert sitting.session.help_has_a_cost == bool(helped)
    sitting.ask_for_hint()
    sitting.follow_hints(2)
    sitting.session.put_away()
    scores = {mode: it.score for mode, it in library.profile.progress.records_of("merge").items()}
    own, score = f"4x4-{spawn}", sitting.round.score
    assert scores == ({own: clean, helped: score} if helped else {own: score})


def test_in_a_journey_undo_is_free_and_a_hint_costs_the_third_star(library):
    hinted, undone = (Sitting(library, "merge", slot=f"journey-{number}") for number in (8, 9))
    hinted.ask_for_hint()
    undone.follow_hints(1)
    undone.session.undo()
    for sitting, stars in ((hinted, 2), (undone, 3)):
        sitting.follow_hints()
        assert sitting.last(Ended).stars == stars
        assert library.profile.progress.record("merge", sitting.round.mode).stars == stars


def test_the_first_try_without_help_is_the_days_result(library):
    first = Sitting(library, "merge", slot=f"challenge-{DAY}")
    assert not first.round.is_practice
    first.follow_hints()
    assert library.profile.progress.record("merge", first.round.mode)[1:3] == (WON, 3)
    assert Sitting(library, "merge", slot=f"challenge-{DAY}").round.is_practice


@pytest.mark.parametrize("spoil", ["restart", "hint", "hint, then restart", "undo"])
def test_restart_and_help_make_a_challenge_practice_for_good(library, tmp_path, spoil):
    sitting = Sitting(library, "merge", slot=f"challenge-{DAY}")
    sitting.follow_hints(1)
    if "hint" in spoil:
        sitting.ask_for_hint()
    if spoil == "undo":
        sitting.session.undo()
    if "restart" in spoil:
        sitting.session.open(sitting.seat.again())
    later = Sitting(library_in(tmp_path), "merge", slot=f"challenge-{DAY}")
    assert later.round.is_practice
    later.follow_hints()
    assert later.round.status == "won"
    assert later.seat.library.profile.progress.record("merge", later.round.mode).stars == 0


def test_playing_on_from_a_replay_leaves_the_replay_as_it_was(library):
    sitting = Sitting(library, "dots", "rows=2 cols=2 players=2 seed=1")
    for line in range(12):
        sitting.session.make(line)
    original, branch = sitting.round, Recording(sitting.round).branch(2)
    sitting.session.open(sitting.seat.take(branch))
    sitting.follow_hints()
    kept = [library.open_round(it.game, finished_slot(it.key)).log for it in (original, branch)]
    assert kept == [original.log, branch.log] and original.log != branch.log
