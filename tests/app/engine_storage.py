"""Full disks, a second window, and sync while the app is put away, as a player meets them."""

import socket
import time
from pathlib import Path
from unittest.mock import patch

from godot import Engine

from py_scripts.app import files
from py_scripts.app.services import online
from py_scripts.core.library import ORDINARY, Library
from py_scripts.core.store import Store
from py_scripts.games import find_game, load_round
from tests.app.engine_online import fill_in, join, open_account
from tests.core.disks import failing_writes, files_limited_to


async def export_a_round(player):
    await player.start("merge")
    await player.follow_hints(2)
    for name in ("Home", "rounds", "Export"):
        await player.press(name)
    path = Path(player.front().message.text)
    await player.back()
    return path


async def import_on_another_device(player, path):
    player.storage.use_folder(player.folder / "another device")
    await player.go_home()
    for name in ("rounds", "Import", path.stem):
        await player.press(name)


async def test_an_export_on_a_full_disk_says_so_and_keeps_the_old_file(player):
    path = await export_a_round(player)
    old = path.read_bytes()

    def choose_the_old_file(_mode, _name, then):
        with files_limited_to(100):
            then(str(path))
        return True

    with patch.object(files, "pick", choose_the_old_file):
        await player.press("Export")
    assert player.dialog == "The file can't be written"
    assert path.read_bytes() == old
    path.unlink()


async def test_an_import_on_a_full_disk_says_so(player):
    path = await export_a_round(player)
    with failing_writes(""):
        await import_on_another_device(player, path)
    assert player.dialog == "This file can't be imported"
    assert "The storage is full or read-only." in player.front().message.text
    path.unlink()


async def test_an_import_names_what_it_left_out(player):
    path = await export_a_round(player)
    path.write_text(path.read_text().replace("~dealt~", "~dealT~"))
    await import_on_another_device(player, path)
    assert player.dialog == "Profile imported."
    assert player.front().message.text == "Damaged parts left out: 1"
    assert player.storage.library.profile.progress.best_score("merge") > 0
    path.unlink()


async def test_another_windows_moves_wait_under_share(player):
    await player.start("merge", "seed=1")
    await player.follow_hints(1)
    await player.frames(2)
    other = Library(Store(player.folder / "saves", print), load_round)
    theirs = other.open_round(find_game("merge"), ORDINARY)
    mine = theirs.game.moves(theirs.state)[0]
    for _ in range(3):
        theirs.play(theirs.game.moves(theirs.state)[-1])
    other.save_round(theirs, ORDINARY)
    await player.move(mine)
    await player.until(lambda: player.notice == "The other window's round is waiting under Share.")
    for name in ("Home", "rounds", "merge-imported-1"):
        await player.press(name)
    assert player.round.log == theirs.log


async def test_a_round_is_sent_soon_after_the_last_move(player, server_url):
    await join(player, server_url, "Sleeper")
    await player.start("merge")
    await player.until(lambda: not player.screen.online.get_child_count())
    await player.follow_hints(2)
    saves = player.folder / "saves"
    await player.until(lambda: list(saves.glob("online/*/rounds/*.save")), "the sync")
    assert ";".join(player.round.log) in await player.screen.online.client.download_data()


async def test_time_in_the_background_does_not_time_a_request_out(player, wall_clock):
    await open_account(player)
    service = player.screen.online
    with socket.create_server(("127.0.0.1", 0)) as mute:
        await fill_in(player, "Server", f"http://127.0.0.1:{mute.getsockname()[1]}")
        Engine.time_scale = 1
        with patch.object(online, "TIMEOUT_SECONDS", 1.5):
            service.request(lambda: service.client.join("Ada"))
            await player.until(service.get_child_count, "the request")
            time.sleep(1.6)  # no frames, as on a locked phone
            await player.frames(3)
            assert (service.get_child_count(), player.notice) == (1, None)
            await player.until(lambda: player.notice == "The server can't be reached.")


async def test_a_host_that_can_never_work_is_refused_with_the_reason(player):
    await open_account(player)
    await fill_in(player, "Server", "nas")
    await player.until(lambda: player.front().message.text.startswith("That host can't be used"))


async def test_a_device_that_was_unlinked_can_forget_its_player(player, server_url):
    await join(player, server_url, "Owner")
    code = (await player.screen.online.client.make_link_code()).code
    await player.until(lambda: not player.screen.online.get_child_count())

    async def take_up(folder):
        await player.frames(10)
        await player.until(lambda: not player.screen.online.get_child_count())
        player.storage.use_folder(player.folder / folder)
        await open_account(player)

    await take_up("phone")
    await fill_in(player, "Server", server_url)
    await fill_in(player, "EnterCode", code)
    await player.press("Devices")
    await player.press("Unlink")
    await player.press("Confirm")
    await take_up("saves")
    await player.until(lambda: "Forget" in player.buttons())
    assert player.screen.online.is_joined
    await player.press("Forget")
    assert not player.screen.online.is_joined
