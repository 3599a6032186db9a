from godot import KEY_DOWN, KEY_ENTER, KEY_RIGHT, Vector2, Vector3

from py_scripts.dots.view.lessons import LESSONS
from py_scripts.dots.view.table import LINE_WIDTH
from py_scripts.dots.view.view import STRENGTH


def spot(player, line):
    return player.view.strokes(line)[0][0]


async def my_turn(player):
    await player.until(lambda: player.view.is_waiting or player.round.is_over)


async def test_a_press_shows_a_ghost_and_the_release_draws(player):
    view = await player.start("dots", "players=2")
    player.touch(spot(player, 7), True)
    await player.frames(2)
    assert (len(view.table.ghosts.shown), view.round.line) == (1, [])
    player.touch(spot(player, 7), False)
    await player.frames(2)
    assert (view.table.ghosts.shown, view.round.line) == ([], ["7"])
    assert (player.heard, player.felt) == (["tap", "draw"], [10])
    assert player.caption == "Red's turn"


async def test_sliding_away_or_a_cancelled_touch_draws_nothing(player):
    view = await player.start("dots")
    await player.stroke([spot(player, 7), Vector2(200, 200)])
    await player.stroke([spot(player, 7), spot(player, 8)])
    player.touch(spot(player, 7), True)
    player.touch(spot(player, 7), False, is_cancel=True)
    await player.frames(2)
    assert (view.round.log, view.table.ghosts.shown, player.caption) == ([], [], "Your turn")


async def test_a_second_finger_is_ignored(player):
    view = await player.start("dots", "players=2")
    for line, finger, is_down in ((3, 0, True), (9, 1, True), (9, 1, False), (3, 0, False)):
        player.touch(spot(player, line), is_down, finger)
        await player.frames()
    assert view.round.line == ["3"]


async def test_a_hit_area_is_three_times_as_wide_as_its_line(player):
    await player.resize(1280, 720)
    view = await player.start("dots", "rows=2 cols=2 players=2")
    for line, side in ((2, 1), (3, -1)):
        edge = Vector3(*view.table.middle_of(line)) + Vector3(0, 0, side * 1.49 * LINE_WIDTH)
        await player.tap(view.camera.to_screen(edge))
    await player.tap(view.camera.to_screen(Vector3(0.5, 0.09, 0.5)))
    assert view.round.line == ["2", "3"]


async def test_every_line_of_the_largest_board_can_be_tapped_on_a_small_phone(player):
    await player.resize(360, 640)
    view = await player.start("dots", "rows=8 cols=8 players=2")
    for line in range(144):
        assert player.screen.hud.board_area.has_point(spot(player, line))
        player.touch(spot(player, line), True)
        player.touch(spot(player, line), False)
    await player.frames(2)
    assert view.round.line == [str(line) for line in range(144)]
    assert (len(view.table.lines.shown), len(view.table.boxes.shown)) == (144, 64)


async def test_undo_takes_back_the_computers_whole_turn_and_my_line(player):
    view = await player.start("dots", "level=easy", "2 2 111100100000")
    await player.move(8)
    await my_turn(player)
    assert (view.state.scores, len(view.round.line)) == ((0, 2), 3)
    assert player.heard.count("ai") == 2
    await player.press("Undo")
    assert (view.round.position, view.state.turn) == ("2 2 111100100000", 0)
    assert view.table.boxes.shown == []
    assert "Undo" not in player.buttons()


async def test_the_chime_rises_along_a_streak_and_a_win_offers_replay(player):
    view = await player.start("dots", "rows=3 cols=3", "1 3 1111111000")
    for line in (7, 8, 9):
        await player.move(line)
    chimes = [
        pitch for name, pitch in zip(player.heard, player.pitches, strict=True) if name == "box"
    ]
    assert chimes[0] < chimes[1] < chimes[2]
    assert view.confetti.shown
    await player.until(lambda: player.dialog)
    assert (player.dialog, player.heard[-1]) == ("You win!", "win")
    assert player.buttons()["Again"].text == "Replay"
    await player.press("Again")
    assert (player.dialog, view.round.position) == (None, "3 3 " + "0" * 24)


async def test_the_computer_goes_on_after_a_kill_and_waits_in_a_pause(player):
    await player.start("dots", "level=easy")
    player.view.play(0)
    await player.relaunch("dots")
    player.screen.menus.pause()
    await player.wait(1.5)
    assert player.round.line == ["0"]
    await player.press("Resume")
    await my_turn(player)
    assert len(player.round.line) == 2


async def test_the_hint_gives_a_line_and_a_reason_and_is_logged(player):
    view = await player.start("dots", "level=easy", LESSONS[2].position)
    await player.press("Hint")
    await player.until(lambda: view.round.log)
    assert (player.caption, view.round.log) == ("Give two, keep control.", ["hinted"])
    assert view.table.ghosts.shown[0].at == view.table.middle_of(LESSONS[2].answers[0])


async def test_the_review_shows_the_losing_move_and_undo_goes_back_to_it(player):
    view = await player.start("dots", "level=hard", LESSONS[2].position)
    while not view.round.is_over:
        free = view.game.moves(view.state)
        await player.move(
            max(free, key=lambda line: len(view.state.grid.closed_by(view.state.drawn, line)))
        )
        await my_turn(player)
    await player.until(lambda: player.dialog)
    assert (player.dialog, player.heard[-1]) == ("The computer wins", "lose")
    await player.press("Review")
    await player.until(lambda: view.table.ghosts.shown)
    assert player.caption.startswith("Move 1 lost it")
    await player.press("Undo")
    assert view.round.position == LESSONS[2].position


async def test_adaptive_changes_strength_between_games_only(player):
    player.storage.change(STRENGTH, 3)
    view = await player.start("dots", "rows=2 cols=2 strength=3 seed=1")
    await player.follow_hints(12)
    step = {"won": 1, "lost": -1, "draw": 0}[view.round.status]
    assert (view.round.options.number("strength"), player.storage.setting(STRENGTH)) == (
        3,
        3 + step,
    )
    await player.press("Again")
    assert view.round.options.number("strength") == 3 + step


async def test_the_new_game_dialog_sets_size_rival_and_first_move(player):
    view = await player.start("dots")
    for name in ("Pause", "New", "3x3", "Two players", "Red"):
        await player.press(name)
    assert "Hard" not in player.buttons()
    await player.press("Start")
    assert (view.round.mode, view.state.turn, player.dialog) == ("3x3-two-players", 1, None)


async def test_each_lesson_corrects_a_wrong_line_and_praises_the_right_one(player):
    await player.start("dots")
    await player.press("Pause")
    await player.press("HowTo")
    for lesson in LESSONS:
        await player.press("Next")
        dialog = player.overlay.dialogs[-1]
        stage = dialog.find_child("Stage", True, False)
        await player.settle()
        wrong = next(
            line for line in stage.view.game.moves(stage.view.state) if line not in lesson.answers
        )
        for line, words in ((wrong, lesson.retry), (lesson.answers[0], lesson.praise)):
            await player.tap(stage.global_position + stage.view.strokes(line)[0][0])
            assert dialog.message.text == words
            await player.settle()
    assert player.round.log == []


async def test_the_keyboard_draws_lines(player):
    view = await player.start("dots", "rows=2 cols=2 players=2")
    await player.key(KEY_RIGHT)
    view.cursor.go_to(Vector3(*view.table.middle_of(0)))
    await player.key(KEY_RIGHT, KEY_DOWN, KEY_DOWN, KEY_ENTER)
    assert view.round.line == ["3"]


async def test_the_background_is_the_briefs_and_owners_differ_without_colour(player, screen):
    view = await player.start("dots", "rows=2 cols=2 players=2")
    for line in (0, 2, 6, 7, 4, 1, 9, 10):
        await player.move(line)
    image = await screen.shot("dots")
    assert image.get_pixel(4, 4).to_html(False) == "f0f0f0"
    middles = [view.camera.to_screen(Vector3(0.5, 0.23, z + 0.02)) for z in (0.5, 1.5)]
    assert view.state.scores == (1, 1)
    ring, diamond = sorted(image.get_pixel(int(at.x), int(at.y)).get_luminance() for at in middles)
    assert diamond - ring > 0.2


async def test_a_friends_adaptive_round_leaves_my_strength_alone(player):
    player.storage.change(STRENGTH, 9)
    await player.start("dots", "rows=3 cols=3 strength=0")
    await player.follow_hints(24)
    assert (player.round.is_over, player.storage.setting(STRENGTH)) == (True, 9)
