"""Journeys, skins and awards, as a player reaches them."""

from godot import JOY_BUTTON_A, JOY_BUTTON_DPAD_UP, KEY_ENTER

from py_scripts.app import settings
from py_scripts.app.board.skin import skins_of
from py_scripts.app.board.wiring import chosen_skin
from py_scripts.core.progress import WON, Record
from py_scripts.games import NAMES, puzzle_games
from tests.app.tour import skip_ending


def solve(player, game, levels, stars=3):
    for number in levels:
        player.storage.library.note_record(game, f"journey-{number}", Record(1, WON, stars))


async def win(player):
    await player.follow_hints(len(player.round.state.level.route))
    await player.until(lambda: player.dialog, "the result card")


async def test_a_new_player_moves_after_one_tap_and_goes_on_from_level_to_level(player):
    assert puzzle_games() == NAMES
    for game in NAMES:
        player.storage.change(settings.how_to_seen(game), False)
        await player.go_home()
        await player.press(game)
        assert (player.round.options.journey, player.dialog) == (1, None)
        await win(player)
        assert player.dialog == "Level clear!"
        await player.press("Next")
        assert (player.round.options.journey, player.dialog) == (2, None)
        await player.relaunch()
        card = player.buttons()[game]
        assert (card.stars.text, card.note.text) == ("3/180", "Level 2")


async def test_the_map_opens_at_the_current_level_with_three_to_choose_from(player):
    solve(player, "merge", [*range(1, 35), 36])
    for size in ((390, 844), (1280, 720), (568, 320)):
        await player.resize(*size)
        await player.go_home()
        await player.press("merge-journey")
        await player.frames(3)
        levels = {int(name[5:]): it for name, it in player.buttons().items() if "Level" in name}
        assert sorted(levels) == list(range(1, 39))
        assert player.screen.scroll.get_global_rect().encloses(levels[37].get_global_rect())
    await player.press("Level35")
    assert player.round.options.journey == 35
    await player.press("Home")
    assert (player.screen.name, player.screen.game) == ("Journey", "merge")


async def test_the_keys_and_a_gamepad_walk_the_map(player):
    solve(player, "dots", [1])
    for press, level in (
        (player.key(KEY_ENTER), 2),
        (player.pad(JOY_BUTTON_DPAD_UP, JOY_BUTTON_A), 3),
    ):
        await player.go_home()
        await player.press("dots-journey")
        await player.frames(3)
        await press
        assert player.round.options.journey == level


async def test_stars_open_a_skin_which_is_told_chosen_and_kept(player):
    for game in NAMES:
        skins = skins_of(game)
        assert [skin.stars for skin in skins.values()] == [0, 0, 30, 90], game
        assert list(skins)[:2] == ["default", "contrast"]
        third = list(skins)[2]
        solve(player, game, range(2, 11))
        await player.go_home()
        await player.press(f"{game}-journey")
        await player.press("Skins")
        assert "Skin-contrast" in player.buttons() and f"Skin-{third}" not in player.buttons()
        await player.press("Close")
        await player.press("Level1")
        await win(player)
        earned = player.front().find_child("Earned", True, False).text.split("\n")
        assert {f"New skin: {skins[third].title}", "Award: On the road"} <= set(earned)
        for name in ("Next", "Pause", "Skins", f"Skin-{third}"):
            await player.press(name)
        await player.relaunch(game)
        assert chosen_skin(player.storage, game) == skins[third]


async def test_an_awards_notice_hides_neither_the_board_nor_a_figure(player):
    for number, size in enumerate(((390, 844), (320, 568), (568, 320), (1280, 720))):
        player.storage.use_folder(player.folder / f"device-{number}")
        player.storage.library.note_record("tentrix", "fair", Record(1))
        await player.resize(*size)
        await player.start("tentrix", "seed=1")
        player.overlay.clear_notices()
        await player.follow_hints(2)
        assert player.notice == "Award: Better still"
        hud, notice = player.screen.hud, player.overlay.toast.get_rect().grow(-1)
        covered = hud.board_area, hud.stat_row.get_rect(), hud.tool_grid.get_rect()
        assert not any(map(notice.intersects, covered)), size


async def test_an_award_comes_with_a_quiet_notice_and_shows_on_its_screen(player):
    player.storage.library.note_record("tentrix", "fair", Record(1))
    player.storage.library.note_record("dots", "5x5-hard", Record(13, WON))  # an old record
    await player.start("tentrix", "seed=1")
    await player.follow_hints(2)
    assert (player.notice, player.dialog) == ("Award: Better still", None)
    await player.relaunch()
    await player.press("awards")
    assert player.texts()[1:3] == ["Awards", "2/41"]
    await player.press("Dots & Boxes")
    rows = [player.screen.find_child(name, True, False) for name in ("dots-hard", "dots-medium")]
    assert [row.accessibility_name for row in rows] == ["Giant killer, Earned", "Contender, Locked"]


async def test_the_result_card_lies_clear_of_the_board_and_one_tap_skips_the_ending(player):
    for size in ((390, 844), (1280, 720)):
        await player.resize(*size)
        await player.start("merge", "journey=1")
        await player.follow_hints(len(player.round.state.level.route))
        player.screen.ending.start(1000)
        await player.wait(0.3)
        await player.tap(player.screen.hud.board_area.get_center())
        assert player.dialog == "Level clear!"
        await player.settle()
        assert not player.front().card.get_global_rect().intersects(player.view.camera.area)
        await player.press("Again")
        await player.settle()
        assert (player.round.line, player.view.camera.area) == ([], player.screen.hud.board_area)


async def test_the_result_card_is_built_during_the_ending_and_undo_drops_it(player):
    drafts = player.overlay.layer_of_dialogs.get_children
    await player.start("merge", "journey=1")
    for is_undone in (True, False):
        await player.follow_hints(len(player.round.state.level.route))
        player.screen.ending.start(1000)
        await player.until(lambda: drafts() and "Home" in drafts()[0].actions, "the buttons")
        (card,) = drafts()
        assert not card.visible and player.dialog is None
        if is_undone:
            await player.press("Undo")
            await player.until(lambda: not drafts(), "the card to go")
    await skip_ending(player)
    assert player.front() is card and player.dialog == "Level clear!"
    await player.press("Next")
    assert player.round.options.journey == 2


async def test_the_tools_icons_take_the_ink_of_a_skin_chosen_in_play(player):
    await player.start("dots")
    inks = []
    for name in ("Pause", "Skins", "Skin-contrast"):
        await player.press(name)
        tool = player.screen.hud.tools[0]
        inks.append(tool.caption.get_theme_color("font_color"))
        assert tool.mark.self_modulate == inks[-1]
    assert inks[0] != inks[-1]
