"""Matches by touch from the home screen, against a friend on a real server."""

from contextlib import contextmanager

from godot import JOY_BUTTON_A, KEY_ENTER, RenderingServer

from py_scripts.online.connection import Response
from tests.app.desk import clipboard
from tests.app.friend import Friend
from tests.app.tour import layout_faults

LINES = (13, 18, 23, 9, 8, 17, 20, 10, 4, 16, 6, 12, 7, 11, 5, 1, 19, 21, 15, 22, 0, 2, 3, 14)


async def fill_in(player, text):
    await player.until(lambda: player.front().find_child("Text", True, False), "a prompt")
    player.front().find_child("Text", True, False).text = text
    await player.press("OK")


async def accept(player, link, name="Ada"):
    await player.go_home()
    await player.press("friends")
    await player.press("EnterCode")
    await fill_in(player, f"Play with me: {link}")
    assert link.partition("/#")[0] in player.front().message.text
    await player.press("Confirm")
    await fill_in(player, name)
    await player.until(lambda: hasattr(player.screen, "match"), "the match")


async def sees(player, count):
    await player.until(lambda: len(player.round.line) == count, f"{count} lines")


async def arrives(player, friend, count):
    await player.until(lambda: len(friend.match["moves"]) == count, f"{count} lines to be sent")


@contextmanager
def wire(player, is_cut=False):
    """Gives the requests that are made meanwhile."""
    connection, sent = player.screen.online.client.as_player(), []
    usual = connection._send

    async def send(method, url, headers, body):
        sent.append(url)
        return Response(0) if is_cut else await usual(method, url, headers, body)

    connection._send = send
    try:
        yield sent
    finally:
        connection._send = usual


async def test_a_friend_is_invited_beaten_and_played_again(player, server_url):
    await player.go_home()
    await player.press("friends")
    await player.press("Server")
    await fill_in(player, server_url)
    await player.press("3x3")
    await player.press("Invite")
    await fill_in(player, "Ada")
    with clipboard() as copied:
        await player.press("Send")
    assert f"{server_url}/#QM-" in copied[-1]
    assert player.caption.startswith("Waiting for a friend to join")
    bo = Friend(server_url, "Red").join(copied[-1][-9:])
    await player.until(lambda: player.caption == "Your turn", "the friend to join")

    for count in range(24):  # in this order the first player wins
        if bo.match["turn"]:
            bo.draw(LINES[count])
            await sees(player, count + 1)
        else:
            await player.move(LINES[count])
            await arrives(player, bo, count + 1)
    await player.until(lambda: player.dialog, "the result")
    assert (player.dialog, bo.match["winner"]) == ("You win!", 0)
    await player.until(lambda: "Won 1 · Lost 0" in player.front().message.text, "the tally")
    finished, bo.id = bo.id, bo.do("rematch")["id"]
    await player.until(lambda: "Red wants a rematch." in player.front().message.text)
    await player.press("Rematch")
    await player.until(lambda: player.screen.match_id == bo.id, "the rematch")
    assert player.caption == "Waiting for Red"

    await player.press("Resign")
    await player.press("Confirm")
    await player.until(lambda: player.dialog == "Red wins", "the result")
    await player.until(lambda: bo.match["tally"] == {"won": 1, "lost": 1, "drawn": 0})
    await player.press("Friends")
    await player.press(f"Match-{finished}")
    await player.until(lambda: player.dialog == "You win!")
    await player.press("Watch")
    assert player.screen.recording.log == [str(line) for line in LINES]
    await player.until(lambda: player.screen.moment > 1, "the replay")
    await player.press("Friends")
    assert "Won 1 · Lost 1" in " ".join(player.texts())


async def test_home_says_whose_turn_it_is_without_asking_again_and_again(player, server_url):
    bo = Friend(server_url)
    await accept(player, bo.invite())
    await player.press("Home")
    assert "Waiting for Bo" in player.texts()
    await player.wait(4)
    with wire(player) as sent:
        await player.wait(8)
    assert len(sent) <= 1
    bo.draw(0)
    await player.until(lambda: "Your turn against Bo" in player.texts(), "the news")
    assert player.buttons()["friends"].badge.text == "1"
    await player.press("dots")
    await sees(player, 1)
    await player.key(KEY_ENTER, KEY_ENTER)
    await arrives(player, bo, 2)
    bo.do("resign")
    await player.until(lambda: player.dialog == "You win!", "the result")
    assert player.front().message.text.startswith("Bo resigned.")
    await player.pad(JOY_BUTTON_A)
    await player.until(lambda: player.screen.match_id != bo.id, "the rematch")


async def test_a_line_drawn_offline_is_sent_after_a_relaunch(player, server_url):
    bo = Friend(server_url)
    link = bo.invite()
    bo.draw(0)
    await accept(player, link)
    await sees(player, 1)
    with wire(player, is_cut=True):
        await player.move(5)
        await player.until(lambda: player.caption.startswith("No connection."))
        await player.relaunch()
        assert bo.match["moves"] == ["0"]
        assert "Waiting for Bo" in player.texts()
    player.screen.online.sync()  # as each launch does
    await arrives(player, bo, 2)
    assert bo.match["moves"] == ["0", "5"]


async def test_a_full_match_and_a_withdrawn_one_are_told(player, server_url):
    bo = Friend(server_url)
    await accept(player, bo.invite())
    taken = bo.invite()
    Friend(server_url, "Cy").join(taken[-9:])
    await player.press("Friends")
    await player.press("Invite")
    await player.until(lambda: player.dialog == "Invite a friend")
    own = player.screen.match.code
    await player.back()
    await player.press("Resign")
    await player.press("Confirm")
    await player.until(lambda: len(player.screen.online.matches) == 1, "the withdrawal")
    for code, words in ((taken, "already has two players"), (own.lower(), "wrong, used or")):
        await player.press("EnterCode")
        await fill_in(player, code)
        await player.until(lambda: words in " ".join(player.texts()), words)  # noqa: B023
        await player.back()


async def test_every_screen_of_matches_fits(player, screen, server_url):
    bo, long = Friend(server_url), Friend(server_url, "Wilhelmina Wolkenkuckucksheim 3.")
    link = long.invite(5)
    long.draw(7)
    await accept(player, link)
    book = player.screen.online.client.matches
    for friend in (bo, Friend(server_url, "Мила")):
        friend.join((await book.create(4, 4)).code)
    bo.do("resign")
    unanswered = await book.create(3, 3)
    await player.until(lambda: bo.id in book.matches and book.matches[bo.id].is_over)
    faults = []

    async def check(name):
        for size in ((568, 320), (320, 568)):
            await player.resize(*size)
            player.overlay.clear_notices()
            await screen.shot(f"{name}-{size[0]}", settled=False)
            calls = RenderingServer.get_rendering_info(
                RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME
            )
            found = [*layout_faults(player), *([f"{calls} draw calls"] if calls > 40 else [])]
            faults.extend(f"{name} at {size}: {fault}" for fault in found)

    await sees(player, 1)
    await player.wait(2)
    await check("match")
    await player.press("Home")
    await check("home")
    for name, match_id in (("invitation", unanswered.id), ("result", bo.id)):
        await player.go_home()
        await player.press("friends")
        await player.press(f"Match-{match_id}")
        await player.until(lambda: player.dialog)
        await player.wait(2)
        await check(name)
    await player.press("Friends")
    for number in range(8):
        Friend(server_url, f"P{number}").join((await book.create(2, 2)).code)
    await player.until(lambda: "P7" in player.texts(), "a long list")
    await check("friends")
    assert faults == []
