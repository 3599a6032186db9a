from godot import JOY_BUTTON_START, KEY_ESCAPE, KEY_P, Engine, Input, Node, Vector2

from py_scripts.app.screens.entrances import play_game
from py_scripts.boa.rules.board import place
from py_scripts.boa.view.pace import LONGEST_FRAME, RESUME_SECONDS

FIELD = "/".join(["r" + "." * 39] + ["." * 40] * 7) + " | 5,3 5,2 5,1 5,0"
WAYS = {"up": Vector2.UP, "down": Vector2.DOWN, "left": Vector2.LEFT, "right": Vector2.RIGHT}


def flick(player, *directions):
    """All within one frame, and without lifting the finger."""
    at = Vector2(195, 600)
    player.touch(at, True)
    for direction in directions:
        at += WAYS[direction] * 40
        player.slide(at)
        Input.flush_buffered_events()  # or the engine joins the drags into one
    player.touch(at, False)


def heads(view):
    return [place(run.board.snake[0]) for run in view.round.history()]


async def reach(player, cell):
    await player.until(lambda: cell in heads(player.view), f"the head at {cell}")


async def going_right(player):
    view = await player.start("boa", "mode=arcade speed=1", FIELD)
    flick(player, "right")
    await reach(player, (5, 5))
    return view


async def test_arcade_comes_first_and_waits_for_a_swipe(player):
    view = play_game(player.router, "boa").view
    await player.wait(1)
    assert (view.state.is_arcade, view.round.line, player.dialog) == (True, [], None)
    assert [tool.name for tool in player.screen.tools()] == ["Pause", "Restart"]
    assert not view.driver.is_processing()
    flick(player, "left")
    await player.until(lambda: "thud" in player.heard)
    await player.settle()
    assert (view.round.line, view.state.lives) == (["left", "left"], 3)
    assert not view.driver.is_processing()
    assert len(view.marks.arrows) == 1


async def test_two_turns_within_one_step_are_both_made(player):
    view = await going_right(player)
    flick(player, "up", "left")
    await reach(player, (4, 4))
    assert (heads(view)[2:5], view.state.lives) == ([(5, 5), (4, 5), (4, 4)], 3)


async def test_a_swipe_straight_back_is_ignored(player):
    view = await going_right(player)
    flick(player, "left")
    await reach(player, (5, 8))
    assert (set(view.round.line), view.state.lives) == ({"right"}, 3)


async def test_a_slow_frame_brings_one_step_at_most(player):
    view = await going_right(player)
    Engine.time_scale = 1000
    await player.frames(3)
    assert len(view.round.line) <= 3


async def test_it_pauses_when_away_and_resume_allows_a_moment(player):
    view = await going_right(player)
    player.notify(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
    await player.until(lambda: player.dialog == "Paused")
    steps = len(view.round.line)
    await player.wait(1)
    player.notify(Node.NOTIFICATION_APPLICATION_FOCUS_IN)
    await player.press("Resume")
    waited = 2 * LONGEST_FRAME  # the tap's own frames
    while len(view.round.line) == steps:
        await player.frames()
        waited += view.get_process_delta_time()
    assert waited > 0.9 * RESUME_SECONDS


async def test_p_escape_and_start_pause(player):
    view = await going_right(player)
    for push, button in (
        (player.key, KEY_P),
        (player.key, KEY_ESCAPE),
        (player.pad, JOY_BUTTON_START),
    ):
        await push(button)
        assert (player.dialog, view.driver.is_processing()) == ("Paused", False)
        await player.press("Resume")


async def test_it_comes_back_from_a_relaunch_paused(player):
    position = (await going_right(player)).round.position
    await player.relaunch("boa")
    assert (player.round.position, player.dialog) == (position, "Paused")


async def test_after_a_crash_the_snake_waits_at_the_start(player):
    view = await player.start("boa", "mode=arcade", "..../...r | 1,1 1,2 0,2 0,1 0,0 1,0")
    flick(player, "up")
    await player.until(lambda: view.state.lives == 2)
    view.steer("left")
    await player.settle()
    assert (view.round.line, view.driver.is_processing(), player.felt) == (["up"], False, [200])


async def test_a_win_keeps_its_stars_and_goes_on_with_score_and_lives(player):
    view = await player.start("boa", "mode=arcade")
    for move in view.state.level.route:
        view.play(move)
    await player.until(lambda: player.dialog == "Level clear!")
    await player.press("Next")
    assert [stat.value for stat in view.stats()] == ["30", "30", "2", "3"]
    assert view.sign.text == "Round the Block"
    assert view.level_cards(view.round.options)[0].stars == 3
    for _ in range(3):
        view.play("retry")
    await player.until(lambda: player.dialog == "Game over")
    await player.press("Continue")
    assert [stat.value for stat in view.stats()] == ["0", "0", "2", "3"]
