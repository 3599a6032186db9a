"""A phone freezes an app that it has put away. SIGSTOP does the same to this engine."""

import os
import subprocess
from datetime import timedelta
from time import monotonic

from godot import Engine, Node

from py_scripts.boa.pace import RESUME_SECONDS
from py_scripts.games import NAMES
from tests.app.engine_daily import MONDAY, on_day
from tests.app.engine_phones import FIRST_OPTIONS
from tests.boa.engine_arcade import going_right

FROZEN_SECONDS = 2
LEAVING = Node.NOTIFICATION_APPLICATION_FOCUS_OUT, Node.NOTIFICATION_APPLICATION_PAUSED
RETURNING = Node.NOTIFICATION_APPLICATION_RESUMED, Node.NOTIFICATION_APPLICATION_FOCUS_IN


def freeze(seconds=FROZEN_SECONDS):
    script = f"kill -STOP {os.getpid()}; sleep {seconds}; kill -CONT {os.getpid()}"
    subprocess.run(["sh", "-c", script], check=True)


async def suspend(player, seconds):
    """As on a phone, no frame comes between leaving and returning."""
    for what in LEAVING:
        player.notify(what)
    freeze(seconds)
    for what in RETURNING:
        player.notify(what)
    await player.frames(3)


async def test_every_game_goes_on_from_the_middle_of_a_moves_motion(player):
    for game in NAMES:
        await player.start(game, FIRST_OPTIONS.get(game, ""))
        await player.follow_hints(1)
        line = list(player.round.line)
        await suspend(player, 0.2)
        if player.dialog:
            await player.press("Resume")
        await player.settle()
        assert player.round.line == line, game
        await player.follow_hints(1)
        assert len(player.round.line) > len(line), game


async def test_a_rival_who_was_thinking_still_answers(player):
    await player.start("dots", "seed=1")
    await player.until(lambda: player.session.is_waiting)
    player.session.play(player.round.game.moves(player.round.state)[0])
    made = len(player.round.line)
    assert player.session.is_thinking
    await suspend(player, 0.2)
    await player.until(lambda: player.session.is_waiting, "the rival's answer")
    assert len(player.round.line) > made


async def test_the_clock_counts_no_time_away(player):
    await player.start("mahjong", "level=1 seed=4")
    host = player.session.host
    await player.until(lambda: host.needs_attention)
    left_at = host.milliseconds
    await suspend(player, 0.5)
    assert (player.dialog, host.milliseconds) == ("Paused", left_at)


async def test_the_clock_counts_no_time_away_even_in_a_rounds_first_second(player):
    Engine.time_scale = 0.1
    await player.start("mahjong", "level=1 seed=4")
    host = player.session.host
    left_at = host.milliseconds
    assert left_at < 1000
    player.notify(LEAVING[0])
    Engine.time_scale = 4
    await player.wait(1)
    assert (player.dialog, host.milliseconds) == ("Paused", left_at)


async def test_a_freeze_without_notice_costs_the_clock_one_frame(player, wall_clock):
    """As when a laptop's lid is closed."""
    await player.start("mahjong", "level=1 seed=4")
    Engine.time_scale = 1
    await player.frames(2)
    before = player.session.host.milliseconds
    freeze()
    await player.frames(3)
    longest_frame = (Engine.max_physics_steps_per_frame + 1) / Engine.physics_ticks_per_second
    assert (player.session.host.milliseconds - before) / 1000 <= 3 * longest_frame < FROZEN_SECONDS


async def test_the_snake_waits_for_the_player(player):
    await going_right(player)
    steps = len(player.round.line)
    await suspend(player, 0.5)
    await player.wait(2 * RESUME_SECONDS)
    assert (player.dialog, len(player.round.line)) == ("Paused", steps)
    await player.press("Resume")
    await player.until(lambda: len(player.round.line) > steps, "the snake to move")


async def test_music_does_not_hurry_through_the_bars_that_it_missed(player):
    await player.start("merge")
    music = player.feedback.music
    await music.bar_began
    bar_seconds = music._arranger.cues.bar_seconds
    freeze(2.2 * bar_seconds)
    await music.bar_began
    began = monotonic()
    await music.bar_began
    assert monotonic() - began > bar_seconds / 2


async def test_nothing_vibrates_while_away(player):
    await player.start("dots", "players=2")
    await player.move(0)
    assert len(player.felt) == 1
    player.notify(LEAVING[0])
    await player.move(1)
    assert len(player.round.line) == 2 and len(player.felt) == 1


async def test_the_daily_five_are_the_new_days_after_a_night_away(player):
    with on_day(MONDAY):
        await player.go_home()
        await player.press("daily")
    with on_day(MONDAY + timedelta(days=1)):
        await suspend(player, 0)
        assert player.screen.day == MONDAY + timedelta(days=1)
