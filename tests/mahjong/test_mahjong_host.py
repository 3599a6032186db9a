import pytest

from py_scripts.core.events import Hinted, Role
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.core.session import Session
from py_scripts.mahjong.game import GAME
from py_scripts.mahjong.host import HOST, Ticked


class Sitting:
    """A session with a clock that the test moves."""

    def __init__(self, played):
        self.now, self.events = 0.0, []
        self.session = Session(HOST, Role.PLAY, clock=lambda: self.now)
        self.session.events.listen(self.events.append)
        self.session.open(played)

    def match_after(self, seconds):
        self.now += seconds
        played = self.session.round
        self.session.play(finish(played.game.hint(played.state)))

    def hint(self):
        self.session.hint()
        finish(self.session.work())
        return [it.advice for it in self.events if isinstance(it, Hinted)][-1]


def test_a_move_is_stamped_with_the_time_outside_pauses():
    sitting = Sitting(Round.new(GAME, "faces=suits"))
    sitting.match_after(2)
    sitting.session.set_paused(True)
    sitting.now += 60
    sitting.session.set_paused(False)
    sitting.match_after(1)
    assert [move.split("@")[1] for move in sitting.session.round.line] == ["2000", "3000"]


def test_the_clock_wakes_at_each_second_and_as_the_combo_ends():
    sitting = Sitting(Round.new(GAME))
    sitting.match_after(0.25)
    assert sitting.session.wake_in == 0.75
    sitting.now = 5.0
    assert sitting.session.wake_in == 0.251
    sitting.session.wake()
    assert sitting.events[-1] == Ticked(5000, is_alone=True)


@pytest.mark.parametrize(("seconds", "stars"), [(1, 3), (7, 2)])
def test_a_win_within_par_earns_a_star_and_stops_the_clock(seconds, stars):
    sitting = Sitting(Round.new(GAME, "faces=suits"))
    while not sitting.session.round.is_over:
        sitting.match_after(seconds)
    sitting.now += 30
    assert sitting.session.round.details["stars"] == stars
    assert (sitting.session.host.milliseconds, sitting.session.wake_in) == (15_000 * seconds, None)


def test_only_a_hint_with_a_match_is_paid_for():
    lost = Sitting(Round.setup(GAME, "", "0,0,0=1 0,0,1=1 4,0,0=5 8,0,0=5"))
    assert (lost.hint().detail, lost.session.board.helps) == ("lost", 0)
    dealt = Sitting(Round.new(GAME))
    assert dealt.hint() == dealt.hint()
    assert dealt.session.board.helps == 1


def test_a_puzzle_has_no_clock():
    sitting = Sitting(Round.new(GAME, "journey=4"))
    sitting.match_after(9)
    assert (sitting.session.wake_in, sitting.session.host.needs_attention) == (None, False)
    assert "@" not in sitting.session.round.line[0]


@pytest.mark.parametrize(("level", "after"), [(1, "level=2"), (100, "level=1")])
def test_the_next_level_follows(level, after):
    assert Sitting(Round.new(GAME, f"level={level}")).session.host.next_options() == after
