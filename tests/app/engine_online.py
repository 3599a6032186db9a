"""The game against a real server on loopback."""

import socket

from py_scripts.core.library import ORDINARY
from py_scripts.games import find_game


async def fill_in(player, button, text):
    await player.press(button)
    player.front().find_child("Text", True, False).text = text
    await player.press("OK")


async def open_account(player):
    await player.go_home()
    await player.press("leaderboard")
    await player.press("Account")


async def join(player, url, name):
    await open_account(player)
    await fill_in(player, "Server", url)
    await fill_in(player, "Name", name)
    await player.until(lambda: "Link" in player.buttons(), "joining")
    await sync_ends(player)


async def sync_ends(player):
    """Its end rebuilds the page, which a tap in that very frame would miss."""
    await player.frames(3)
    await player.until(lambda: not player.screen.online.client._is_syncing, "the sync")
    await player.frames(3)


async def win_boa(player, level):
    await player.start("boa", f"mode=puzzle level={level}")
    await player.follow_hints(100)
    assert player.round.status == "won"
    return player.round.score


async def test_without_a_server_or_before_joining_nothing_is_sent(player):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        earlier = set(player.tree.root.get_node("Online").get_children())  # other tests' requests
        await win_boa(player, 1)
        assert not player.screen.online.client.address
        player.screen.online.client.set_address(f"http://127.0.0.1:{listener.getsockname()[1]}")
        await win_boa(player, 1)
        await player.go_home()
        await player.frames(10)
        assert set(player.screen.online.get_children()) <= earlier
        try:
            assert not listener.accept()
        except BlockingIOError:
            assert player.screen.online.client.waiting == 0


async def test_a_finished_round_is_posted_and_its_name_stays_text(player, server_url):
    name = "[b]{rank}[/b] %s Pause"
    await join(player, server_url, name)
    score = await win_boa(player, 2)
    await player.until(lambda: player.notice, "the rank")
    assert player.notice == "Your rank on this leaderboard: 1"
    await player.go_home()
    await player.press("leaderboard")
    await player.press("Boa")
    await player.until(lambda: name in player.texts(), "the board")
    assert str(score) in player.texts()


async def test_a_linked_device_gets_the_stars_and_the_round_in_progress(player, server_url):
    await join(player, server_url, "Linker")
    await win_boa(player, 3)
    await player.start("merge")
    await player.follow_hints(2)
    in_progress = player.round.save()
    await open_account(player)
    await player.screen.online.client.sync()
    await player.press("Link")
    await player.until(lambda: player.dialog)
    code = player.front().find_child("LinkCode", True, False).text
    await player.until(lambda: not player.screen.online.get_child_count())

    player.storage.use_folder(player.folder / "phone")
    await open_account(player)
    await fill_in(player, "Server", server_url)
    await fill_in(player, "EnterCode", code.lower())
    library = player.storage.library
    await player.until(lambda: library.has_round("merge", ORDINARY), "the round")
    assert library.open_round(find_game("merge"), ORDINARY).log == in_progress.log
    assert library.profile.progress.record("boa", "puzzle-3").stars == 3
    await player.until(lambda: player.buttons()["Name"].text == "Linker")
    await player.go_home()
    await player.press("boa-free")
    assert player.round.mode == "puzzle-4"


async def test_a_refused_text_stays_in_its_prompt_with_the_cause(player, server_url):
    await open_account(player)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for button, text, cause in (
            ("Server", "not an address!", "That is not a server's address."),
            ("Server", f"http://127.0.0.1:{deaf.getsockname()[1]}", None),
            ("Name", "Ada", "The server can't be reached."),
            ("Server", server_url, None),
            ("Name", "\u3164", "A name has 1 to 32 visible characters."),
            ("EnterCode", "AAAA-AAAA", "That code is wrong, used or expired."),
        ):
            await fill_in(player, button, text)
            if cause:
                await player.until(lambda: cause in player.texts(), cause)  # noqa: B023
                assert player.front().find_child("Text", True, False).text == text
                await player.press("Close")
    assert not player.screen.online.is_joined


async def test_a_player_can_download_and_delete_their_data(player, server_url):
    await join(player, server_url, "Leaver")
    await player.press("Download")
    await player.until(lambda: player.dialog == "Saved")
    with open(player.front().message.text) as file:  # noqa: PTH123
        assert "Leaver" in file.read()
    await player.back()
    await player.press("Delete")
    await player.press("Confirm")
    await player.until(lambda: not player.screen.online.is_joined)
