"""Runs inside the engine, in the copy of the project that has the sixth game."""

from tests.app.tour import skip_ending


async def play_undo_resume_and_watch(player):
    await player.go_home()
    await player.press("noughts")
    for cell in (0, 3, 8):
        await player.move(cell)
    await player.press("Undo")
    await player.relaunch("noughts")
    assert player.round.position == "x..o....."
    for cell in (1, 4, 2):
        await player.move(cell)
    await skip_ending(player)
    assert player.dialog == "New best!"
    await player.press("Watch")
    await player.until(lambda: player.round.is_over, "the replay's end")
    assert [label.text for label in player.view.find_children("*", "Label3D", False, False)] == [
        *"xxxoo...."
    ]
    for door in ("statistics", "awards", "daily"):
        await player.go_home()
        await player.press(door)
        assert player.screen.name.lower() == door
