"""Playing by keyboard alone, and by gamepad alone."""

from godot import (
    JOY_BUTTON_A,
    JOY_BUTTON_B,
    JOY_BUTTON_DPAD_DOWN,
    JOY_BUTTON_DPAD_RIGHT,
    JOY_BUTTON_START,
    JOY_BUTTON_X,
    KEY_DOWN,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_H,
    KEY_U,
    SIDE_BOTTOM,
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_TOP,
)

from py_scripts.app import settings
from py_scripts.games import NAMES
from tests.app.tour import stops


def focused(player):
    return player.tree.root.gui_get_focus_owner()


def reached_by_arrows(start):
    seen, frontier = {start}, [start]
    while frontier:
        control = frontier.pop()
        for side in (SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM):
            if (neighbour := control.find_valid_focus_neighbor(side)) and neighbour not in seen:
                seen.add(neighbour)
                frontier.append(neighbour)
    return seen


async def test_the_arrows_reach_every_button_of_every_screen_and_none_behind_a_dialog(player):
    player.storage.change(settings.REDUCED_MOTION, True)
    async for stop in stops(player):
        await player.frames(4)
        assert focused(player), stop
        reached = reached_by_arrows(focused(player))
        missed = [name for name, button in player.buttons().items() if button not in reached]
        missed = set(missed) - set(NAMES) if stop == "home" else missed  # a card's lit button
        assert not missed, stop
        assert all(player.front().is_ancestor_of(control) for control in reached), stop


async def test_the_focus_is_hidden_from_a_finger_and_shown_to_the_keyboard(player):
    player.storage.change(settings.how_to_seen("tentrix", "scoring=streak"), True)
    await player.go_home()
    assert not focused(player).has_focus(True)
    await player.key(KEY_DOWN)
    assert (focused(player).name, focused(player).has_focus(True)) == ("tentrix-free", True)
    await player.key(KEY_ENTER)
    assert player.round.game.name == NAMES[1]
    await player.key(KEY_H)
    await player.until(lambda: player.round.log)
    await player.key(KEY_ESCAPE)
    assert focused(player).name == "Resume"
    await player.key(KEY_U, KEY_ENTER)
    assert (player.dialog, player.round.log) == (None, ["hinted"])


async def test_a_gamepad_opens_a_game_moves_undoes_and_pauses(player):
    await player.go_home()
    await player.pad(JOY_BUTTON_A, JOY_BUTTON_B)  # B closes the ladder's how-to-play
    await player.until(lambda: player.session.is_waiting, "the rival's first line")
    opening = player.round.line[:]
    await player.pad(JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A)
    assert len(player.round.line) > len(opening) and player.view.cursor.is_showing
    await player.pad(JOY_BUTTON_X)
    assert player.round.line == opening
    await player.pad(JOY_BUTTON_START)
    assert player.dialog == "Paused"
    await player.pad(JOY_BUTTON_B)
    assert player.dialog is None
