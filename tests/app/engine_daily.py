"""The daily five, as a player reaches them."""

from datetime import date, timedelta
from unittest.mock import patch

from godot import Image

from py_scripts.core import daily
from py_scripts.core.codes import code_of
from py_scripts.core.daily import today
from py_scripts.core.progress import WON, Record
from py_scripts.core.puzzles import LONGEST_CHALLENGE
from py_scripts.games import NAMES
from tests.app.desk import clipboard
from tests.app.engine_extras import enter_code
from tests.app.tour import skip_ending

MONDAY = date(2027, 1, 4)


def on_day(day):
    """Sets the calendar's clock."""
    return patch.object(daily, "date", type("Date", (date,), {"today": staticmethod(lambda: day)}))


async def open_challenge(player, *buttons):
    left = player.screen.get_instance_id()
    for name in buttons:
        await player.press(name)
    await player.until(
        lambda: player.screen.name == "Play" and player.screen.get_instance_id() != left
    )


async def win(player):
    await player.follow_hints(LONGEST_CHALLENGE)
    assert player.round.status == "won"
    await skip_ending(player)


async def test_play_names_the_challenge_that_it_opens(player):
    with on_day(MONDAY):
        player.storage.library.note_record("dots", f"challenge-{MONDAY}", Record(1, WON, 3))
        await player.go_home()
        await player.press("daily")
        assert player.buttons()["Play"].text == "Play · TenTrix"
        await open_challenge(player, "Play")
        assert player.screen.game == "tentrix"


async def test_each_challenge_leads_to_the_next_and_five_golds_are_shared(player):
    with on_day(MONDAY), clipboard() as copied:
        await player.go_home()
        await open_challenge(player, "daily", "Play")
        for game in NAMES:
            assert (player.screen.game, player.round.options.challenge) == (game, "2027-01-04")
            await win(player)
            assert player.dialog == "Gold!"
            if game != NAMES[-1]:
                await open_challenge(player, "Next")
        assert player.front().main_button.name == "Daily"
        await player.press("Daily")
        assert player.buttons()["2027-01-04"].accessibility_name == "2027-01-04" + ", Gold" * 5
        for name in ("Share", "Send"):
            await player.press(name)
        assert copied[-1] == "Quintet 2027-01-04\n🥇🥇🥇🥇🥇\n🔥 Streak 1\nquintet-day-2027-01-04"
    with on_day(MONDAY + timedelta(days=40)):
        await enter_code(player, copied[-1])
        assert (player.screen.name, player.screen.day) == ("Daily", MONDAY)


async def test_a_restart_makes_it_practice_even_through_a_code(player):
    with on_day(MONDAY):
        await player.go_home()
        await open_challenge(player, "daily", "merge")
        await player.follow_hints(1)
        await player.press("Restart")
        assert "practice" in player.front().message.text
        await player.press("Confirm")
        assert "Practice" in player.screen.hud.title.text
        await enter_code(player, code_of(player.round))
        assert "Practice" in player.screen.hud.title.text
        await win(player)
        assert player.front().message.text == "This was practice, so it earns no medal."
        await player.press("Daily")
        assert player.buttons()["merge"].accessibility_name == "Merge and Double, No medal"
        await open_challenge(player, "boa")
        await player.press("Home")
        assert (player.screen.name, player.screen.day) == ("Daily", MONDAY)


async def test_midnight_in_the_middle_of_a_round_loses_nothing(player):
    with on_day(MONDAY):
        await player.go_home()
        await open_challenge(player, "daily", "merge")
        await player.follow_hints(1)
    with on_day(MONDAY + timedelta(days=1)):
        await player.relaunch()
        await open_challenge(player, "daily", "2027-01-04", "merge")
        assert len(player.round.line) == 1
        await win(player)
        await player.press("Daily")
        assert player.buttons()["merge"].accessibility_name == "Merge and Double, Gold"
        assert player.texts()[1:3] == ["Streak", "1"]


async def test_the_result_is_saved_as_a_picture(player, screen):
    player.storage.library.note_record("dots", f"challenge-{today()}", Record(1, WON, 3))
    await player.go_home()
    for name in ("daily", "Share", "SavePicture"):
        await player.press(name)
    image = Image.load_from_file(str(player.folder / f"quintet-{today()}.png"))
    colors = {image.get_pixel(x, 375).to_html() for x in range(0, 1200, 10)}
    assert (player.dialog, image.get_width()) == ("Saved", 1200) and len(colors) > 30
