"""Screens of every size, system bars, rotation and interrupted touches."""

from godot import Node, Rect2, Vector2

from py_scripts.app import settings
from py_scripts.app.screens.entrances import play_game
from py_scripts.core.search import finish
from py_scripts.games import NAMES
from tests.app.tour import faults_on_tour, layout_faults

SCREENS = (
    (320, 568, 2, (0, 0, 0, 0)),
    (360, 800, 3, (0, 44, 0, 48)),
    (844, 390, 3, (44, 0, 44, 21)),
    (568, 320, 1, (0, 0, 0, 0)),
    (820, 1180, 2, (0, 24, 0, 20)),
    (1280, 720, 1, (0, 0, 0, 0)),
)
FIRST_OPTIONS = {"boa": "mode=puzzle level=5", "dots": "players=2"}


async def assert_tour_is_faultless(player, *screen):
    player.storage.change(settings.REDUCED_MOTION, True)
    await player.resize(*screen)
    faults = await faults_on_tour(player)
    assert not faults, "\n".join(faults)


async def test_every_screen_fits_the_smallest_phone(player):
    await assert_tour_is_faultless(player, *SCREENS[0])


async def test_every_screen_fits_the_smallest_phone_with_larger_text(player):
    player.storage.change(settings.LARGER_TEXT, True)
    await assert_tour_is_faultless(player, *SCREENS[0])


async def test_every_screen_keeps_clear_of_a_notch_and_a_bar(player):
    await assert_tour_is_faultless(player, *SCREENS[1])


async def test_every_screen_keeps_clear_of_cutouts_in_landscape(player):
    await assert_tour_is_faultless(player, *SCREENS[2])


async def test_every_game_is_played_inside_the_safe_area_at_every_size_and_density(player):
    for game in NAMES:
        view = await player.start(game, FIRST_OPTIONS.get(game, ""))
        for width, height, density, (left, top, right, bottom) in SCREENS:
            await player.resize(width, height, density, (left, top, right, bottom))
            scale = player.tree.root.get_visible_rect().size.x / width
            expected = Rect2(left, top, width - left - right, height - top - bottom)
            safe = player.device.safe_area
            assert safe.get_center().distance_to(expected.get_center() * scale) < 1
            assert not layout_faults(player), (game, width, height)
            assert all(
                safe.has_point(view.camera.to_screen(place)) for place in view.input.places()
            )
            assert safe.encloses(player.screen.hud.board_area)
            player.overlay.close_all()  # turning the phone pauses a game with a clock
            made = len(player.round.line)
            await player.follow_hints(1)
            assert len(player.round.line) == made + 1, (game, width, height)


async def test_a_board_is_in_its_place_as_soon_as_it_opens(player):
    for screen in SCREENS:
        await player.resize(*screen)
        for game in NAMES:
            play_game(player.router, game)
            at_once = player.view.camera.area
            await player.frames(3)
            assert at_once == player.view.camera.area, (game, screen)


async def interrupted(player, interrupt):
    """In each game: a move is begun and interrupted, makes nothing, and can be made again."""
    for game in NAMES:
        await player.resize(390, 844)
        view = await player.start(game, FIRST_OPTIONS.get(game, ""))
        stroke = view.input.strokes(finish(player.round.game.hint(player.round.state)))[0]
        player.touch(stroke[0], True)
        player.slide(stroke[0] + Vector2(3, 3))
        await player.frames(2)
        await interrupt(stroke)
        player.slide(stroke[-1])
        player.touch(stroke[-1], False)
        await player.frames(2)
        assert player.round.line == [], game
        player.overlay.close_all()
        await player.follow_hints(1)
        assert len(player.round.line) == 1, game


async def test_a_touch_that_the_system_cancels_makes_no_move(player):
    async def cancel(stroke):
        player.touch(stroke[0], False, is_cancel=True)

    await interrupted(player, cancel)


async def test_rotating_in_the_middle_of_a_drag_makes_no_move(player):
    await interrupted(player, lambda _: player.resize(844, 390))


async def test_leaving_the_app_in_the_middle_of_a_drag_makes_no_move(player):
    async def leave_and_return(_):
        player.notify(Node.NOTIFICATION_APPLICATION_PAUSED)
        await player.frames(2)
        player.notify(Node.NOTIFICATION_APPLICATION_RESUMED)

    await interrupted(player, leave_and_return)
