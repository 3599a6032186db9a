from godot import RenderingServer

from tests.app.tour import stops

MOST_DRAW_CALLS = 40


async def test_no_screen_or_dialog_takes_more_than_forty_draw_calls(player, screen):
    calls, RenderingServer.render_loop_enabled = {}, False  # software would take minutes over it
    try:
        async for stop in stops(player):
            await player.frames(4)
            RenderingServer.force_draw()
            calls[stop] = RenderingServer.get_rendering_info(
                RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME
            )
    finally:
        RenderingServer.render_loop_enabled = True
    faults = [
        f"{stop}: {count}" for stop, count in calls.items() if not 0 < count <= MOST_DRAW_CALLS
    ]
    assert not faults, "\n".join(faults)
