"""TenTrix's puzzles on screen."""

from godot import KEY_ENTER, KEY_RIGHT, Engine

from py_scripts.tentrix.rules.board import Move
from py_scripts.tentrix.view.marks import Mark
from py_scripts.tentrix.view.signs import Sign
from tests.tentrix.positions import (
    assert_shows_its_state,
    cells_of,
    hold,
    lift_finger,
    marked,
    pixel_of,
    signs_of,
)


def tokens(view, kind):
    return cells_of(token for token in view.board.tokens.shown if token.data[0] == kind)


async def test_a_level_of_each_chapter_is_won_by_touch_at_any_size(player):
    sizes = [(320, 568), (568, 320), (1280, 720)] * 2
    for number, size in zip((10, 20, 30, 40, 49, 60), sizes, strict=True):
        await player.resize(*size)
        view = await player.start("tentrix", f"journey={number}")
        for corner in view.layout.near_corner, view.layout.far_corner:
            assert player.screen.hud.board_area.grow(1).has_point(pixel_of(view, *corner))
        for move in player.round.state.level.route:
            assert_shows_its_state(view)
            await player.move(move)
        assert player.round.status == "won", number
        assert Sign.CHECK in signs_of(view.plaque)


async def test_ice_breaks_and_then_its_gem_is_collected(player):
    view = await player.start("tentrix", "journey=21")
    assert tokens(view, Sign.GEM) == tokens(view, Sign.ICE) == {(2, 2)}
    assert player.caption == "Gems to collect: 1.\nA block in ice takes two clears."
    assert [chip.stat.label for chip in player.screen.hud.chips] == ["Moves left", "Par"]
    assert view.cursor.accessibility_description == "Gems 0/1"
    await player.move("0 2 0")
    await player.until(lambda: "crack" in player.heard)
    assert (tokens(view, Sign.GEM), tokens(view, Sign.ICE)) == ({(2, 2)}, set())
    assert signs_of(view.plaque) == [Sign.GEM, 1]
    await player.move("1 3 2")
    assert signs_of(view.plaque) == [Sign.GEM, Sign.CHECK]


async def test_a_drag_shows_what_a_bomb_would_take_with_it(player):
    view = await player.start("tentrix", "journey=41")
    await player.move("0 2 1")
    at = await hold(player, Move(1, 2, 3))
    assert tokens(view, Sign.GEM) < set(view.board.lit)
    await lift_finger(player, at)
    await player.until(lambda: "boom" in player.heard)


async def test_a_piece_over_a_hole_is_crossed_out(player):
    view = await player.start("tentrix", "journey=31")
    await lift_finger(player, await hold(player, Move(0, 0, 3)))
    await player.settle()  # its line's chime comes late
    at = await hold(player, Move(1, 2, 2))
    assert marked(view, Mark.BLOCKED) == {(2, 2)}
    await lift_finger(player, at)
    assert (player.round.line, player.heard[-1]) == (["0 0 3"], "invalid")


async def test_a_win_fills_the_board_and_a_tap_skips_to_its_end(player):
    view = await player.start("tentrix", "journey=1")
    Engine.time_scale = 1
    await player.key(KEY_RIGHT, KEY_ENTER, KEY_ENTER)
    assert player.round.status == "won"
    await player.wait(0.3)
    await player.tap(pixel_of(view, 2, 2))
    await player.until(lambda: player.dialog == "Level clear!")
    blocks = view.board.blocks
    assert sum(block.start < blocks.now - 1 for block in blocks.shown) == 25
    assert signs_of(view.flourishes) == [Sign.STAR]
    await player.press("Next")
    assert player.round.options.journey == 2
    assert_shows_its_state(player.view)


async def test_a_level_is_lost_when_its_pieces_run_out_and_undo_brings_them_back(player):
    view = await player.start("tentrix", "journey=1")
    await player.move("0 0 0")
    await player.until(lambda: player.dialog == "Out of pieces")
    await player.press("Undo")
    assert (player.round.status, view.lighting.levels["dusk"]) == ("playing", 0)
    assert_shows_its_state(view)
