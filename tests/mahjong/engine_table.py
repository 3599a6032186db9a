"""Number Mahjong's table: hit areas, panning, zooming and what is drawn."""

from godot import MOUSE_BUTTON_WHEEL_DOWN, MOUSE_BUTTON_WHEEL_UP, Engine, Rect2, Vector2, Vector2i

from py_scripts.app import settings
from py_scripts.app.board.skin import skin_names, skin_of
from py_scripts.mahjong.rules.table import Place

WIDEST = "level=77 seed=1"


def pixels(view):
    return [view.input.pixel_of(place) for place in view.input.board.stones]


async def spread(player, middle, gap):
    """Leaves both fingers down."""
    for finger, side in enumerate((-1, 1)):
        player.touch(middle + Vector2(20 * side, 0), True, finger)
    for finger, side in enumerate((-1, 1)):
        player.slide(middle + Vector2(gap * side, 0), finger=finger)
    await player.frames(2)


async def test_the_widest_level_fits_a_small_phone_above_its_bar(player):
    await player.resize(360, 640, insets=(0, 44, 0, 48))
    view = await player.start("mahjong", WIDEST)
    safe = Rect2(0, 44, 360, 640 - 44 - 48)
    assert all(safe.encloses(tool.get_global_rect()) for tool in player.screen.hud.tools)
    inner = view.camera.area.grow(-view.camera.pixels_per_unit / 2)
    assert all(inner.has_point(pixel) for pixel in pixels(view))
    for place in view.input.board.free:
        view.input.step_back()
        await player.tap(view.input.pixel_of(place))
        assert view.input.selected == place


async def test_a_pinch_zooms_within_limits_and_never_selects(player):
    view = await player.start("mahjong", WIDEST)
    middle = view.input.pixel_of(view.input.board.free[0])
    await spread(player, middle, 150)
    assert 44 <= view.camera.pixels_per_unit <= view.camera.largest_scale + 0.01
    zoomed = pixels(view)
    player.touch(middle - Vector2(150, 0), False, 0)
    player.slide(middle + Vector2(150, 0), finger=1)
    await player.frames(3)
    assert pixels(view) == zoomed
    player.touch(middle + Vector2(150, 0), False, 1)
    await player.frames(2)
    assert (view.input.selected, player.heard) == (None, [])


async def test_a_drag_pans_within_limits_and_a_double_tap_fits(player):
    view = await player.start("mahjong", WIDEST)
    fitted, middle = pixels(view), view.camera.area.get_center()
    await player.wheel(MOUSE_BUTTON_WHEEL_DOWN, middle)
    assert pixels(view) == fitted
    for _ in range(5):
        await player.wheel(MOUSE_BUTTON_WHEEL_UP, middle)
    before = pixels(view)[0]
    await player.stroke([middle, middle + Vector2(40, 0)])
    assert (pixels(view)[0] - before).distance_to(Vector2(40, 0)) < 0.1
    for _ in range(4):
        await player.stroke([middle, middle + Vector2(180, 0)])
    assert 0 < min(pixel.x for pixel in pixels(view)) < 100
    assert (view.input.selected, player.heard) == (None, [])
    bare = view.camera.area.position + Vector2(4, 4)
    for is_down in (True, False, True, False):
        player.touch(bare, is_down)
    await player.frames(2)
    assert pixels(view) == fitted


async def test_a_quick_match_keeps_the_zoom(player):
    view = await player.start("mahjong", position="0,0,0=1 2,0,0=1 20,0,0=2 22,0,0=2")
    left, right = (view.input.pixel_of(Place(x, 0, 0)) for x in (0, 2))
    await player.wheel(MOUSE_BUTTON_WHEEL_UP, left)
    for at in (left, right):
        player.touch(at, True)
        player.touch(at, False)
    await player.frames(2)
    assert len(player.round.line) == 1
    assert view.camera.zoom > 1


async def test_a_stack_shades_the_stone_beside_it(player, screen):
    await player.resize(320, 568)
    view = await player.start("mahjong", position="0,0,0=1 0,0,1=1 2,0,0=2 0,4,0=3 2,4,0=2")
    image, unit = await screen.shot("mahjong-shade"), view.camera.pixels_per_unit
    spots = (view.input.pixel_of(Place(2, y, 0)) + Vector2(-0.35, 0.1) * unit for y in (0, 4))
    shaded, lit = (image.get_pixelv(Vector2i(at)).get_luminance() for at in spots)
    assert shaded < lit - 0.1


async def test_every_skin_sets_every_uniform_of_its_own(player):
    view = await player.start("mahjong", "journey=60")
    seas = set()
    for name in skin_names("mahjong"):
        player.storage.change(settings.skin("mahjong"), name)
        player.screen.change_skin()
        assert skin_of("mahjong", name).uniforms().items() <= view.board.uniforms.values.items()
        seas.add(view.board.uniforms.values["surface"])
    assert len(seas) == 4


async def test_stones_differ_in_greyscale_and_only_the_clock_redraws(player, screen):
    await player.resize(320, 568)
    view = await player.start("mahjong", position="0,0,0=1 2,0,0=1 4,0,0=1 8,0,0=1")
    await player.tap(view.input.pixel_of(Place(8, 0, 0)))
    image, unit = await screen.shot("mahjong-cues"), view.camera.pixels_per_unit

    def grey(x, across, down):
        at = view.input.pixel_of(Place(x, 0, 0)) + Vector2(across, down) * unit
        return image.get_pixelv(Vector2i(at)).get_luminance()

    assert grey(0, 0, 0.45) > grey(2, 0, 0.45) + 0.2
    assert grey(8, 0.375, 0) < grey(0, 0.375, 0) - 0.2  # its frame
    assert grey(8, -0.65, 0) > grey(0, -0.65, 0) + 0.2  # and its halo

    host = player.session.host
    await player.screen.wiring.pulse.timeout
    drawn, second = Engine.get_frames_drawn(), host.milliseconds // 1000
    await player.until(lambda: host.milliseconds // 1000 >= second + 3)
    assert Engine.get_frames_drawn() - drawn <= 4
