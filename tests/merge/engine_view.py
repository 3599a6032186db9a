"""Merge and Double, played by touch in the engine."""

from itertools import combinations

from godot import JOY_BUTTON_A, KEY_DOWN, KEY_ENTER, KEY_RIGHT, Engine, Rect2i, Vector2, Vector2i

from py_scripts.app import settings
from py_scripts.app.board.skin import skin_names
from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.merge.game import GAME
from py_scripts.merge.view import looks
from py_scripts.merge.view.layout import middle_of
from py_scripts.merge.view.menus import PAGES

PAIRS = "2 8 16 4/2 16 8 4/8 32 16 32/32 8 4 8"
STUCK = "2 4 8 16/32 64 128 256/2 4 8 16/32 64 128 256"
DISTINCT = "/".join(" ".join(str(2 << 4 * row + col) for col in range(4)) for row in range(4))


def at(player, row, col):
    return player.view.camera.to_screen(middle_of((row, col)))


def badges(player):
    return [tool.badge.text for tool in player.screen.hud.tools if tool.badge.visible]


def assert_shows_the_state(view):
    now, board = view.board.pieces.now, view.input.board
    shown = [(tile.spot(now), tile.value) for tile in view.board.tiles.values()]
    assert sorted(shown) == [
        (it, board.value_at(it)) for it in board.grid.cells if board.value_at(it)
    ]


def small_tiles(view, kind):
    """Their values, from the left and then from the top."""
    tiles = [tile for key, tile in view.board.margins.tiles.items() if key[0] == kind]
    return [tile.value for tile in sorted(tiles, key=lambda tile: tile.goal[::-1])]


def shader_value(part, name):
    return part.material_override.get_shader_parameter(name)


async def start(player, position=PAIRS):
    return await player.start("merge", "seed=1 spawn=classic", position)


async def test_a_merge_pops_and_vibrates_and_a_lone_tile_thuds(player):
    view = await start(player)
    await player.tap(at(player, 2, 2))
    await player.tap(at(player, -1, 0))
    assert (player.round.line, player.heard, player.felt) == ([], ["invalid"], [])
    await player.tap(at(player, 1, 0))
    assert (player.round.line, player.heard[-1], player.felt) == (["tap 1 0"], "merge", [50])
    assert not view.effects.confetti.shown
    await player.press("Undo")
    await player.settle()
    assert player.round.position == PAIRS
    assert_shows_the_state(view)


async def test_taps_count_while_tiles_are_moving(player):
    await start(player)
    Engine.time_scale = 0.001
    await player.tap(at(player, 1, 0))
    await player.tap(at(player, 0, 3))
    assert not player.is_settled()
    slow = Round.setup(GAME, "seed=1 spawn=classic", PAIRS)
    for move in ("tap 1 0", "tap 0 3"):
        slow.play_text(move)
    assert (player.round.line, player.round.state) == (slow.line, slow.state)


async def test_a_hundred_random_taps_leave_each_tile_in_its_cell(player):
    view = await player.start("merge", "seed=4")
    Engine.time_scale, rng, slow = 1, Rng(1), Round.new(GAME, "seed=4")
    for _ in range(100):
        row, col = rng.below(4), rng.below(4)
        for is_down in (True, False):
            player.touch(at(player, row, col), is_down)
        await player.frames()
        if len(slow.state.cluster((row, col))) > 1:
            slow.play_text(f"tap {row} {col}")
    await player.settle()
    assert len(slow.line) > 10
    assert player.round.line == slow.line
    assert_shows_the_state(view)


async def test_dragging_swaps_or_merges(player):
    view = await start(player)
    await player.stroke([at(player, 2, 2), at(player, 1, 2)])
    await player.stroke([at(player, 0, 0), at(player, 1, 0)])
    await player.stroke([at(player, 3, 2), at(player, 3, 3)])
    assert player.round.line == ["swap 2 2 1 2", "tap 1 0"]
    assert (player.caption, badges(player)) == ("No swaps left.", ["1", "0", "1"])
    await player.settle()
    assert_shows_the_state(view)


async def test_a_drag_can_be_given_up_and_a_slip_is_a_tap(player):
    view = await start(player)
    for way in ([(0, 1), (0, 0)], [(0, -0.9)], [(7, 0)]):
        await player.stroke([at(player, *spot) for spot in [(0, 0), *way]])
    player.touch(at(player, 0, 0), True)
    player.slide(at(player, 0, 1))
    player.touch(at(player, 0, 1), False, is_cancel=True)
    await player.settle()
    assert player.round.line == []
    assert_shows_the_state(view)
    await player.stroke([at(player, 0, 0.3), at(player, 0, 0.7)])
    assert player.round.line == ["tap 0 0"]


async def test_a_second_finger_does_nothing(player):
    view = await start(player)
    player.touch(at(player, 0, 0), True)
    for is_down in (True, False):
        player.touch(at(player, 0, 3), is_down, finger=1)
    await player.frames(2)
    assert set(view.board.lit) == {(0, 0), (1, 0)}
    player.touch(at(player, 0, 0), False)
    await player.frames(2)
    assert player.round.line == ["tap 0 0"]


async def test_each_tool_spends_its_charge(player):
    view = await start(player)
    await player.press("Hammer")
    await player.back()
    assert (view.input.tool, player.dialog) == (None, None)
    await player.perform(["Hammer", [at(player, 0, 1)], "Swap"])
    for cell in ((0, 0), (3, 3), (3, 2)):
        await player.tap(at(player, *cell))
    await player.press("Shuffle")
    assert player.round.line == ["hammer 0 1", "swap 3 3 3 2", "shuffle"]
    assert {"hammer", "swap", "shuffle"} <= set(player.heard)
    assert badges(player) == ["0", "0", "0"]
    assert not {"Hammer", "Swap", "Shuffle"} & player.buttons().keys()
    await player.settle()
    assert_shows_the_state(view)


async def test_the_pop_rises_and_big_tiles_are_celebrated(player):
    view = await start(player, "32 2 4 2/32 4 2 4/2 8 4 8/4 2 8 2")
    await player.move("tap 1 0")
    shards = len(view.effects.confetti.shown)
    assert shards and not view.flourishes.hero.shown
    assert not {"fanfare", "triumph"} & set(player.heard)
    view = await start(player, "1024 2 4 2/1024 4 2 4/2 8 4 8/4 2 8 8")
    await player.move("tap 1 0")
    assert player.heard.count("triumph") == player.heard.count("charge") == 1
    assert view.flourishes.hero.shown and len(view.effects.confetti.shown) >= 5 * shards
    assert (player.caption, badges(player)) == ("You earned a hammer!", ["2", "1", "1"])
    low, high = (p for e, p in zip(player.heard, player.pitches, strict=True) if e == "merge")
    assert low < high


async def test_passing_the_best_score_is_cheered_once(player):
    await player.start("merge", "seed=1")
    await player.follow_hints(2)
    best = player.round.score
    await player.go_home()
    await player.start("merge", "seed=2")
    while player.round.score <= best:
        assert "fanfare" not in player.heard
        await player.follow_hints(1)
    assert player.caption == "New best!"
    await player.follow_hints(2)
    assert player.heard.count("fanfare") == 1


async def test_a_stuck_board_says_so_and_the_hint_chooses_a_tool(player):
    view = await start(player, STUCK)
    assert player.caption == "No merges left. Use a power-up!"
    await player.press("Hint")
    await player.until(lambda: player.round.is_assisted)
    assert sum(tool.is_on for tool in view.scoreboard.tools()) == 1
    await player.follow_hints(1)
    assert (len(player.round.line), player.dialog) == (1, None)


async def test_a_useless_shuffle_is_free_and_a_lost_round_offers_undo(player):
    await start(player, DISTINCT.replace("2 4 ", "131072 262144 ", 1))
    await player.press("Shuffle")
    assert (player.round.line, player.heard[-1]) == ([], "invalid")
    await player.move("hammer 0 0")
    await player.until(lambda: player.dialog == "No merges left")
    assert "over" in player.heard
    await player.press("Undo")
    assert (player.round.status, badges(player)) == ("stuck", ["1", "1", "1"])


async def test_numbers_may_pass_64_bits(player):
    view = await start(player, PAIRS.replace("2 8 16 4/2", f"{2**300} 8 16 4/{2**300}"))
    await player.move("tap 1 0")
    assert [stat.value for stat in view.scoreboard.stats()] == ["4.074e90", "4.074e90"]
    await player.relaunch("merge")
    assert player.round.state.value_at((1, 0)) == 2**301


async def test_a_relaunch_keeps_the_round_and_the_vibration_setting(player):
    player.storage.change(settings.VIBRATION, False)
    await player.start("merge", "seed=3 size=5")
    await player.follow_hints(3)
    state = player.round.state
    await player.relaunch("merge")
    assert player.round.state == state
    assert_shows_the_state(player.view)
    await player.follow_hints(1)
    assert (len(player.round.line), player.felt) == (4, [])


async def test_the_keyboard_and_gamepad_reach_tiles_and_tools(player):
    view = await start(player)
    await player.key(KEY_RIGHT)
    view.cursor.go_to(middle_of((0, 0)))
    await player.key(KEY_DOWN, KEY_ENTER)
    player.buttons()["Hammer"].grab_focus()
    await player.key(KEY_ENTER, KEY_RIGHT)
    await player.pad(JOY_BUTTON_A)
    assert player.round.line == ["tap 1 0", "hammer 1 1"]


async def test_reduced_motion_shows_a_move_at_once(player):
    player.storage.change(settings.REDUCED_MOTION, True)
    view = await start(player)
    for move in ("tap 1 0", "hammer 3 3", "shuffle"):
        await player.move(move)
        assert_shows_the_state(view)


async def test_the_how_to_play_makes_its_moves(player):
    await player.start("merge", "spawn=climb")
    Engine.time_scale = 20
    await player.perform(["Pause", "HowTo"])
    stage = player.front().find_child("Stage", True, False)
    for page in PAGES:
        await player.until(
            lambda moves=page.moves: stage.session.round.line == list(moves), page.title
        )
        await player.press("Play" if page is PAGES[-1] else "Next")
    assert player.round.line == []


async def test_a_new_player_climbs(player):
    await player.go_home()
    await player.press("merge-free")
    await player.until(lambda: hasattr(player.screen, "seat"))
    assert player.round.mode == "4x4-climb"


async def test_climb_shows_what_drops_and_warns_before_it_strands(player):
    position = "8 8 32 4/2 32 8 16/16 8 4 32/4 64 16 16"
    view = await player.start("merge", "seed=1 spawn=climb merges=26", position)
    assert small_tiles(view, "sample") == [2, 4, 8, 16]
    assert (shader_value(view.tray, "dial").y, len(view.board.badges.shown)) == (2, 1)
    assert view.board.looks[1, 0] == looks.WORRIED
    assert player.caption == "Merge each 2 before the floor rises!"
    await player.move("tap 3 2")
    await player.move("tap 0 0")
    assert small_tiles(view, "sample") == [4, 8, 16, 32]
    assert (shader_value(view.tray, "dial").y, view.board.badges.shown) == (26, [])
    assert view.board.looks[1, 0] & looks.DULL
    await player.until(lambda: "rise" in player.heard)
    await player.press("Undo")
    assert small_tiles(view, "sample") == [2, 4, 8, 16]
    assert view.board.looks[1, 0] == looks.WORRIED


async def test_a_tile_that_can_merge_looks_at_its_partner(player):
    view = await start(player, "2 2 16 4/8 16 8 4/2 32 16 32/32 8 4 8")
    glances = {cell: look for cell, look in view.board.looks.items() if look != looks.CALM}
    assert glances == {
        (0, 0): looks.RIGHT,
        (0, 1): looks.LEFT,
        (0, 3): looks.DOWN,
        (1, 3): looks.UP,
    }


async def test_levels_of_every_kind_are_won_by_touch(player):
    for number in (20, 38, 50):
        view = await player.start("merge", f"journey={number}")
        assert number != 38 or player.caption.endswith("can't fall until it merges.")
        for move in player.round.state.level.route:
            await player.move(move)
            assert not view.flourishes.points.shown
            await player.settle()
            assert_shows_the_state(view)
            board = view.input.board
            assert small_tiles(view, "queue") == [it for col in board.queues for it in col[::-1]]
            assert small_tiles(view, "pocket") == board.open_pockets
        await player.until(lambda: player.dialog == "Level clear!")
    assert {"crumble", "thaw", "hammer", "swap", "fanfare"} <= set(player.heard)


async def test_a_lost_level_slumps_and_undo_revives_it(player):
    view = await player.start("merge", "journey=1")
    assert not {"Hammer", "Swap", "Shuffle"} & player.buttons().keys()
    await player.tap(at(player, 0, 0))
    assert "invalid" not in player.heard
    await player.move("tap 2 2")
    while not player.round.is_over:
        await player.move(player.round.game.moves(player.round.state)[-1])
    await player.until(lambda: player.dialog)
    await player.settle()
    assert (player.round.status, shader_value(view.board.pieces, "gloom")) == ("lost", 1)
    await player.press("Undo")
    assert (player.round.status, shader_value(view.board.pieces, "gloom")) == ("playing", 0)


def greys(player, image, cell):
    """The top of a tile without its middle, so that the number does not count."""
    middle, unit = at(player, *cell), player.view.camera.pixels_per_unit
    edges = [(x / 20, y) for x in range(-6, 7) for y in (-0.44, 0.07, 0.135)]
    return [
        image.get_pixelv(Vector2i(middle + Vector2(*it) * unit)).get_luminance() for it in edges
    ]


async def test_tiles_fill_a_phone_and_differ_in_grey_in_every_skin(player, screen):
    assert len(skin_names("merge")) == 4
    alike = []
    for skin in skin_names("merge"):
        player.storage.change(settings.skin("merge"), skin)
        view = await start(
            player, "2 4 8 16/32 64 128 256/512 1024 2048 4096/32768 65536 8192 16384"
        )
        image = await screen.shot(f"merge-{skin}")
        tops = {cell: greys(player, image, cell) for cell in view.board.tiles}
        alike += [
            (skin, one, other)
            for one, other in combinations(tops, 2)
            if all(abs(a - b) < 0.12 for a, b in zip(tops[one], tops[other], strict=True))
        ]
    assert alike == []
    assert 0.85 * 390 < 4 * (at(player, 1, 1) - at(player, 0, 0)).x < 390


async def test_the_points_leave_the_new_tile_in_view(player, screen):
    view = await start(player, "2 8 16 4/4 16 8 2/8 32 16 32/32 8 512 512")
    await player.move("tap 3 2")
    await player.settle()
    clear = await screen.shot("merge-without-points")
    size = Vector2(0.92, 1.1) * view.camera.pixels_per_unit
    tile, above = (
        Rect2i(Vector2i(at(player, row, 2) - size / 2), Vector2i(size)) for row in (3, 2)
    )
    for clock in (0.25, 0.6):
        view.flourishes.points.shader.set_shader_parameter("clock", clock)
        image = await screen.shot("merge-points", settled=False)
        assert image.get_region(tile).get_data() == clear.get_region(tile).get_data()
        assert image.get_region(above).get_data() != clear.get_region(above).get_data()
