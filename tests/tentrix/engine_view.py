"""TenTrix by touch, keyboard and gamepad, in the engine."""

from godot import (
    JOY_BUTTON_A,
    JOY_BUTTON_DPAD_LEFT,
    KEY_DOWN,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_H,
    KEY_RIGHT,
    Vector2,
    Vector2i,
    Vector3,
)

from py_scripts.app import settings
from py_scripts.app.screens.entrances import watch
from py_scripts.app.widgets.stage import Stage
from py_scripts.core.search import finish
from py_scripts.tentrix.grip import in_space
from py_scripts.tentrix.layout import PAD
from py_scripts.tentrix.marks import Mark
from py_scripts.tentrix.menus import PAGES
from py_scripts.tentrix.palette import DIMMED, NEON
from py_scripts.tentrix.rules import Move

FREE_ROW = ".........."
CROWDED = (  # no two free cells touch, except in the middle
    "#.####.###/###.####.#/.####.####/##.####.##/####..###./"
    "#.##..#.##/###.####.#/.####.####/##.####.##/####.####."
)


def position(tray, *rows):
    return "/".join([*rows, *[FREE_ROW] * (10 - len(rows))]) + " | " + tray


async def start(player, text):
    return await player.start("tentrix", "seed=1", text)


async def hold(player, move, off=(0, 0), finger=0):
    """Drags a piece to a move's place, or this many cells off it, and gives the finger's place."""
    [(begin, end)] = player.view.strokes(move)
    end += Vector2(*off) * player.view.camera.pixels_per_unit
    player.touch(begin, True, finger)
    player.slide(end, end - begin, finger)
    await player.frames(2)
    return end


async def lift_finger(player, at, finger=0):
    player.touch(at, False, finger)
    await player.frames(2)


def cells_of(pieces):
    return {(int(piece.at[2]), int(piece.at[0])) for piece in pieces}


def marked(view, mark):
    return cells_of(piece for piece in view.outlines.shown if piece.data[0] == mark)


def pixel_of(view, x, z):
    return view.camera.to_screen(Vector3(x, 0, z))


def assert_shows_its_state(view):
    board = view.state
    shown = {(int(p.at[2]), int(p.at[0])): p.color for p in view.table.blocks.shown}
    assert shown == {cell: NEON[colour] for cell, colour in board.colours.items()}
    assert len(view.tray.waiting.shown) == sum(len(shape.cells) for shape in board.tray if shape)
    assert not view.tray.carried.shown


async def test_a_drop_a_third_of_a_cell_off_lands_where_the_ghost_was(player):
    view = await start(player, position("##/## # #"))
    at = await hold(player, Move(0, 4, 4), off=(1 / 3, -1 / 3))
    assert marked(view, Mark.FREE) == {(4, 4), (4, 5), (5, 4), (5, 5)}
    await lift_finger(player, at)
    assert (player.round.line, player.heard) == (["0 4 4"], ["pickup", "place"])
    assert player.felt
    assert not view.outlines.shown
    assert_shows_its_state(view)


async def test_a_piece_mostly_over_a_block_snaps_to_the_free_cell_beside_it(player):
    await start(player, position("# # #", "###.#####."))
    await lift_finger(player, await hold(player, Move(0, 0, 3), off=(0.7, 0)))
    assert player.round.line == ["0 0 3"]


async def test_a_piece_let_go_off_the_board_or_back_in_the_tray_returns_quietly(player):
    await player.resize(320, 568)
    view = await start(player, position("##/## # #/#/#/#/#"))
    await lift_finger(player, await hold(player, Move(0, 0, 4), off=(0, -3)))
    for slot in range(3):
        await hold(player, Move(slot, 4, 4))
        await lift_finger(player, view.strokes(Move(slot, 4, 4))[0][0])
    assert (player.round.log, player.round.score, view.grip.chosen) == ([], 0, None)
    assert "invalid" not in player.heard
    assert_shows_its_state(view)


async def test_a_bad_drop_shows_crosses_then_buzzes_and_shakes(player):
    view = await start(player, position("### # #", "##........"))
    at = await hold(player, Move(0, 0, 0))
    assert marked(view, Mark.BLOCKED) == {(0, 0), (0, 1)}
    assert marked(view, Mark.REFUSED) == {(0, 2)}
    shakes = []
    view.camera.shake = shakes.append
    await lift_finger(player, at)
    assert (player.round.log, player.heard[-1], len(shakes)) == ([], "invalid", 1)
    assert_shows_its_state(view)


async def test_a_block_rides_above_the_finger_and_reaches_every_corner(player):
    for width, height in (320, 568), (568, 320), (360, 800), (1280, 720):
        await player.resize(width, height)
        view = await start(player, position("# # #"))
        for row, col in (0, 0), (0, 9), (9, 0), (9, 9):
            at = await hold(player, Move(0, row, col))
            lower_edge = view.camera.to_screen(view.tray.hand.position + Vector3(0, 0, 0.5))
            assert at.y - lower_edge.y >= 24
            assert 8 <= at.x <= width - 8
            assert 8 <= at.y <= height - 8
            await lift_finger(player, at)
            assert player.round.line == [f"0 {row} {col}"]
            view.undo()


async def test_the_tray_lies_where_the_board_is_largest_and_clear_of_system_bars(player):
    view = await start(player, position("# # #"))
    for size, insets, is_beside in (
        ((360, 800), (0, 44, 0, 48), False),
        ((1280, 720), (0, 0, 0, 0), True),
        ((844, 390), (44, 0, 44, 0), True),
    ):
        await player.resize(*size, insets=insets)
        fitted, safe = view.tray.layout, player.device.safe_area
        assert fitted.is_beside == is_beside
        x, z = fitted.middle_of(2)
        assert safe.has_point(pixel_of(view, 0, 0))
        assert safe.has_point(pixel_of(view, x + PAD / 2, z + PAD / 2))


async def test_a_second_finger_moves_nothing(player):
    view = await start(player, position("# ## ###"))
    first = await hold(player, Move(0, 2, 2))
    await lift_finger(player, await hold(player, Move(1, 6, 6), finger=1), finger=1)
    assert (view.tray.lifted, view.grip.aim, player.round.log) == (0, Move(0, 2, 2), [])
    await lift_finger(player, first)
    assert player.round.line == ["0 2 2"]


async def test_a_drag_that_is_interrupted_places_nothing(player):
    view = await start(player, position("# ## ###"))
    player.touch(await hold(player, Move(0, 2, 2)), False, is_cancel=True)
    await player.frames(2)
    assert_shows_its_state(view)
    at = await hold(player, Move(1, 2, 2))
    await player.resize(844, 390)
    await lift_finger(player, at)
    assert (player.round.log, view.outlines.shown) == ([], [])
    assert_shows_its_state(view)


async def test_lines_light_up_before_they_clear_and_more_of_them_sound_higher(player):
    view = await start(player, position("# #/# #", *["#########."] * 3))
    at = await hold(player, Move(0, 0, 9))
    assert set(view.table.lit) == {(0, col) for col in range(10)}
    await lift_finger(player, at)
    await player.move("1 1 9")
    heard = zip(player.heard, player.pitches, strict=True)
    one, two = [pitch for effect, pitch in heard if effect == "clear"]
    assert one < two
    assert (player.round.score, view.table.lit) == (43, {})
    assert_shows_its_state(view)


async def test_undo_and_a_relaunch_restore_board_score_and_tray(player):
    view = await player.start("tentrix", "seed=7")
    await player.follow_hints(2)
    before = view.state
    await player.follow_hints(1)
    assert_shows_its_state(view)
    await player.press("Undo")
    assert view.state == before
    assert_shows_its_state(view)
    await player.relaunch("tentrix")
    assert player.view.state == before
    assert_shows_its_state(player.view)


async def test_restart_asks_first(player):
    view = await player.start("tentrix", "seed=7")
    await player.follow_hints(1)
    before = view.state
    await player.perform(["Restart", "Cancel"])
    assert view.state == before
    await player.perform(["Restart", "Confirm"])
    assert (player.round.score, view.table.blocks.shown) == (0, [])


async def test_pieces_dim_when_they_stop_fitting_and_the_end_offers_undo(player):
    view = await start(player, CROWDED + " | ##/## ### ##")

    def dimmed():
        return sum(piece.color == DIMMED for piece in view.tray.waiting.shown)

    assert dimmed() == 3
    await player.move("0 4 4")
    assert (dimmed(), player.heard[-1]) == (5, "over")
    await player.until(lambda: player.dialog == "Game over")
    await player.press("Undo")
    assert (dimmed(), player.round.status) == (3, "playing")
    assert view.table.blocks.shader.get_shader_parameter("power") == 1


async def test_a_new_best_is_cheered_once_and_told_at_the_end(player):
    await player.start("tentrix", "seed=7 deal=classic")
    await player.follow_hints(1)
    view = await player.start("tentrix", "seed=8 deal=classic")
    while not player.round.is_over:
        view.play(view.game.moves(view.state)[0])
    assert player.heard.count("best") == 1
    await player.until(lambda: player.dialog == "New best!")
    assert view.best_score == player.round.score
    assert_shows_its_state(view)


async def test_a_tap_chooses_a_piece_and_another_places_it(player):
    view = await start(player, position("### # #"))
    await player.tap(view.camera.to_screen(in_space(view.tray.layout.middle_of(0))))
    assert (view.grip.chosen, player.round.log) == (0, [])
    await player.hover(pixel_of(view, 4.5, 3.5))
    assert marked(view, Mark.FREE) == {(3, 3), (3, 4), (3, 5)}
    await player.tap(pixel_of(view, 9.5, 9.5))
    assert player.round.line == ["0 9 7"]


async def test_the_keyboard_and_a_gamepad_place_pieces(player):
    view = await start(player, position("# ##/## #"))
    await player.key(KEY_RIGHT, KEY_ENTER)
    assert view.grip.aim == Move(1, 4, 4)
    await player.key(KEY_ESCAPE)
    assert (view.grip.chosen, player.dialog) == (None, None)
    await player.key(KEY_ENTER, KEY_RIGHT, KEY_DOWN, KEY_ENTER)
    assert player.round.line == ["1 5 5"]
    await player.pad(JOY_BUTTON_A, JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_A)
    assert player.round.line == ["1 5 5", "2 4 3"]


async def test_a_hint_marks_its_move_and_two_presses_make_it(player):
    view = await player.start("tentrix", "seed=7")
    move = finish(view.game.hint(view.state))
    await player.key(KEY_RIGHT, KEY_H)
    await player.until(lambda: view.grip.advised)
    assert marked(view, Mark.ADVISED) == set(view.state.place(move)[1][0].cells)
    await player.key(KEY_ENTER, KEY_ENTER)
    assert (player.round.line, view.outlines.shown) == ([str(move)], [])


async def test_with_reduced_motion_a_clear_is_over_at_once(player):
    player.storage.change(settings.REDUCED_MOTION, True)
    view = await start(player, position("#/# # #", *["#########."] * 2))
    view.play(Move(0, 0, 9))
    bursts = view.table.bursts
    assert bursts.now > bursts.shown[-1].start + bursts.motion_seconds - 0.01
    assert_shows_its_state(view)


async def test_a_replay_shows_each_move(player):
    await player.start("tentrix", "seed=7")
    await player.follow_hints(4)
    played = player.round
    watch(player.router, played)
    await player.until(lambda: player.view.state == played.state, "the replay's end")
    assert_shows_its_state(player.view)


async def test_the_how_to_acts_out_every_page_on_a_small_screen(player):
    await player.resize(320, 568)
    await player.start("tentrix", "seed=7")
    await player.perform(["Pause", "HowTo"])
    nodes = player.front().find_children("*", "", True, False)
    stage = next(node for node in nodes if isinstance(node, Stage))
    for page in PAGES:
        await player.until(lambda page=page: stage.view.round.line == list(page.moves), page.title)
        assert_shows_its_state(stage.view)
        await player.press("Play" if page is PAGES[-1] else "Next")


async def test_jewels_ghosts_and_dimmed_pieces_differ_in_greyscale(player, screen):
    await player.resize(320, 568)
    view = await start(player, CROWDED + " | ##/## ##### #")
    await player.tap(view.camera.to_screen(in_space(view.tray.layout.middle_of(0))))

    async def brightness(hovering, *points):
        await player.hover(pixel_of(view, *hovering))
        image = await screen.shot("tentrix")
        return [image.get_pixelv(Vector2i(pixel_of(view, *p))).get_luminance() for p in points]

    slot, dimmed, fitting = (
        (4.5, 4.75),
        view.tray.layout.middle_of(1),
        view.tray.layout.middle_of(2),
    )
    empty, dark, bright, cross, beside_cross = await brightness(
        (8, 1), slot, dimmed, fitting, (7.5, 0.5), (7.5, 0.78)
    )
    [ghost] = await brightness((5, 5), slot)
    assert bright > dark + 0.15
    assert ghost > empty + 0.4
    assert cross > beside_cross + 0.4
