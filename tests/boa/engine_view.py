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
from py_scripts.app.screens.entrances import watch
from py_scripts.boa.about import mode_name
from py_scripts.boa.ai.hints import Guide
from py_scripts.boa.game import GAME
from py_scripts.boa.rules.board import cell_at, place
from py_scripts.boa.view.arena import props_of
from py_scripts.boa.view.menus import PAGES
from py_scripts.boa.view.serpent import STRIPED
from py_scripts.core.round import Round

ROOM = "......./......./......./......./......r | 2,3 2,2 2,1"
COIL = "...../...../....r | 1,2 1,3 0,3 0,2 0,1 0,0 1,0"
DEAD_END = "r#.../##### | 0,3 0,2"


def models(view):
    return sorted(model for _, model in view.arena.standing)


def assert_shows_the_round(view):
    board = view.state.board
    assert view.serpent.snake == board.snake
    assert view.serpent.head.shown[0].at[::-2] == place(board.snake[0])
    assert set(view.arena.standing) == set(props_of(board))


async def test_a_swipe_anywhere_is_one_step_while_the_finger_still_moves(player):
    view = await player.start("boa", "", ROOM)
    below = Vector2(195, view.camera.area.end.y - 10)
    player.touch(below, True)
    for offset in (Vector2(0, -30), Vector2(0, -90), Vector2(-40, -90)):
        player.slide(below + offset)
        await player.frames()
    await player.frames(2)
    assert view.round.line == ["up", "left"]
    player.touch(below + Vector2(-40, -90), False)
    chip = centre_of(player.screen.hud.chips[0])
    await player.stroke([chip, chip + Vector2(0, -30)])
    assert view.round.line == ["up", "left", "up"]
    assert_shows_the_round(view)


async def test_a_meal_munches_bursts_and_vibrates_and_a_wall_thuds_and_shakes(player):
    view = await player.start("boa", "", "..m.r | 0,1 0,0")
    await player.move("right")
    assert (player.heard, player.felt, models(view)) == (["munch"], [50], ["rabbit"])
    assert view.confetti.shown
    await player.settle()
    view.steer("up")
    await player.until(lambda: view.camera.h_offset, "the shake")
    assert (player.heard[1:], player.felt, view.round.line) == (["thud"], [50], ["right"])


async def test_the_striped_tip_is_a_bonus_and_the_body_costs_a_life(player):
    view = await player.start("boa", "", COIL)
    striped = [piece.at for piece in view.serpent.body.shown if piece.data[2] == STRIPED]
    assert tuple(cell_at(z, x) for x, _, z in striped) == view.state.board.tip
    for move in ("left", "up"):
        await player.move(move)
    assert (view.round.score, player.heard, player.felt) == (100, ["chomp"], [50])
    view = await player.start("boa", "", COIL)
    await player.move("up")
    await player.settle()
    assert (view.state.lives, player.heard[-1], player.felt[-1]) == (2, "ouch_1", 200)
    assert_shows_the_round(view)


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
    view = await player.start("boa", "", "r....u | 0,4 0,3")
    for direction in ("right", "left", "left"):
        view.steer(direction)
    assert view.round.line == ["right", "left", "left"]
    assert_shows_the_round(view)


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
    assert view.round.line == ["down", "right", "up", "up", "left"]
    assert view.cursor.has_focus()


async def test_following_hints_wins_stars_and_leads_to_the_next_level(player):
    view = await player.start("boa", "level=1")
    assert (view.sign.text, player.caption) == ("First Course", view.state.level.tip)
    await player.key(KEY_H)
    await player.until(lambda: view.marks.arrows, "the hint")
    assert view.marks.arrows[0].at[::-2] == (5, 2)
    await player.follow_hints(14)
    await player.until(lambda: player.dialog == "Level clear!")
    assert "New best!" in player.overlay.dialogs[-1].message.text
    assert [card.stars for card in view.level_cards(view.round.options)[:2]] == [3, 0]
    await player.press("Next")
    assert (view.state.number, view.state.is_arcade, player.dialog) == (2, False, None)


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
    assert not view.marks.arrows


async def test_trapped_offers_a_retry_until_the_game_is_over(player):
    view = await player.start("boa", "", DEAD_END)
    for lives in (2, 1, 0):
        await player.move("right")
        await player.until(lambda: player.dialog == "Trapped!")
        assert (view.serpent.face, "Undo" in player.buttons()) == ("dazed", True)
        await player.press("Retry")
        assert view.state.lives == lives
    await player.until(lambda: player.dialog == "Game over")
    restart = player.overlay.dialogs[-1].main_button
    assert restart.text == "Restart"
    assert restart.size.y >= 48
    await player.press("Again")
    assert (view.state.lives, view.round.line) == (3, [])


async def test_the_level_map_starts_the_chosen_mode_and_level(player):
    view = await player.start("boa")
    for button in ("Pause", "New", "Arcade", "Fast", "21-40", "Level25"):
        await player.press(button)
    assert mode_name(view.round.mode) == "Arcade: Fast, from level 25"
    assert view.sign.text == "Pagoda"


async def test_a_replay_of_arcade_takes_only_the_logged_steps(player):
    played = Round.new(GAME, "mode=arcade")
    for move in (*played.state.level.route, "next", "retry", "up"):
        played.play(move)
    watch(player.router, played)
    await player.until(lambda: player.screen.moment == len(played.log), "the replay's end")
    await player.settle()
    assert player.round.position == played.position
    assert_shows_the_round(player.view)


async def test_every_how_to_page_is_safe_and_scores(player):
    for page in PAGES:
        view = await player.start("boa", page.options, page.position)
        for move in page.moves:
            view.steer(move)
        assert (view.round.line, view.state.lives) == (list(page.moves), 3)
        assert view.round.score


async def test_a_snake_of_one_segment_and_a_daily_round_can_be_played(player):
    view = await player.start("boa", "", ".u.r | 0,0")
    for move in ("right", "up", "left"):
        await player.move(move)
    await player.settle()
    assert_shows_the_round(view)
    view = await player.start("boa", "daily=2027-01-05")
    assert [stat.label for stat in view.stats()] == ["Score", "Best", "Lives"]
    for move in view.state.level.route:
        view.steer(move)
    assert (view.verdict().stars, view.verdict().main) == (3, None)


async def test_reduced_motion_leaves_the_camera_still(player):
    player.storage.change(settings.REDUCED_MOTION, True)
    view = await player.start("boa", "", "..m.r | 0,1 0,0")
    await player.settle()
    for direction in ("right", "up"):
        view.steer(direction)
    assert player.is_settled()
    assert_shows_the_round(view)


async def test_the_widest_maze_fits_a_small_phone_and_is_drawn(player, screen):
    await player.resize(320, 568)
    view = await player.start("boa", "mode=arcade level=45")
    image = await screen.shot("boa-small")
    hud = player.screen.hud
    assert [chip.stat.label for chip in hud.chips] == ["Score", "Best", "Level", "Lives"]
    assert all(chip.get_global_rect().end.x <= 320 for chip in hud.chips)
    assert hud.board_area.encloses(view.sign.get_rect())

    def color_at(row, col):
        pixel = view.camera.to_screen(Vector3(col, 0.42, row))
        assert hud.board_area.has_point(pixel)
        return image.get_pixel(int(pixel.x), int(pixel.y))

    for wall in (color_at(0, 0), color_at(10, 14)):
        assert wall.b > 0.5 > wall.g
    assert color_at(10, 7).g > 0.5 > color_at(10, 7).b
    assert image.get_pixel(2, 565).v < 0.05
