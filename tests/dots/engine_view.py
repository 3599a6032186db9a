from godot import KEY_DOWN, KEY_ENTER, KEY_RIGHT, Vector2, Vector3

from py_scripts.app import settings
from py_scripts.app.board.pieces import rgba
from py_scripts.app.board.skin import skin_names, skin_of
from py_scripts.core.progress import WON, Record
from py_scripts.core.search import finish
from py_scripts.dots import host
from py_scripts.dots.ai.coach import advise
from py_scripts.dots.events import Seated, Sitter
from py_scripts.dots.game import GAME
from py_scripts.dots.rivals import ADAPTIVE_RIVAL, RIVALS_BY_RUNG
from py_scripts.dots.view.face import face_named
from py_scripts.dots.view.lessons import LESSONS
from py_scripts.dots.view.places import LINE_WIDTH, ROW_DEPTH, centre_of, middle_of
from py_scripts.dots.view.track import Emblem, Step

STRENGTH = settings.Setting(host.STRENGTH, 0)
CORRIDOR = "1 5 1111111111100000"  # five boxes in a row, the first of them on offer


def spot(player, line):
    return player.view.input.strokes(line)[0][0]


async def my_turn(player):
    await player.until(lambda: player.session.is_waiting or player.round.is_over)


async def test_a_press_shows_a_ghost_and_the_release_draws(player):
    view = await player.start("dots", "players=2")
    player.touch(spot(player, 7), True)
    await player.frames(2)
    assert (len(view.ghosts.rods.shown), player.round.line) == (1, [])
    player.touch(spot(player, 7), False)
    await player.frames(2)
    assert (view.ghosts.rods.shown, player.round.line) == ([], ["7"])
    assert (player.heard, player.felt) == (["tap", "draw"], [10])
    assert player.caption == "Red's turn"


async def test_sliding_away_or_a_cancelled_touch_draws_nothing(player):
    view = await player.start("dots")
    await player.stroke([spot(player, 7), Vector2(200, 200)])
    await player.stroke([spot(player, 7), spot(player, 8)])
    player.touch(spot(player, 7), True)
    player.touch(spot(player, 7), False, is_cancel=True)
    await player.frames(2)
    assert (player.round.log, view.ghosts.rods.shown, player.caption) == ([], [], "Your turn")


async def test_a_second_finger_is_ignored(player):
    await player.start("dots", "players=2")
    for line, finger, is_down in ((3, 0, True), (9, 1, True), (9, 1, False), (3, 0, False)):
        player.touch(spot(player, line), is_down, finger)
        await player.frames()
    assert player.round.line == ["3"]


async def test_a_hit_area_is_three_times_as_wide_as_its_line(player):
    await player.resize(1280, 720)
    view = await player.start("dots", "rows=2 cols=2 players=2")
    for line, side in ((2, 1), (3, -1)):
        edge = Vector3(*middle_of(player.session.board.grid, line)) + Vector3(
            0, 0, side * 1.49 * LINE_WIDTH * ROW_DEPTH
        )
        await player.tap(view.camera.to_screen(edge))
    await player.tap(view.camera.to_screen(Vector3(0.5, 0.1, 0.6)))
    assert player.round.line == ["2", "3"]


async def test_every_line_of_the_largest_board_can_be_tapped_on_a_small_phone(player):
    await player.resize(360, 640)
    view = await player.start("dots", "rows=8 cols=8 players=2")
    for line in range(144):
        assert player.screen.hud.board_area.has_point(spot(player, line))
        player.touch(spot(player, line), True)
        player.touch(spot(player, line), False)
    await player.frames(2)
    assert player.round.line == [str(line) for line in range(144)]
    assert (len(view.board.lines.shown), len(view.board.boxes.shown)) == (144, 64)


async def test_undo_takes_back_the_computers_whole_turn_and_my_line(player):
    view = await player.start("dots", "level=easy", "2 2 111100100000")
    await player.move(8)
    await my_turn(player)
    assert (player.session.board.scores, len(player.round.line)) == ((0, 2), 3)
    assert player.heard.count("ai") == 2
    await player.press("Undo")
    assert (player.round.position, player.session.board.turn) == ("2 2 111100100000", 0)
    assert view.board.boxes.shown == []
    assert "Undo" not in player.buttons()


async def test_the_chime_rises_along_a_streak_and_a_win_offers_another_round(player):
    view = await player.start("dots", "rows=3 cols=3", "1 3 1111111000")
    for line in (7, 8, 9):
        await player.move(line)
    chimes = [
        pitch for name, pitch in zip(player.heard, player.pitches, strict=True) if name == "box"
    ]
    assert chimes[0] < chimes[1] < chimes[2]
    assert view.effects.confetti.shown
    await player.until(lambda: player.dialog)
    assert (player.dialog, player.heard[-1]) == ("You win!", "win")
    assert player.buttons()["Again"].text == "Play again"
    await player.press("Again")
    assert (player.dialog, player.round.position) == (None, "3 3 " + "0" * 24)


async def test_the_computer_goes_on_after_a_kill_and_waits_in_a_pause(player):
    await player.start("dots", "level=easy")
    player.session.play(0)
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
    await player.until(lambda: player.round.log)
    assert (player.caption, player.round.log) == ("Give two, keep control.", ["hinted"])
    assert view.ghosts.rods.shown[0].at == middle_of(
        player.session.board.grid, LESSONS[2].answers[0]
    )


async def test_the_review_shows_the_losing_move_and_undo_goes_back_to_it(player):
    view = await player.start("dots", "level=hard", LESSONS[2].position)
    while not player.round.is_over:
        free = GAME.moves(player.session.board)
        await player.move(
            max(
                free,
                key=lambda line: len(
                    player.session.board.grid.closed_by(player.session.board.drawn, line)
                ),
            )
        )
        await my_turn(player)
    await player.until(lambda: player.dialog)
    assert (player.dialog, player.heard[-1]) == ("Sage wins", "lose")
    await player.press("Review")
    await player.until(lambda: view.ghosts.rods.shown)
    assert player.caption.startswith("Move 1 lost it")
    await player.press("Undo")
    assert player.round.position == LESSONS[2].position


async def test_adaptive_changes_strength_between_games_only(player):
    player.storage.change(STRENGTH, 3)
    await player.start("dots", "rows=2 cols=2 strength=3 seed=1")
    await player.follow_hints(12)
    step = {"won": 1, "lost": -1, "draw": 0}[player.round.status]
    assert (player.round.options.number("strength"), player.storage.setting(STRENGTH)) == (
        3,
        3 + step,
    )
    await player.press("Again")
    assert player.round.options.number("strength") == 3 + step


async def test_the_new_game_dialog_sets_size_rival_and_first_move(player):
    await player.start("dots")
    for name in ("Pause", "New", "3x3", "Two players", "Red"):
        await player.press(name)
    assert "Hard" not in player.buttons()
    await player.press("Start")
    assert (player.round.mode, player.session.board.turn, player.dialog) == (
        "3x3-two-players",
        1,
        None,
    )


async def test_each_lesson_corrects_a_wrong_line_and_praises_the_right_one(player):
    await player.start("dots")
    await player.press("Pause")
    await player.press("HowTo")
    for lesson in LESSONS:
        await player.press("Next")
        dialog = player.overlay.dialogs[-1]
        stage = dialog.find_child("Stage", True, False)
        await player.settle()
        wrong = next(line for line in GAME.moves(stage.session.board) if line not in lesson.answers)
        for line, words in ((wrong, lesson.retry), (lesson.answers[0], lesson.praise)):
            await player.tap(stage.global_position + stage.view.input.strokes(line)[0][0])
            assert dialog.message.text == words
            await player.settle()
    assert player.round.log == []


async def test_the_keyboard_draws_lines(player):
    view = await player.start("dots", "rows=2 cols=2 players=2")
    await player.key(KEY_RIGHT)
    view.cursor.go_to(Vector3(*middle_of(player.session.board.grid, 0)))
    await player.key(KEY_RIGHT, KEY_DOWN, KEY_DOWN, KEY_ENTER)
    assert player.round.line == ["3"]


async def test_the_background_is_the_briefs_and_owners_differ_without_colour(player, screen):
    view = await player.start("dots", "rows=2 cols=2 players=2")
    for line in (0, 2, 6, 7, 4, 1, 9, 10):
        await player.move(line)
    image = await screen.shot("dots")
    assert image.get_pixel(4, 4).to_html(False) == "f0f0f0"
    middles = [view.camera.to_screen(Vector3(0.5, 0.32, z * ROW_DEPTH)) for z in (0.5, 1.5)]
    assert player.session.board.scores == (1, 1)
    ring, diamond = sorted(image.get_pixel(int(at.x), int(at.y)).get_luminance() for at in middles)
    assert diamond - ring > 0.2


async def test_a_friends_adaptive_round_leaves_my_strength_alone(player):
    player.storage.change(STRENGTH, 9)
    await player.start("dots", "rows=3 cols=3 strength=0")
    await player.follow_hints(24)
    assert (player.round.is_over, player.storage.setting(STRENGTH)) == (True, 9)


def in_box(player, box):
    return player.view.camera.to_screen(Vector3(*centre_of(player.session.board.grid, box)))


async def test_a_tap_closes_a_box_on_offer_and_a_sweep_draws_only_the_lines_it_crosses(player):
    view = await player.start("dots", "level=easy", CORRIDOR)
    assert len(view.board.offers.shown) == 1
    await player.tap(in_box(player, 2))
    await player.tap(in_box(player, 0))
    assert player.round.line == ["11"]
    await player.stroke([in_box(player, 1), in_box(player, 3)])
    assert player.round.line == ["11", "12", "13"]
    await player.stroke([in_box(player, 3), spot(player, 15) + Vector2(4, 0)])
    assert (player.round.score, player.round.status) == (5, "won")


async def test_a_run_is_counted_and_the_rival_gasps_and_then_mourns(player):
    view = await player.start("dots", "level=easy", CORRIDOR)
    for line in (11, 12, 13):
        await player.move(line)
    assert (view.flourishes.count.text, view.rival.face) == ("+3", "chick")
    assert view.rival.reaction.shock > 0.5
    await player.until(lambda: "gasp" in player.heard)
    for line in (14, 15):
        await player.move(line)
    assert view.rival.reaction.joy == -1


async def test_the_rival_laughs_at_a_long_gift_and_hops_when_it_wins(player):
    view = await player.start("dots", "level=easy", "1 5 1111111111000000")
    await player.move(10)
    await player.until(lambda: player.dialog)
    assert (player.dialog, "glee" in player.heard) == ("Pip wins", True)
    assert view.rival.reaction.hops > 2


async def test_a_new_player_starts_the_ladder_and_a_win_leads_to_the_next_rung(player):
    await player.go_home()
    await player.press("dots-free")
    stage = player.front().find_child("Stage", True, False)
    await player.until(lambda: stage.session.round.status == "won")
    assert player.dialog == "Ladder"
    await player.press("Play")
    await my_turn(player)
    view = player.view
    assert (player.round.mode, view.track.steps[0]) == ("ladder-1", Step(1, Emblem.RIVAL))
    assert player.caption.startswith("Rung 1 of 10")
    while not player.round.is_over:
        await player.move(finish(advise(player.session.board)).line)
        await my_turn(player)
    await player.press("Next")
    assert player.round.mode == "ladder-2"
    assert [step.side for step in view.track.steps[:3]] == [0, 1, None]


async def test_the_dialog_opens_the_rungs_that_were_reached_and_no_others(player):
    player.storage.library.note_record("dots", "ladder-3", Record(9, WON, 2))
    await player.start("dots")
    for name in ("Pause", "New", "Ladder"):
        await player.press(name)
    rungs = [name for name in player.buttons() if name.startswith("Level")]
    assert (rungs, "3x3" in player.buttons()) == ([f"Level{n}" for n in (1, 2, 3, 4)], False)
    await player.press("Start")
    assert (player.round.mode, player.view.rival.face) == ("ladder-4", "piglet")


async def test_a_puzzle_shows_its_rocks_and_fills_a_stone_for_each_box(player):
    view = await player.start("dots", "journey=2")
    assert len(view.board.rocks.shown) == 2 * len(view.board.skin.rock)
    marked = {n: step.emblem for n, step in enumerate(view.track.steps, 1) if step.emblem}
    assert marked == {4: Emblem.TICK, 7: Emblem.STAR}
    assert player.caption == "End with 4 boxes or more.\nThree stars for 7."
    await player.follow_hints(9)
    await player.until(lambda: player.dialog)
    assert (player.dialog, {step.side for step in view.track.steps}) == ("Level clear!", {0})
    assert view.scoreboard.stats()[0].value == "7"


async def test_the_near_player_is_blue_whichever_seat_the_host_gives(player):
    view = await player.start("dots", "players=2 first=1", CORRIDOR)
    friend = Sitter("{Red}", is_here=False, face="cat", is_typed=True)
    player.session.host.seating = lambda: Seated((friend, Sitter("You")), near=1)
    player.session.show_again()
    for line in range(11, 16):
        await player.move(line)
    assert [chip.stat.value for chip in player.screen.hud.chips] == ["5", "0"]
    assert {box.color for box in view.board.boxes.shown} == {rgba(view.board.skin.boxes[0])}
    assert (player.round.status, player.caption, player.heard[-1]) == ("lost", "You win!", "win")


async def test_the_scene_fills_a_phone_and_keeps_its_targets_large(player):
    for options, smallest in (("", 62), ("ladder=4", 62), ("ladder=2", 62), ("rows=8 cols=8", 41)):
        view = await player.start("dots", options)
        area, grid = player.screen.hud.board_area, player.session.board.grid
        tallest = view.rival.scale.y * 2.3 * view.camera.pixels_per_unit
        tray = (grid.rows + 1) * view.camera.pixels_per_unit
        assert view.camera.pixels_per_unit >= smallest
        assert 0.9 < (tray + tallest) / area.size.y <= 1


async def test_every_skin_and_every_face_sets_all_that_the_others_set(player):
    skins = [skin_of("dots", name) for name in skin_names("dots")]
    assert sorted(skin.stars for skin in skins) == [0, 0, 30, 90]
    assert len({frozenset(skin.uniforms) for skin in skins}) == 1
    rivals = *RIVALS_BY_RUNG, ADAPTIVE_RIVAL
    assert len({frozenset(face_named(rival.face).features) for rival in rivals}) == 1
    view = await player.start("dots", "journey=2")
    for name in skin_names("dots"):
        player.storage.change(settings.skin("dots"), name)
        player.screen.change_skin()
        assert view.board.lines.shown[0].color == rgba(skin_of("dots", name).given_line)


async def test_reduced_motion_moves_nothing_in_a_run_or_an_ending(player):
    player.storage.change(settings.REDUCED_MOTION, True)
    await player.start("dots", "level=easy", CORRIDOR)
    await player.settle()
    for line in range(11, 16):
        player.session.play(line)
        assert player.is_settled()
