"""Placing TenTrix pieces by touch, mouse, keyboard and gamepad, in the engine."""

from godot import (
    JOY_BUTTON_A,
    JOY_BUTTON_DPAD_LEFT,
    KEY_DOWN,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_RIGHT,
    InputEventMouseButton,
    InputEventMouseMotion,
)

from py_scripts.tentrix.rules.board import Move
from py_scripts.tentrix.view.layout import PAD
from py_scripts.tentrix.view.marks import Mark
from tests.tentrix.positions import (
    assert_shows_its_state,
    hold,
    lift_finger,
    marked,
    pixel_of,
    position,
    start,
)


async def test_a_drop_a_third_of_a_cell_off_lands_where_the_ghost_was(player):
    view = await start(player, position("##/## # #"))
    at = await hold(player, Move(0, 4, 4), off=(1 / 3, -1 / 3))
    assert marked(view, Mark.FREE) == {(4, 4), (4, 5), (5, 4), (5, 5)}
    await lift_finger(player, at)
    assert (player.round.line, player.heard) == (["0 4 4"], ["pickup", "place"])
    assert player.felt
    assert not view.marks.outlines.shown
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
        await lift_finger(player, view.input.strokes(Move(slot, 4, 4))[0][0])
    assert (player.round.log, player.round.score, view.input.grip.chosen) == ([], 0, None)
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
            lower_edge = pixel_of(view, view.tray.hand[0], view.tray.hand[1] + 0.5)
            assert at.y - lower_edge.y >= 24
            assert 8 <= at.x <= width - 8
            assert 8 <= at.y <= height - 8
            await lift_finger(player, at)
            assert player.round.line == [f"0 {row} {col}"]
            player.session.undo()


async def test_the_tray_lies_where_the_board_is_largest_and_clear_of_system_bars(player):
    view = await start(player, position("# # #"))
    for size, insets, is_beside in (
        ((360, 800), (0, 44, 0, 48), False),
        ((1280, 720), (0, 0, 0, 0), True),
        ((844, 390), (44, 0, 44, 0), True),
    ):
        await player.resize(*size, insets=insets)
        fitted, safe = view.layout, player.device.safe_area
        assert fitted.is_beside == is_beside
        x, z = fitted.middle_of(2)
        assert safe.has_point(pixel_of(view, 0, 0))
        assert safe.has_point(pixel_of(view, x + PAD / 2, z + PAD / 2))


async def test_a_second_finger_moves_nothing(player):
    view = await start(player, position("# ## ###"))
    first = await hold(player, Move(0, 2, 2))
    await lift_finger(player, await hold(player, Move(1, 6, 6), finger=1), finger=1)
    assert (view.input.grip.lifted, view.input.grip.aim, player.round.log) == (0, Move(0, 2, 2), [])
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
    assert (player.round.log, view.marks.outlines.shown) == ([], [])
    assert_shows_its_state(view)


async def test_a_mouse_holds_a_piece_by_its_middle_and_a_finger_still_lifts_it(player):
    view = await start(player, position("##/## # #"))
    begin, end = view.input.strokes(Move(0, 4, 4))[0][0], pixel_of(view, 5, 5)
    for kind, properties in (
        (InputEventMouseButton, {"position": begin, "button_index": 1, "pressed": True}),
        (InputEventMouseMotion, {"position": end, "button_mask": 1}),
        (InputEventMouseButton, {"position": end, "button_index": 1}),
    ):
        event = kind()
        for name, value in properties.items():
            setattr(event, name, value)
        player.send(event)
        await player.frames(2)
    await player.move("1 8 8")
    assert player.round.line == ["0 4 4", "1 8 8"]


async def test_a_tap_chooses_a_piece_and_another_places_it(player):
    view = await start(player, position("### # #"))
    await player.tap(pixel_of(view, *view.layout.middle_of(0)))
    assert (view.input.grip.chosen, player.round.log) == (0, [])
    await player.hover(pixel_of(view, 4.5, 3.5))
    assert marked(view, Mark.FREE) == {(3, 3), (3, 4), (3, 5)}
    await player.tap(pixel_of(view, 9.5, 9.5))
    assert player.round.line == ["0 9 7"]


async def test_the_keyboard_and_a_gamepad_place_pieces(player):
    view = await start(player, position("# ##/## #"))
    await player.key(KEY_RIGHT, KEY_ENTER)
    assert view.input.grip.aim == Move(1, 4, 4)
    await player.key(KEY_ESCAPE)
    assert (view.input.grip.chosen, player.dialog) == (None, None)
    await player.key(KEY_ENTER, KEY_RIGHT, KEY_DOWN, KEY_ENTER)
    assert player.round.line == ["1 5 5"]
    await player.pad(JOY_BUTTON_A, JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_A)
    assert player.round.line == ["1 5 5", "2 4 3"]
