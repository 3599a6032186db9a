import pytest

from py_scripts.boa.game import GAME
from py_scripts.boa.pace import STEPS_A_SECOND, Pace
from py_scripts.boa.rules.board import place
from py_scripts.boa.rules.events import Bumped
from py_scripts.boa.steering import Steering
from py_scripts.core.round import Round

FIELD = "/".join(["r........"] + ["........."] * 6) + " | 5,4 5,3 5,2 5,1"


class Driver:
    def __init__(self, played):
        self.played, self.steering, self.thuds = played, Steering(), 0

    def do(self, script):
        """A direction is a swipe, and a dot is a step falling due. Gives the head's cells."""
        visited = []
        for word in script.split():
            board = self.played.state.board
            if word != ".":
                self.steering.swipe(word, board)
            elif step := self.steering.next_step(board):
                events = self.played.play(step)
                self.steering.notice(events)
                if isinstance(events[0], Bumped):
                    self.thuds += 1
                else:
                    visited.append(place(self.played.state.board.snake[0]))
        return visited


def drive(position):
    return Driver(Round.setup(GAME, "mode=arcade", position))


def test_the_snake_waits_for_a_first_swipe_that_is_not_backwards():
    driver = drive(FIELD)
    assert driver.do(". . left . .") == []
    assert driver.steering.is_waiting
    assert driver.do("right . .") == [(5, 5), (5, 6)]


def test_two_turns_within_a_step_are_both_made_and_a_third_is_dropped():
    driver = drive(FIELD)
    assert driver.do("right . up left down . . .") == [(5, 5), (4, 5), (4, 4), (4, 3)]
    assert driver.played.state.lives == 3


def test_a_reverse_is_ignored_and_a_repeat_takes_no_place_in_the_queue():
    assert drive(FIELD).do("right . left . right right up .") == [(5, 5), (5, 6), (4, 6)]


@pytest.mark.parametrize(("top", "end"), [("r###.##", (0, 4)), ("r####.#", (1, 5))])
def test_a_turn_into_a_wall_is_held_for_two_more_cells(top, end):
    assert drive(f"{top}/....... | 1,1 1,0").do("right . up . . .")[-1] == end


def test_a_dropped_turn_is_not_made_later_and_leaves_no_reverse():
    assert drive("r####.#/....... | 1,1 1,0").do("right . up left . . . .")[-1] == (1, 6)


def test_the_other_way_replaces_a_held_turn():
    assert drive("r####/...../..... | 1,1 1,0").do("right . up . down .")[-1] == (2, 3)


def test_a_wall_stops_the_snake_with_one_thud_for_each_try():
    driver = drive("r../... | 1,1 1,0")
    assert (driver.do("right . . . ."), driver.thuds) == ([(1, 2)], 1)
    assert (driver.do("down . ."), driver.thuds, driver.steering.is_waiting) == ([], 2, True)
    assert driver.do("up .") == [(0, 2)]


def test_after_a_mushroom_the_snake_waits_for_a_swipe():
    driver = drive("r...u/..... | 0,3 0,2")
    assert driver.do("right down . . .") == [(0, 2)]
    assert driver.do("left .") == [(0, 1)]


def test_after_a_crash_the_snake_waits_for_a_swipe():
    driver = drive("r.../..../.... | 1,1 1,2 2,2 2,1 2,0 1,0")
    driver.do("down . . .")
    assert (driver.played.state.lives, driver.steering.is_waiting) == (2, True)


@pytest.mark.parametrize("level", range(1, 61))
def test_every_route_can_be_steered(level):
    driver = Driver(Round.new(GAME, f"mode=arcade level={level}"))
    driver.do(" . ".join(driver.played.state.level.route) + " .")
    assert driver.played.state.stars == 3


@pytest.mark.parametrize("speed", [1, 2, 3])
@pytest.mark.parametrize("rate", [30, 60, 120])
def test_the_speed_is_the_same_at_any_frame_rate(speed, rate):
    pace = Pace(speed)
    steps = sum(pace.advance(1 / rate) for _ in range(60 * rate + rate // 10))
    assert steps == 60 * STEPS_A_SECOND[speed]


def test_a_slow_frame_runs_one_step_at_most_and_leaves_no_debt():
    pace = Pace(3)
    assert [pace.advance(seconds) for seconds in (0.1, 5, 0.1, 0.05, 0.01)] == [0, 1, 0, 0, 1]


def test_a_swipe_starts_at_once_and_a_resume_after_a_moment():
    pace = Pace(3)
    pace.set_off()
    assert pace.advance(0.001) == 1
    pace.resume()
    assert [pace.advance(0.0625) for _ in range(16)] == [0] * 15 + [1]
