"""The desktop window's size at the start."""

from godot import Rect2i, Vector2i


async def opened(player, size, density, screen):
    window = player.tree.root
    before = window.size, window.min_size, window.position
    try:
        window.size = Vector2i(*size)
        player.device.fit_window(density, Rect2i(0, 0, *screen))
        return tuple(window.size), tuple(window.min_size)
    finally:
        window.min_size = before[1]
        window.size, window.position = before[0], before[2]
        await player.frames(2)


async def test_it_is_as_large_on_retina_as_elsewhere(player):
    assert await opened(player, (450, 800), 1, (1920, 1080)) == ((450, 800), (320, 320))
    assert await opened(player, (450, 800), 2, (3456, 2100)) == ((900, 1600), (640, 640))


async def test_it_fits_a_low_screen(player):
    assert await opened(player, (450, 800), 1.5, (1920, 1000)) == ((675, 920), (480, 480))


async def test_a_size_that_was_asked_for_stays(player):
    assert await opened(player, (390, 844), 2, (3456, 2100)) == ((390, 844), (390, 640))
