from godot import JOY_BUTTON_START, KEY_ESCAPE, KEY_P, Engine, Input, Node, Vector2

from py_scripts.boa.pace import LONGEST_FRAME, RESUME_SECONDS
from py_scripts.boa.rules.board import place
from py_scripts.boa.view.menus import level_cards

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


def is_driving(player):
    return player.screen.wiring.pulse.is_processing()


def figures(player):
    return {chip.stat.label: chip.stat.value for chip in player.screen.hud.chips}


def heads(player):
    return [place(run.board.snake[0]) for run in player.round.history()]


async def reach(player, cell):
    await player.until(lambda: cell in heads(player), f"the head at {cell}")


async def going_right(player):
    view = await player.start("boa", "mode=arcade speed=1", FIELD)
    flick(player, "right")
    await reach(player, (5, 5))
    return view


async def test_chain_comes_first_is_explained_and_waits_for_a_swipe(player):
    await player.go_home()
    await player.press("boa")
    await player.until(lambda: player.dialog == "Chain")
    await player.press("Play")
    await player.wait(1)
    view = player.view
    assert (player.round.mode, player.round.line, player.dialog) == ("chain-2", [], None)
    assert [tool.name for tool in player.screen.tools()] == ["Pause", "Restart", "Hint"]
    assert not is_driving(player)
    flick(player, "left")
    await player.until(lambda: "thud" in player.heard)
    await player.settle()
    assert (player.round.line, player.round.state.lives) == (["left", "left"], 3)
    assert not is_driving(player)
    assert len(view.board.marks.arrows) == 1


async def test_two_turns_within_one_step_are_both_made(player):
    await going_right(player)
    flick(player, "up", "left")
    await reach(player, (4, 4))
    assert (heads(player)[2:5], player.round.state.lives) == ([(5, 5), (4, 5), (4, 4)], 3)


async def test_a_swipe_straight_back_is_ignored(player):
    await going_right(player)
    flick(player, "left")
    await reach(player, (5, 8))
    assert (set(player.round.line), player.round.state.lives) == ({"right"}, 3)


async def test_a_slow_frame_brings_one_step_at_most(player):
    await going_right(player)
    Engine.time_scale = 1000
    await player.frames(3)
    assert len(player.round.line) <= 3


async def test_it_pauses_when_away_and_resume_allows_a_moment(player):
    view = await going_right(player)
    player.notify(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
    await player.until(lambda: player.dialog == "Paused")
    steps = len(player.round.line)
    await player.wait(1)
    player.notify(Node.NOTIFICATION_APPLICATION_FOCUS_IN)
    await player.press("Resume")
    waited = 2 * LONGEST_FRAME  # the tap's own frames
    while len(player.round.line) == steps:
        await player.frames()
        waited += view.get_process_delta_time()
    assert waited > 0.9 * RESUME_SECONDS


async def test_p_escape_and_start_pause(player):
    await going_right(player)
    for push, button in (
        (player.key, KEY_P),
        (player.key, KEY_ESCAPE),
        (player.pad, JOY_BUTTON_START),
    ):
        await push(button)
        assert (player.dialog, is_driving(player)) == ("Paused", False)
        await player.press("Resume")


async def test_it_comes_back_from_a_relaunch_paused(player):
    await going_right(player)
    position = player.round.position
    await player.relaunch("boa")
    assert (player.round.position, player.dialog) == (position, "Paused")


async def test_after_a_crash_the_snake_waits_at_the_start(player):
    view = await player.start("boa", "mode=arcade", "..../...r | 1,1 1,2 0,2 0,1 0,0 1,0")
    flick(player, "up")
    await player.until(lambda: player.round.state.lives == 2)
    view.input.steer("left")
    await player.settle()
    assert (player.round.line, is_driving(player), player.felt) == (["up"], False, [200])


async def test_a_win_keeps_its_stars_and_goes_on_with_score_and_lives(player):
    view = await player.start("boa", "mode=arcade")
    assert player.caption.startswith("Here the snake keeps moving by itself.")
    for move in player.round.state.level.route:
        player.session.make(move)
    await player.until(lambda: player.dialog == "Level clear!")
    assert view.scoreboard.verdict().mood == "won"
    await player.press("Next")
    assert [stat.value for stat in view.scoreboard.stats()] == ["30", "30", "2", "3"]
    assert level_cards(player.round.options, player.storage.library.profile.progress)[0].stars == 3
    for _ in range(3):
        player.session.make("retry")
    await player.until(lambda: player.dialog == "Game over")
    await player.press("Continue")
    assert [stat.value for stat in view.scoreboard.stats()] == ["0", "0", "2", "3"]


async def test_turning_the_phone_pauses(player):
    await going_right(player)
    await player.resize(844, 390)
    assert (player.dialog, is_driving(player)) == ("Paused", False)


async def test_best_never_falls_when_lives_take_the_score_back(player):
    await player.start("boa", "mode=arcade")
    for move in player.round.state.level.route:
        if not player.round.score:
            await player.move(move)
            await player.until(lambda: not is_driving(player) or player.round.score)
    player.session.set_paused(True)
    shown = figures(player)["Best"]
    for _ in range(3):
        player.session.make("retry")
        assert figures(player)["Best"] == shown != "0"
    await player.until(lambda: player.dialog == "Game over")
    assert (player.round.score, player.view.scoreboard.ending.is_new_best) == (0, False)


async def test_a_chain_rises_in_pitch_shows_its_links_and_ends_at_a_wall(player):
    view = await player.start("boa", "mode=arcade scoring=chain", "..rrr./r..... | 0,1 0,0")
    flick(player, "right")
    await player.until(lambda: player.caption == "Chain x3")
    assert view.board.light["heat"] > 0
    await player.until(lambda: "fizzle" in player.heard)
    links = [pitch for it, pitch in zip(player.heard, player.pitches, strict=True) if it == "link"]
    assert (player.round.score, view.board.light["heat"]) == (60, 0)
    assert links[0] < links[1]


async def test_a_hint_in_chain_draws_a_route_and_keeps_the_best_apart(player):
    await player.start("boa", "mode=arcade scoring=chain level=5")
    await player.press("Hint")
    await player.until(lambda: player.caption == "Follow the arrows.")
    assert player.view.board.marks.arrows
    assert player.round.record_mode == "chain-2-from-5-helped"


async def test_choices_in_levels_are_kept_when_it_is_closed(player):
    await player.start("boa", "mode=puzzle")
    for button in ("Pause", "New", "Arcade", "Slow"):
        await player.press(button)
    await player.back()
    assert player.notice == "Your choices are kept for the next round."
    await player.press("Resume")
    await player.press("Restart")
    assert player.round.mode == "arcade-1"
