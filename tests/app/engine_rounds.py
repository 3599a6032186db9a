"""Nothing is lost or changed without the player meaning it."""

from godot import Vector2

from py_scripts.app import settings
from py_scripts.app.automation.hand import centre_of
from py_scripts.core.library import ORDINARY
from py_scripts.games import find_game


async def test_a_question_names_the_round_that_it_would_lose(player):
    await player.start("merge", "seed=1 spawn=classic")
    await player.follow_hints(2)
    ordinary = player.round
    for name in ("Home", "daily", "Endless", "merge"):
        await player.press(name)
    player.overlay.close_all()
    await player.follow_hints(1)
    for name in ("Pause", "New", "Start"):
        await player.press(name)
    assert player.front().message.text == (
        "You have another round in progress, which will be lost:\n"
        f"Merge and Double · 4x4 Classic · Score: {ordinary.score}"
    )
    for name in ("Cancel", "Close", "Restart"):
        await player.press(name)
    assert player.front().message.text.startswith(
        "This round will be lost:\nMerge and Double · Daily"
    )
    await player.press("Confirm")
    assert player.storage.library.open_round(find_game("merge"), ORDINARY).log == ordinary.log


async def test_best_does_not_fall_on_undo(player):
    await player.start("tentrix", "seed=1")
    await player.follow_hints(2)
    best = str(player.round.score)
    await player.press("Undo")
    for _ in range(2):
        texts = player.texts()
        assert texts[texts.index("Best") + 1] == best != str(player.round.score)
        await player.relaunch("tentrix")


async def test_the_cost_of_help_is_told_once_before_the_first_is_used(player):
    player.storage.change(settings.HELP_EXPLAINED, False)
    for told in ("Use help?", None):
        await player.start("merge", "seed=1 spawn=climb")
        await player.follow_hints(1)
        await player.press("Undo")
        assert (player.dialog, len(player.round.line)) == (told, bool(told))
        if told:
            await player.press("Confirm")
        assert player.round.record_mode == "4x4-climb-helped"


async def test_a_swipe_that_starts_on_a_slider_scrolls_and_leaves_the_volume(player):
    await player.resize(640, 360)
    await player.go_home()
    await player.press("Settings")
    await player.settle()
    row, scroll = player.front().find_child("effects", True, False), player.front().scroll
    at = centre_of(row) - Vector2(60, 0)
    await player.stroke([at, at + Vector2(4, -30), at + Vector2(30, -100)])
    assert scroll.scroll_vertical > 0 and player.storage.setting(settings.EFFECTS) == 90
    await player.wait(3)
    scroll.scroll_vertical = 0
    await player.frames(2)
    await player.tap(centre_of(row))
    assert player.storage.setting(settings.EFFECTS) == 50
    await player.stroke([at, at + Vector2(-30, 2), at + Vector2(-300, -40)])
    assert (player.storage.setting(settings.EFFECTS), scroll.scroll_vertical) == (0, 0)


async def test_the_level_map_opens_at_the_current_level(player):
    for game, options in (("boa", "mode=puzzle level=20"), ("mahjong", "level=20")):
        await player.start(game, options)
        for name in ("Pause", "New"):
            await player.press(name)
        await player.settle()
        window = player.front().scroll.get_global_rect()
        assert window.encloses(player.buttons()["Level20"].get_global_rect()), game
