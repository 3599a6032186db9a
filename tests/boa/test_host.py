"""Boa in a Session, with no engine: corridors, undo, Arcade's clock and its records."""

import pytest

from py_scripts.boa.game import GAME
from py_scripts.boa.host import DAZED_SECONDS, BoaHost, Halted
from py_scripts.boa.rules.board import place
from py_scripts.core.events import Hinted, Role
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.core.session import Session

BEND = "....#/###.#/r...r | 0,1 0,0"


class Table:
    def __init__(self, played, role=Role.PLAY):
        self.now, self.events = 0.0, []
        self.session = Session(BoaHost, role, clock=lambda: self.now)
        self.session.events.listen(self.events.append)
        self.session.open(played)
        self.line = played.line

    def swipe(self, *moves):
        for move in moves:
            self.session.play(move)
        return place(self.session.board.board.snake[0])

    def wait(self, seconds):
        for _ in range(round(seconds * 50)):
            self.now += 1 / 50
            if self.session.wake_in is not None:
                self.session.wake()


def table(position, options="", role=Role.PLAY):
    return Table(Round.setup(GAME, options, position), role)


@pytest.mark.parametrize(
    ("position", "head"),
    [
        (BEND, (2, 3)),  # round a bend, to a choice
        ("...r..r | 0,1 0,0", (0, 3)),  # to a meal
        ("r#...../####### | 0,3 0,2", (0, 5)),  # not into the dead end
        ("....#/.##.#/....r | 0,1 0,0 1,0 2,0 2,1 2,2", (2, 3)),
    ],
)
def test_a_swipe_runs_to_the_next_choice_meal_or_danger(position, head):
    assert table(position).swipe("right") == head


def test_a_run_stops_before_a_bite_and_never_circles_for_ever():
    tail = " ".join(f"0,{col}" for col in range(8))
    assert table(f"........r/.#.######/...###### | 1,0 {tail}").swipe("down") == (1, 2)
    ring = table("...#r/.#.##/...## | 0,1 0,0")
    assert (ring.swipe("right"), len(ring.line)) == ((0, 1), 8)


def test_the_log_keeps_single_steps_and_one_undo_takes_back_a_swipe_after_a_reload_too():
    first = table(BEND)
    first.swipe("right", "left")
    assert first.session.round.log == ["right", "right", "down", "down", *["left"] * 2]
    again = Table(Round.load(GAME, first.session.round.save()))
    again.session.undo()
    assert again.line == ["right", "right", "down", "down"]
    again.session.undo()
    assert again.line == []


def test_the_terminal_and_replays_take_single_steps():
    assert table(BEND, role=Role.EXHIBIT).swipe("right") == (0, 2)


def test_following_hints_by_swipes_makes_par_in_every_level():
    for options in (f"{kind}={n}" for kind in ("level", "journey") for n in range(1, 61)):
        session = Table(Round.new(GAME, options)).session
        while not session.round.is_over:
            session.play(finish(session.host.advise()).move)
        assert session.round.details["stars"] == 3, options


def test_arcade_waits_then_steps_by_the_clock_and_halts_at_a_wall():
    arcade = table("......../r....... | 0,1 0,0", "mode=arcade speed=1")
    arcade.wait(2)
    assert (arcade.line, arcade.session.host.needs_attention) == ([], False)
    arcade.swipe("right")
    arcade.wait(0.8)
    assert (len(arcade.line), arcade.session.host.needs_attention) == (3, True)
    arcade.session.set_paused(True)
    arcade.wait(5)
    arcade.session.set_paused(False)
    arcade.wait(0.9)
    assert (len(arcade.line), arcade.session.host.can_undo) == (3, False)
    arcade.wait(2)
    assert (len(arcade.line), arcade.session.wake_in, arcade.events[-1]) == (6, None, Halted())


def test_a_swipe_just_after_a_crash_starts_nothing():
    arcade = table("..../...r | 1,1 1,2 0,2 0,1 0,0 1,0", "mode=arcade")
    for move in ("up", "left"):
        arcade.swipe(move)
        arcade.wait(0.1)
    assert arcade.line == ["up"]
    arcade.wait(DAZED_SECONDS)
    arcade.swipe("left")
    arcade.wait(0.1)
    assert arcade.line == ["up", "left"]


def test_a_hint_that_proves_a_loss_counts_as_help():
    lost = table("r#.../##### | 0,3 0,2")
    lost.session.hint()
    finish(lost.session.work())
    [hinted] = [event for event in lost.events if isinstance(event, Hinted)]
    assert (hinted.advice.detail.verdict, lost.session.round.is_assisted) == ("impossible", True)


@pytest.mark.parametrize(("level", "changes"), [(1, "mode=puzzle level=2"), (60, "")])
def test_a_won_puzzle_leads_to_the_next_level_if_there_is_one(level, changes):
    played = Round.new(GAME, f"level={level}")
    assert Table(played.after(played.state.level.route)).session.host.next_options() == changes
