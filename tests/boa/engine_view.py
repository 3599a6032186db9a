from godot import (
    JOY_AXIS_LEFT_X,
    JOY_AXIS_LEFT_Y,
    JOY_BUTTON_DPAD_UP,
    KEY_A,
    KEY_D,
    KEY_DOWN,
    KEY_H,
    KEY_U,
    InputEventJoypadMotion,
    Vector2,
    Vector3,
)

from py_scripts.app import settings
from py_scripts.app.automation.hand import centre_of
from py_scripts.app.board.skin import skin_names
from py_scripts.app.screens.entrances import watch
from py_scripts.boa.about import mode_name
from py_scripts.boa.ai.hints import Guide
from py_scripts.boa.game import GAME
from py_scripts.boa.rules.board import place
from py_scripts.boa.view.face import Mood
from py_scripts.boa.view.marks import POINTS
from py_scripts.boa.view.menus import PAGES, level_cards
from py_scripts.boa.view.props import props_of, sunken
from py_scripts.core.round import Round

ROOM = "......./......./......./......./......r | 2,3 2,2 2,1"
COIL = "...../...../....r | 1,2 1,3 0,3 0,2 0,1 0,0 1,0"
DEAD_END = "r#.../##### | 0,3 0,2"


def models(view):
    return sorted(model for _, model in view.board.props.standing)


def assert_shows_the_round(player):
    shown, board = player.view.board, player.session.board.board
    assert shown.serpent.snake == board.snake
    assert (set(shown.props.standing), shown.props.sunk) == (set(props_of(board)), sunken(board))


def mood(player):
    return Mood(player.view.board.serpent.uniforms["mood"])


async def test_a_swipe_anywhere_is_one_step_while_the_finger_still_moves(player):
    view = await player.start("boa", "", ROOM)
    below = Vector2(195, view.camera.area.end.y - 10)
    player.touch(below, True)
    for offset in (Vector2(0, -30), Vector2(0, -90), Vector2(-40, -90)):
        player.slide(below + offset)
        await player.frames()
    await player.frames(2)
    assert player.round.line == ["up", "left"]
    player.touch(below + Vector2(-40, -90), False)
    chip = centre_of(player.screen.hud.chips[0])
    await player.stroke([chip, chip + Vector2(0, -30)])
    assert player.round.line == ["up", "left", "up"]
    assert_shows_the_round(player)


async def test_a_meal_munches_bursts_and_vibrates_and_a_wall_thuds_and_shakes(player):
    view = await player.start("boa", "", "..m.r | 0,1 0,0")
    await player.move("right")
    assert (player.heard, player.felt, models(view)) == (["munch"], [50], ["rabbit"])
    assert view.effects.confetti.shown
    await player.settle()
    view.input.steer("up")
    await player.until(lambda: view.camera.h_offset, "the shake")
    assert (player.heard[1:], player.felt, player.round.line) == (["thud"], [50], ["right"])


async def test_the_striped_tip_is_a_bonus_and_the_body_costs_a_life(player):
    view = await player.start("boa", "", COIL)
    assert view.board.serpent.uniforms["tip"] == 2
    for move in ("left", "up"):
        await player.move(move)
    assert (player.round.score, player.heard, player.felt) == (100, ["chomp"], [50])
    await player.start("boa", "", COIL)
    await player.move("up")
    await player.settle()
    assert (player.round.state.lives, player.heard[-1], player.felt[-1]) == (2, "ouch_1", 200)
    assert_shows_the_round(player)


async def test_gates_and_frogs_show_as_closed_and_say_why(player):
    view = await player.start("boa", "", "#G###/..kr./#f### | 1,1 1,0")
    assert models(view) == ["gate", "key", "padlock", "plinth", "rabbit", "sleeping frog"]
    await player.move("up")
    assert player.caption == "Gates open when no key is left."
    await player.move("down")
    assert player.caption == "A frog blocks the way until no rabbit is left."
    for _ in range(2):
        await player.move("right")
    assert models(view) == ["frog"]
    assert {"key", "gate"} < set(player.heard)


async def test_steps_during_a_mushrooms_turn_all_count(player):
    view = await player.start("boa", "", "r....u/r..... | 0,4 0,3")
    for direction in ("right", "left", "left"):
        view.input.steer(direction)
    assert player.round.line == ["right", "left", "left"]
    await player.settle()
    assert_shows_the_round(player)


async def test_keys_pad_and_stick_steer_and_keep_the_focus(player):
    view = await player.start("boa", "", ROOM)
    await player.key(KEY_DOWN, KEY_D)
    await player.pad(JOY_BUTTON_DPAD_UP)
    tilts = (JOY_AXIS_LEFT_Y, -0.7), (JOY_AXIS_LEFT_Y, -1), (JOY_AXIS_LEFT_Y, 0)
    for axis, value in (*tilts, (JOY_AXIS_LEFT_X, -1), (JOY_AXIS_LEFT_X, 0)):
        event = InputEventJoypadMotion()
        event.axis, event.axis_value = axis, value
        player.send(event)
        await player.frames(2)
    await player.key(KEY_A, KEY_U)
    assert player.round.line == ["down", "right", "up", "up", "left"]
    assert view.cursor.has_focus()


async def test_following_hints_wins_stars_and_leads_to_the_next_level(player):
    view = await player.start("boa", "level=1")
    assert "arrow keys" in player.caption  # the tests run on a desktop
    await player.key(KEY_H)
    await player.until(lambda: view.board.marks.arrows, "the hint")
    assert view.board.marks.arrows[0].at[::-2] == (5, 2)
    await player.follow_hints(14)
    await player.until(lambda: player.dialog == "Level clear!")
    assert [
        card.stars
        for card in level_cards(player.round.options, player.storage.library.profile.progress)[:2]
    ] == [3, 0]
    await player.press("Next")
    assert (player.round.state.number, player.round.state.is_arcade, player.dialog) == (
        2,
        False,
        None,
    )


async def test_the_hint_tells_no_route_from_none_found(player):
    view = await player.start("boa", "", DEAD_END)
    await player.press("Hint")
    await player.until(lambda: player.caption == "No route wins from here. Undo some steps.")
    view = await player.start("boa", "", "r.....r/......./r.....r | 1,3 1,2 1,1")
    guide, GAME.guide = GAME.guide, Guide(budget=1)
    try:
        await player.press("Hint")
        await player.until(lambda: player.caption == "No route was found, but there may be one.")
    finally:
        GAME.guide = guide
    assert not view.board.marks.arrows


async def test_trapped_offers_a_retry_until_the_game_is_over(player):
    await player.start("boa", "", DEAD_END)
    for lives in (2, 1, 0):
        await player.move("right")
        await player.until(lambda: player.dialog == "Trapped!")
        assert (mood(player), "Undo" in player.buttons()) == (Mood.DAZED, True)
        await player.press("Retry")
        assert player.round.state.lives == lives
    await player.until(lambda: player.dialog == "Game over")
    restart = player.overlay.dialogs[-1].main_button
    assert restart.text == "Restart"
    assert restart.size.y >= 48
    await player.press("Again")
    assert (player.round.state.lives, player.round.line) == (3, [])


async def test_the_level_map_starts_the_chosen_mode_and_level(player):
    await player.start("boa")
    for button in ("Pause", "New", "Arcade", "Fast", "21-40", "Level25"):
        await player.press(button)
    assert mode_name(player.round.mode) == "Arcade: Fast, from level 25"
    assert player.caption.startswith("Pagoda")


async def test_a_replay_of_arcade_takes_only_the_logged_steps(player):
    played = Round.new(GAME, "mode=arcade")
    for move in (*played.state.level.route, "next", "retry", "up"):
        played.play(move)
    watch(player.router, played)
    await player.until(lambda: player.screen.moment == len(played.log), "the replay's end")
    await player.settle()
    assert player.round.position == played.position
    assert_shows_the_round(player)


async def test_every_how_to_page_is_safe_and_scores(player):
    for page in PAGES:
        await player.start("boa", page.options, page.position)
        for move in page.moves:
            player.session.make(move)
        assert (player.round.line, player.round.state.lives) == (list(page.moves), 3)
        assert player.round.score


async def test_a_snake_of_one_segment_and_a_daily_round_can_be_played(player):
    view = await player.start("boa", "", ".u.r | 0,0")
    for move in ("right", "up", "left"):
        await player.move(move)
    await player.settle()
    assert_shows_the_round(player)
    view = await player.start("boa", "daily=2027-01-05")
    assert [stat.label for stat in view.scoreboard.stats()] == ["Score", "Best", "Lives"]
    player.round.after(player.round.state.level.route[:-1])
    player.session.show_again()
    await player.follow_hints(1)
    assert (view.scoreboard.verdict().stars, view.scoreboard.verdict().main) == (3, None)


async def test_reduced_motion_leaves_the_camera_still(player):
    player.storage.change(settings.REDUCED_MOTION, True)
    view = await player.start("boa", "", "..m.r | 0,1 0,0")
    await player.settle()
    for direction in ("right", "up"):
        view.input.steer(direction)
    assert player.is_settled()
    assert_shows_the_round(player)


async def test_points_rise_from_a_meal_only_where_a_score_is_shown(player):
    for options, is_scored in ("mode=puzzle level=1", True), ("journey=1", False):
        view = await player.start("boa", options)
        player.heard.clear()
        while "munch" not in player.heard:
            await player.follow_hints(1)
        marks = view.find_child("Marks", True, False).shown
        assert any(mark.data[0] == POINTS for mark in marks) == is_scored


async def test_the_widest_maze_fits_a_small_phone_and_is_drawn(player, screen):
    await player.resize(320, 568)
    view = await player.start("boa", "mode=arcade level=45")
    image = await screen.shot("boa-small")
    hud = player.screen.hud
    assert [chip.stat.label for chip in hud.chips] == ["Score", "Best", "Level", "Lives"]
    assert all(chip.get_global_rect().end.x <= 320 for chip in hud.chips)

    def color_at(row, col):
        pixel = view.camera.to_screen(Vector3(col, 0.42, row * view.board.pitch))
        assert hud.board_area.has_point(pixel)
        return image.get_pixel(int(pixel.x), int(pixel.y))

    board = player.round.state.board
    for wall in (color_at(2, 2), color_at(10, 12)):
        assert wall.b > 0.5 > wall.g
    assert color_at(*place(board.snake[-1])).r > 0.4


async def test_a_swipe_runs_along_a_corridor_and_one_undo_takes_it_back(player):
    await player.start("boa", "", "....#/###.#/r...r | 0,1 0,0")
    await player.move("right")
    assert player.round.log == ["right", "right", "down", "down"]
    await player.settle()
    assert_shows_the_round(player)
    await player.press("Undo")
    assert player.round.line == []
    assert_shows_the_round(player)


async def test_the_face_answers_food_walls_and_danger(player):
    view = await player.start("boa", "", "...r.../......r | 0,1 0,0")
    moods = [mood(player)]
    for direction in ("up", "right", "right"):
        view.input.steer(direction)
        moods.append(mood(player))
        await player.settle()
    assert [*moods, mood(player)] == [Mood.KEEN, Mood.WINCING, Mood.HUNGRY, Mood.PLEASED, Mood.KEEN]
    await player.start("boa", "", "r..../...../..... | 1,2 1,1 2,1 2,2 2,3 1,3 0,3 0,4")
    assert mood(player) == Mood.WORRIED


async def test_arrows_and_doors_say_why_they_block_and_a_plate_sinks_the_door(player):
    view = await player.start("boa", "", "#D###/..o.r/#A### | 1,1 1,0")
    await player.move("up")
    assert player.caption == "Doors are open while you lie on a plate."
    await player.move("down")
    assert player.caption == "Arrows go one way only."
    view.input.steer("right")
    assert sorted(model for _, model in view.board.props.sunk) == ["door", "plate"]
    assert "door" in player.heard


async def test_a_journeys_level_can_be_lost_undone_and_won_with_a_crown(player):
    view = await player.start("boa", "journey=1")
    await player.until(lambda: view.board.marks.arrows, "the first level to show the way")
    for move in ("up", "up", "up"):
        await player.move(move)
    await player.until(lambda: player.dialog == "Trapped!")
    assert view.board.light["gloom"] > 0
    for _ in range(3):
        await player.press("Undo")
    assert (player.round.line, view.board.light["gloom"]) == ([], 0)
    await player.follow_hints(8)
    await player.until(lambda: player.dialog == "Level clear!")
    assert (mood(player), player.round.details["stars"]) == (Mood.PROUD, 3)


async def test_winning_the_last_level_says_so_in_either_mode(player):
    for mode in ("puzzle", "arcade"):
        await player.start("boa", f"mode={mode} level=60")
        *steps, last = player.round.state.level.route
        player.round.after(steps)
        player.session.show_again()
        await player.move(last)
        await player.until(lambda: player.dialog == "You beat the last level!")
        assert "Next" not in player.buttons()


async def test_the_lives_stay_on_a_low_screen_with_larger_text(player):
    player.storage.change(settings.LARGER_TEXT, True)
    for width, height in ((568, 320), (844, 330), (320, 568)):
        await player.resize(width, height)
        await player.start("boa", "mode=arcade scoring=chain")
        lives = player.screen.hud.chips[-1]
        assert lives.stat.label == "Lives"
        assert player.device.safe_area.encloses(lives.get_global_rect()), (width, height)


async def test_every_skin_draws_the_snake_and_the_board_fills_a_phone(player, screen):
    view = await player.start("boa", "journey=58")
    scenery, pitch = view.board.scenery, view.board.pitch
    depth = Vector3(0, 0, (scenery.high.z - scenery.low.z + 1) * pitch)
    height = view.camera.to_screen(depth).y - view.camera.to_screen(Vector3.ZERO).y
    assert height > 0.8 * player.screen.hud.board_area.size.y
    row, col = place(player.session.board.board.snake[1])
    neck, colors = view.camera.to_screen(Vector3(col - 0.1, 0.6, row * pitch)), set()
    for name in skin_names("boa"):
        player.storage.change(settings.skin("boa"), name)
        player.screen.change_skin()
        color = (await screen.shot(f"boa-{name}")).get_pixel(int(neck.x), int(neck.y))
        assert color.s * color.v > 0.25, name
        colors.add(color.to_html())
    assert len(colors) == 4
