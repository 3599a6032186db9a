"""The screens that need a server, in each language. Names are Chinese, so any English is ours."""

from functools import partial

from py_scripts.app import settings
from py_scripts.app.words import LANGUAGES
from py_scripts.core.daily import today
from py_scripts.online import groups
from tests.app.engine_online import join
from tests.app.engine_ranks import other_device
from tests.app.friend import Friend
from tests.languages.engine_languages import assert_tours_are_faultless, english_left
from tests.server.harness import by_hints

LONG_NAME = " ".join(["排行"] * 11)
WIDEST_CODE = "WWWW-MMMM"


async def settle_in(player, url):
    """Gives the doors from home to each place, for a player with a rival, a group and matches."""
    day = str(today())
    rival = await other_device(player, url, LONG_NAME)
    await rival.show_rounds(True, day)
    rival.queue_result(by_hints("dots", f"challenge={day}"))
    await rival.sync()
    await join(player, url, "玩家")
    client = player.screen.online.client
    await client.show_rounds(False, day)
    own = by_hints("dots", f"challenge={day}", blunders=9)
    player.storage.library.finish_round(own, own.mode, 1798761600)
    client.queue_result(own)
    await client.sync()
    await (await other_device(player, url)).link((await client.make_link_code()).code)
    group = await groups.create_group(client.as_player(), "家")
    member = (await groups.join_group(rival.as_player(), group.code)).members[1]
    friend = Friend(url, LONG_NAME[:8])  # a chip trims a longer one, as it should
    over, playing, unanswered = [await client.matches.create(3, 3) for _ in range(3)]
    friend.join(over.code).do("resign")
    friend.join(playing.code)
    await client.matches.refresh()
    return (
        ("leaderboard", "Board"),
        ("leaderboard", "Groups", f"Open-{group.id}", f"Remove-{member.id}"),
        ("leaderboard", "Account", "Link", "Close", "Recovery", "Confirm", "Close", "SignOut"),
        (
            "leaderboard",
            "Account",
            "Delete",
            "Close",
            "EnterCode",
            "OK",
            "Close",
            "Devices",
            "Unlink",
        ),
        ("daily", "Standing-dots"),
        ("friends", f"Match-{playing.id}", "Resign"),
        ("friends", f"Match-{unanswered.id}"),
        ("friends", f"Match-{over.id}"),
    ), over.id


async def replies(player):
    """All but the request that waits for a friend's move."""
    online = player.screen.online
    waiting = lambda: int(bool(online.match_watch._asked))  # noqa: E731
    await player.until(lambda: online.get_child_count() <= waiting(), "the replies")


async def served_stops(player, ways, over):
    seen = set()
    for way in ways:
        await player.go_home()
        for count, name in enumerate(way, 1):
            await player.press(name)
            await replies(player)
            if name == f"Match-{over}":
                await player.until(lambda: player.dialog, "the result")
            for code in player.front().find_children("*Code", "Label", True, False):
                if len(code.text) == len(WIDEST_CODE):
                    code.text = WIDEST_CODE
                    code.propagate_notification(code.NOTIFICATION_TRANSLATION_CHANGED)  # refits it
            if name != "Close" and way[:count] not in seen:
                seen.add(way[:count])
                yield " ".join(way[:count])


async def test_every_screen_of_a_server_fits_in_every_language(player, server_url):
    ways, over = await settle_in(player, server_url)
    visit = partial(assert_tours_are_faultless, tour=partial(served_stops, ways=ways, over=over))
    await visit(player, ["zh_Hans"], english_left)
    await visit(player, sorted(set(LANGUAGES) - {"zh_Hans"}))
    player.storage.change(settings.LARGER_TEXT, True)
    await visit(player, ["de", "ja", "ru"])
    await visit(player, ["de"], screen=(568, 320, 2))
