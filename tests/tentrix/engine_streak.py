"""A streak round on screen: the plaque, the rising sound and light, and the endings."""

from py_scripts.app import settings
from py_scripts.app.board.skin import skin_names
from py_scripts.core.progress import Record
from py_scripts.tentrix.view.signs import Sign
from tests.tentrix.positions import CROWDED, assert_shows_its_state, position, signs_of

STREAK = "seed=1 scoring=streak"
NEARLY_FULL = "#########."


async def test_a_new_player_is_dealt_a_streak_round_and_told_how_it_works(player):
    await player.go_home()
    await player.press("tentrix")
    await player.until(lambda: player.dialog == "Build a streak")
    await player.perform(["Next", "Play"])
    await player.follow_hints(1)
    assert (player.round.mode, len(player.round.line)) == ("streak", 1)
    assert {"Trays", "50"} <= set(player.texts())


async def test_three_clears_score_11_32_and_363_as_the_light_and_the_note_rise(player):
    view = await player.start("tentrix", STREAK, position("# # #", *[NEARLY_FULL] * 3))
    heats = []
    for row, score in enumerate((11, 32, 363)):
        assert "sweep" not in player.heard
        await player.move(f"{row} {row} 9")
        assert str(score) in player.texts()
        assert signs_of(view.plaque) == [Sign.FLAME, Sign.TIMES, row + 1, *[Sign.PIP] * 3]
        heats.append(view.lighting.levels["heat"])
    assert 0 < heats[0] < heats[1] < heats[2]
    assert (view.flourishes.banner.text, signs_of(view.flourishes)) == (
        "Clean sweep!",
        [Sign.PLUS, 3, 3, 1],
    )
    assert len(view.board.bursts.shown) >= 100
    await player.until(lambda: "sweep" in player.heard)
    heard = zip(player.heard, player.pitches, strict=True)
    second, third = [pitch for effect, pitch in heard if effect == "chime"]
    assert second < third
    assert_shows_its_state(view)


async def test_the_pips_count_down_the_pieces_left_to_keep_a_streak(player):
    view = await player.start("tentrix", STREAK, position("# # #", NEARLY_FULL, "#........."))
    for move, pips in ("0 0 9", 3), ("1 9 0", 2), ("2 9 1", 1):
        await player.move(move)
        assert signs_of(view.plaque).count(Sign.PIP) == pips
    assert player.caption == "Clear a line now to keep the streak."
    await player.move("0 2 2")
    await player.until(lambda: player.heard.count("chime") == 2)
    assert player.pitches[-1] < player.pitches[-2] < 1
    assert signs_of(view.plaque) == [Sign.FLAME]
    assert view.lighting.levels["heat"] == 0
    await player.press("Undo")
    assert signs_of(view.plaque).count(Sign.PIP) == 1
    assert view.cursor.accessibility_description == "Streak of 1"


async def test_a_loss_turns_the_jewels_to_stone_and_a_new_best_turns_them_to_gold(player):
    view = await player.start("tentrix", STREAK, CROWDED + " | ##/## ### ##")
    await player.move("0 4 4")
    levels = view.lighting.levels
    assert (levels["dusk"], levels["gilding"], signs_of(view.flourishes)) == (1, 0, [])
    player.storage.library.note_record("tentrix", "streak", Record(3))
    view = await player.start("tentrix", STREAK)
    while not player.round.is_over:
        player.session.play(player.round.game.moves(player.round.state)[0])
    await player.until(lambda: player.dialog == "New best!")
    assert "Previous best 3" in player.texts()
    levels = view.lighting.levels
    assert (levels["dusk"], levels["gilding"], signs_of(view.flourishes)[-1]) == (0, 1, Sign.CROWN)


async def test_each_skin_dresses_a_round_in_play(player):
    view = await player.start("tentrix", STREAK)
    await player.follow_hints(2)
    looks = set()
    for name in skin_names("tentrix"):
        player.storage.change(settings.skin("tentrix"), name)
        player.screen.change_skin()
        await player.follow_hints(1)
        assert_shows_its_state(view)
        materials = view.board.blocks.shader, view.table.place.material_override
        looks |= {material.shader.resource_path for material in materials}
    assert len(looks) == 2 * 4
