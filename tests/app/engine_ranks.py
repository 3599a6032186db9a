"""Ranks, groups, standings and the account, by touch from the home screen, with a real server.

The other device is a client outside the app. Each test that has `screen` also checks the layout and
the draw calls of what it passes.
"""

from functools import wraps
from string import ascii_letters
from unittest.mock import patch

from godot import JOY_BUTTON_A, JOY_BUTTON_DPAD_DOWN, KEY_ENTER, KEY_TAB, RenderingServer

from py_scripts.app import browser
from py_scripts.app.widgets.name_label import legible
from py_scripts.core.daily import today
from py_scripts.core.library import Library
from py_scripts.core.progress import Record
from py_scripts.core.store import Store
from py_scripts.online import account, groups
from py_scripts.online.boards import Ranking
from py_scripts.online.client import OnlineClient
from py_scripts.online.connection import Response
from py_scripts.online.replies import Board, Entry
from tests.app.desk import clipboard
from tests.app.engine_daily import open_challenge
from tests.app.engine_online import fill_in, join, open_account, sync_ends
from tests.app.tour import layout_faults, skip_ending
from tests.server.harness import by_hints, finished, mahjong_at

SIZES = (320, 568), (568, 320), (390, 844)
MOST_DRAW_CALLS = 40


def drawn_on_demand(test):
    """Drawing every frame in software would be most of the test's time."""

    @wraps(test)
    async def run(player, **fixtures):
        RenderingServer.render_loop_enabled = False
        try:
            await test(player, **fixtures)
        finally:
            RenderingServer.render_loop_enabled = True

    return run


async def look(player, screen, name):
    await player.until(lambda: not player.screen.online.get_child_count(), "the requests")
    player.overlay.clear_notices()
    for size in SIZES:
        await player.resize(*size)
        await screen.shot(f"{size[0]}-{name}", settled=False)
        calls = RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME
        assert layout_faults(player) == [], (name, size)
        assert RenderingServer.get_rendering_info(calls) <= MOST_DRAW_CALLS, (name, size)


async def other_device(player, url, name="", *rounds):
    online = player.router.get_node("/root/Online")
    folder = player.folder / f"other-{len(list(player.folder.iterdir()))}"
    client = OnlineClient(Library(Store(folder, print)), online._send, online._next_frame)
    client.set_address(url)
    if name:
        await client.join(name)
    for played in rounds:
        await client.as_player().call("POST", "/scores", dict, {"save": str(played.save())})
    return client


async def press(player, *names):
    for name in names:
        await player.press(name)


async def shows(player, text, is_so=True):
    await player.until(lambda: (text in player.texts()) == is_so, f"{text!r} to be {is_so}")


def text_of(player, name):
    found = player.front().find_child(name, True, False)
    return found.text if found else ""


@drawn_on_demand
async def test_without_a_server_ranks_has_the_players_own_bests(player, screen):
    for mode, score in (("fair", 412), ("streak", 1830), ("journey-1", 90)):
        player.storage.library.note_record("tentrix", mode, Record(score, 2, 3))
    await player.go_home()
    await press(player, "leaderboard", "TenTrix")
    assert {"412", "1830", "Journey 1"} <= set(player.texts())
    await look(player, screen, "own")
    await player.press("Server")
    assert player.dialog == "Server"


@drawn_on_demand
async def test_ranks_opens_on_clean_rounds_and_reaches_every_board(player, screen, server_url):
    options = "level=7 seed=1"
    await other_device(player, server_url, "Instant", finished("mahjong", options))
    for pace, name in enumerate(("Grace", "ゆき", "Олена", "W" * 32), 2):
        played = mahjong_at(lambda n: n * pace * 600, options)  # noqa: B023
        await other_device(player, server_url, name, played)
    await player.go_home()
    await player.press("leaderboard")
    await fill_in(player, "Server", server_url)
    await press(player, "Number Mahjong", "Board")
    await look(player, screen, "kinds")
    await player.press("level-1")
    await look(player, screen, "levels")
    await press(player, "level-8", "Earlier")
    await shows(player, "Grace")
    assert "Instant" not in player.texts()
    await fill_in(player, "Join", "Ada")
    await player.until(lambda: "Groups" in player.buttons())
    player.screen.online.post(mahjong_at(lambda n: n * 2000, options))
    await shows(player, "Ada")
    await look(player, screen, "board")
    await press(player, "Clean", "Week")
    await shows(player, "Instant")
    with patch("py_scripts.app.screens.leaderboard.PAGE", 3):
        await press(player, "Week", "Lower")
        await shows(player, "Олена")
        await player.press("Higher")
        await shows(player, "Instant")
    await player.press("Later")
    await shows(player, "No scores yet. Be the first!")

    await press(player, "Dots & Boxes", "Board", "challenge", "Earlier")
    await look(player, screen, "days")
    day = next(name for name in player.buttons() if name.endswith("-15"))
    await press(player, "Home", "Home", "Board", "challenge", "Earlier", day)
    assert text_of(player, "Board") == f"Challenge {day}"
    await press(player, "Account", "Home")
    assert text_of(player, "Board") == f"Challenge {day}"


@drawn_on_demand
async def test_a_full_page_of_ranks_takes_few_draw_calls(player, screen, server_url):
    names = ascii_letters + "Олена ゆき Zoë"
    entries = [
        Entry(n, names[n * 7 % 60 :][:9], 98765 - n * 1357, n == 9, n == 5) for n in range(1, 26)
    ]

    async def fetch(*_):
        return Ranking(Board(entries, 2000, entries[4]), True)

    await join(player, server_url, "Ada")
    with patch("py_scripts.app.screens.leaderboard.fetch_ranking", fetch):
        await press(player, "Home", "TenTrix")
        await shows(player, "Players: 2000 · * with undo or hints")
        await look(player, screen, "full")


async def test_ranks_fills_by_itself_when_the_server_is_back(player, server_url):
    await join(player, server_url, "Patient")
    online = player.screen.online
    send = online.client.as_player()._send

    async def unplugged(*_):
        return Response(0)

    online.client.as_player()._send = unplugged
    await press(player, "Home", "Retry")
    await shows(player, "The server can't be reached.")
    online.client.as_player()._send = send
    await shows(player, "The server can't be reached.", False)
    assert player.screen.ranking


@drawn_on_demand
async def test_a_group_is_started_joined_ranked_and_left(player, screen, server_url):
    played = finished("tentrix", f"daily={today()}")
    kid = await other_device(player, server_url, "Kid", played)
    await other_device(player, server_url, "Stranger", played)
    await join(player, server_url, "Mum")
    await press(player, "Home", "TenTrix", "Board", "daily", str(today()), "Groups")
    await fill_in(player, "Create", "The Lovelaces")
    with clipboard() as copied:
        await player.press("Invite")
    group = await groups.join_group(kid.as_player(), copied[-1])
    await press(player, "Home", f"Group-{group.id}")
    await shows(player, "Kid")
    assert "Stranger" not in player.texts()
    await player.press("Groups")
    await look(player, screen, "groups")
    await player.press(f"Open-{group.id}")
    await look(player, screen, "group")
    await press(player, f"Remove-{group.members[1].id}", "Confirm")
    await shows(player, "Kid", False)
    await press(player, "Leave", "Cancel", "Leave", "Confirm")
    await fill_in(player, "Enter", (await groups.create_group(kid.as_player(), "Class 4")).code)
    await shows(player, "Kid")
    await press(player, "Home", "Everyone")
    await shows(player, "Stranger")


@drawn_on_demand
async def test_a_challenge_says_where_the_player_stands(player, screen, server_url):
    day = str(today())
    for name in ("Bo", "Cy"):
        rival = await other_device(player, server_url, name)
        await rival.show_rounds(True, day)
        rival.queue_result(by_hints("dots", f"challenge={day}", blunders=9))
        await rival.sync()
    await other_device(player, server_url, "Di", by_hints("dots", f"challenge={day}"))
    await open_account(player)
    await fill_in(player, "Server", server_url)
    await player.go_home()
    await open_challenge(player, "daily", "dots")
    await player.follow_hints(40)
    await skip_ending(player)
    await fill_in(player, "Join", "Ada")
    asking = "Better than 66% · Show your round?"
    await player.until(lambda: text_of(player, "Standing-dots") == asking, asking)
    await look(player, screen, "card")
    await player.press("Standing-dots")
    await look(player, screen, "asking")
    await press(player, "Hide", "Daily")
    await player.until(lambda: text_of(player, "Standing-dots") == "66%")
    await look(player, screen, "daily")
    await press(player, "Standing-dots", "Best")
    await player.until(lambda: player.screen.name == "Replay")
    assert list(player.screen.recording.log) == by_hints("dots", f"challenge={day}", 9).log

    client = player.screen.online.client
    client.profile = client.profile._replace(shows_rounds=None)  # as if never asked
    with patch.object(client, "check_in", player.frames):
        await player.go_home()
        await press(player, "daily", "Standing-dots", "Show")
    await player.until(lambda: client.standings[day]["dots"].best.is_me, "the round to be shown")
    await press(player, "Standing-dots", "Ranks")
    await shows(player, "Di")
    await press(player, "Account", "Showing", "Home", "Home")
    await player.until(lambda: client.standings[day]["dots"].best.name == "Bo")


@drawn_on_demand
async def test_an_account_on_two_devices(player, screen, server_url):
    laptop = await other_device(player, server_url, "Lovelace")
    await join(player, server_url, "Ada")
    await fill_in(player, "EnterCode", (await laptop.make_link_code()).code)
    await shows(player, "Lovelace")
    await look(player, screen, "merging")
    await player.press("Cancel")
    assert player.screen.online.client.name == "Ada"
    await press(player, "OK", "Confirm")
    await player.until(lambda: text_of(player, "Name") == "Lovelace")
    await laptop.join("Countess")
    await open_account(player)
    await player.until(lambda: text_of(player, "Name") == "Countess")
    await look(player, screen, "account")

    with clipboard() as copied:
        await press(player, "Recovery", "Confirm", "Copy")
    await look(player, screen, "recovery")
    await press(player, "Close", "Devices")
    (device,) = (it for it in await account.list_devices(laptop.as_player()) if it.is_this)
    await look(player, screen, "devices")
    await press(player, f"Device-{device.id}", "Confirm")
    await player.until(lambda: "Unlink" not in player.buttons())
    await laptop.sync()
    assert laptop.is_unknown
    await press(player, "Home", "SignOut", "Confirm")
    await player.until(lambda: "Link" not in player.buttons() and not player.dialog)
    await fill_in(player, "EnterCode", copied[-1])
    await player.until(lambda: text_of(player, "Name") == "Countess")

    await laptop.link(copied[-1])
    await laptop.delete_data()
    await fill_in(player, "Name", "Renamed")
    for button in ("OK", "Close"):
        await shows(player, "The server doesn't know this player any more.")
        await player.press(button)
    await press(player, "Home", "Unknown")
    assert text_of(player, "Name") == "Join as a new player"
    await look(player, screen, "deleted")
    await player.press("Forget")
    assert not player.screen.online.is_joined


async def test_a_deletion_that_the_server_cannot_confirm_is_told(player, server_url):
    await join(player, server_url, "Twice")
    laptop = await other_device(player, server_url)
    await laptop.link((await player.screen.online.client.make_link_code()).code)
    await sync_ends(player)
    await player.press("Delete")
    assert player.dialog == "Delete my data"
    await laptop.delete_data()
    await player.press("Confirm")
    await player.until(lambda: player.dialog and "can't confirm" in player.front().message.text)
    await player.press("Confirm")
    assert not player.screen.online.is_joined


async def test_a_slow_join_shows_progress_and_makes_one_player(player, server_url):
    await open_account(player)
    await fill_in(player, "Server", server_url)
    connection, asked, is_released = player.screen.online.client.as_visitor(), [], []
    send = connection._send

    async def slow(method, url, *rest):
        asked.append(url)
        await player.until(lambda: is_released)
        return await send(method, url, *rest)

    connection._send = slow
    await fill_in(player, "Name", "Slow")
    await player.key(KEY_ENTER)
    assert "Waiting for the server…" in player.texts() and "OK" not in player.buttons()
    await player.press("Close")
    await fill_in(player, "Name", "Slower")
    is_released.append(True)
    await player.until(lambda: text_of(player, "Name") == "Slower")
    assert sum(url.endswith("/players") for url in asked) == 1


async def test_a_cleared_address_goes_back_to_the_pages_own(player, server_url):
    with patch.object(browser, "home_server", lambda: server_url):
        await open_account(player)
        await fill_in(player, "Server", "")
        assert not player.screen.online.has_server
        await player.press("HomeServer")
        await player.until(lambda: text_of(player, "Server") == server_url)


async def test_the_keyboard_and_a_gamepad_reach_every_button(player, server_url):
    await join(player, server_url, "Keys")
    for doors in ([], ["Home"], ["Groups"]):
        await press(player, *doors)
        await player.frames(3)
        await player.until(lambda: not player.screen.online.get_child_count())
        reached = set()
        for _ in range(len(player.buttons()) + 1):  # a disabled arrow is passed too
            await player.key(KEY_TAB)
            reached.add(player.tree.root.gui_get_focus_owner().name)
        assert reached >= player.buttons().keys()
    player.buttons()["Home"].grab_focus()
    await player.pad(JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A)
    assert player.dialog == "Start a group"


async def test_a_name_is_never_boxes_or_nothing(player):
    assert legible("Zoë Олена") == "Zoë Олена"
    assert legible("A\U0010fff0b") == "A?b"  # a private sign, which no font has
    assert legible("\u3164") == "Player"
