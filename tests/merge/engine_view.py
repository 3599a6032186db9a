"""Merge and Double, played by touch in the engine."""

from godot import JOY_BUTTON_A, KEY_DOWN, KEY_ENTER, KEY_RIGHT, Engine, Vector2, Vector2i

from py_scripts.app import settings
from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.merge.game import GAME
from py_scripts.merge.view.menus import PAGES
from py_scripts.merge.view.tiles import middle_of

PAIRS = "2 8 16 4/2 16 8 4/8 32 16 32/32 8 4 8"
STUCK = "2 4 8 16/32 64 128 256/2 4 8 16/32 64 128 256"
DISTINCT = "/".join(" ".join(str(2 << 4 * row + col) for col in range(4)) for row in range(4))


def at(player, row, col):
    return player.view.camera.to_screen(middle_of((row, col)))


def badges(player):
    return [tool.badge.text for tool in player.screen.hud.tools if tool.badge.visible]


def assert_shows_the_state(view):
    now = view.table.pieces.now
    shown = [(tile.spot(now), tile.value) for tile in view.table.tiles.values()]
    assert sorted(shown) == list(zip(view.state.grid.cells, view.state.tiles, strict=True))


async def start(player, position=PAIRS):
    return await player.start("merge", "seed=1 spawn=classic", position)


async def test_a_merge_pops_and_vibrates_and_a_lone_tile_thuds(player):
    view = await start(player)
    await player.tap(at(player, 2, 2))
    await player.tap(at(player, -1, 0))
    assert (player.round.line, player.heard, player.felt) == ([], ["invalid"], [])
    await player.tap(at(player, 1, 0))
    assert (player.round.line, player.heard[-1], player.felt) == (["tap 1 0"], "merge", [50])
    assert not view.confetti.shown
    await player.press("Undo")
    await player.settle()
    assert player.round.position == PAIRS
    assert_shows_the_state(view)


async def test_taps_count_while_tiles_are_moving(player):
    view = await start(player)
    Engine.time_scale = 0.001
    await player.tap(at(player, 1, 0))
    await player.tap(at(player, 0, 3))
    assert not player.is_settled()
    slow = Round.setup(GAME, "seed=1 spawn=classic", PAIRS)
    for move in ("tap 1 0", "tap 0 3"):
        slow.play_text(move)
    assert (view.round.line, view.state) == (slow.line, slow.state)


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
    assert view.round.line == slow.line
    assert_shows_the_state(view)


async def test_dragging_swaps_or_merges(player):
    view = await start(player)
    await player.stroke([at(player, 2, 2), at(player, 1, 2)])
    await player.stroke([at(player, 0, 0), at(player, 1, 0)])
    await player.stroke([at(player, 3, 2), at(player, 3, 3)])
    assert view.round.line == ["swap 2 2 1 2", "tap 1 0"]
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
    assert view.round.line == []
    assert_shows_the_state(view)
    await player.stroke([at(player, 0, 0.3), at(player, 0, 0.7)])
    assert view.round.line == ["tap 0 0"]


async def test_a_second_finger_does_nothing(player):
    view = await start(player)
    player.touch(at(player, 0, 0), True)
    for is_down in (True, False):
        player.touch(at(player, 0, 3), is_down, finger=1)
    await player.frames(2)
    assert set(view.table.lit) == {(0, 0), (1, 0)}
    player.touch(at(player, 0, 0), False)
    await player.frames(2)
    assert view.round.line == ["tap 0 0"]


async def test_each_tool_spends_its_charge(player):
    view = await start(player)
    await player.press("Hammer")
    await player.back()
    assert (view.handling.tool, player.dialog) == (None, None)
    await player.perform(["Hammer", [at(player, 0, 1)], "Swap"])
    for cell in ((0, 0), (3, 3), (3, 2)):
        await player.tap(at(player, *cell))
    await player.press("Shuffle")
    assert view.round.line == ["hammer 0 1", "swap 3 3 3 2", "shuffle"]
    assert {"hammer", "swap", "shuffle"} <= set(player.heard)
    assert badges(player) == ["0", "0", "0"]
    assert not {"Hammer", "Swap", "Shuffle"} & player.buttons().keys()
    await player.settle()
    assert_shows_the_state(view)


async def test_the_pop_rises_and_big_tiles_are_celebrated(player):
    view = await start(player, "32 2 4 2/32 4 2 4/2 8 4 8/4 2 8 2")
    await player.move("tap 1 0")
    assert view.confetti.shown
    assert "fanfare" not in player.heard
    await start(player, "1024 2 4 2/1024 4 2 4/2 8 4 8/4 2 8 8")
    await player.move("tap 1 0")
    assert player.heard.count("fanfare") == player.heard.count("charge") == 1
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
    await player.until(lambda: view.round.is_assisted)
    assert sum(tool.is_on for tool in view.tools()) == 1
    await player.follow_hints(1)
    assert (len(view.round.line), player.dialog) == (1, None)


async def test_a_useless_shuffle_is_free_and_a_lost_round_offers_undo(player):
    view = await start(player, DISTINCT.replace("2 4 ", "131072 262144 ", 1))
    await player.press("Shuffle")
    assert (view.round.line, player.heard[-1]) == ([], "invalid")
    await player.move("hammer 0 0")
    await player.until(lambda: player.dialog == "No merges left")
    assert "over" in player.heard
    await player.press("Undo")
    assert (view.round.status, badges(player)) == ("stuck", ["1", "1", "1"])


async def test_numbers_may_pass_64_bits(player):
    view = await start(player, PAIRS.replace("2 8 16 4/2", f"{2**300} 8 16 4/{2**300}"))
    await player.move("tap 1 0")
    assert [stat.value for stat in view.stats()] == ["4.074e90", "4.074e90"]
    await player.relaunch("merge")
    assert player.view.state.value_at((1, 0)) == 2**301


async def test_a_relaunch_keeps_the_round_and_the_vibration_setting(player):
    player.storage.change(settings.VIBRATION, False)
    await player.start("merge", "seed=3 size=5")
    await player.follow_hints(3)
    state = player.view.state
    await player.relaunch("merge")
    assert player.view.state == state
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
    assert view.round.line == ["tap 1 0", "hammer 1 1"]


async def test_reduced_motion_shows_a_move_at_once(player):
    player.storage.change(settings.REDUCED_MOTION, True)
    view = await start(player)
    for move in ("tap 1 0", "hammer 3 3", "shuffle"):
        await player.move(move)
        assert_shows_the_state(view)


async def test_the_how_to_play_makes_its_moves(player):
    await start(player)
    Engine.time_scale = 20
    await player.perform(["Pause", "HowTo"])
    stage = player.front().find_child("Stage", True, False)
    for page in PAGES:
        await player.until(
            lambda moves=page.moves: stage.view.round.line == list(moves), page.title
        )
        await player.press("Play" if page is PAGES[-1] else "Next")
    assert player.round.line == []


async def test_tiles_fill_a_phone_and_differ_in_grey(player, screen):
    view = await start(player, "2 4 8 16/32 64 128 256/512 1024 2048 4096/2 2 8192 16384")
    image = await screen.shot("merge")
    cell = at(player, 1, 1) - at(player, 0, 0)
    assert 0.85 * 390 < 4 * cell.x < 390
    assert 1 <= cell.y / cell.x < 1.1
    beside_number = Vector2(0.3, 0.1) * view.camera.pixels_per_unit
    two, four = (image.get_pixelv(Vector2i(at(player, 0, col) + beside_number)) for col in (0, 1))
    assert four.get_luminance() - two.get_luminance() > 0.2
    assert max(abs(two.r - 0), abs(two.g - 0x7B / 255), abs(two.b - 1)) < 0.08
