"""Number Mahjong, played by touch in the real engine."""

from functools import partial

from godot import KEY_ENTER, KEY_H, KEY_RIGHT, Node

from py_scripts.app import settings
from py_scripts.app.screens.entrances import watch
from py_scripts.mahjong import host
from py_scripts.mahjong.ai import solver
from py_scripts.mahjong.game import GAME
from py_scripts.mahjong.rules import layouts
from py_scripts.mahjong.rules.table import Place
from py_scripts.mahjong.view import menus
from py_scripts.mahjong.view.stones import Look

ROW = "0,0,0=1 2,0,0=2 4,0,0=2 6,0,0=1"
ONE_MATCH_FROM_STUCK = "0,0,0=1 2,0,0=2 4,0,0=1 6,0,0=2 0,4,0=5 6,4,0=5"
LOST = "0,0,0=1 0,0,1=1 4,0,0=5 8,0,0=5"


async def tap(player, *place):
    await player.tap(player.view.input.pixel_of(Place(*place)))


def clock(player):
    return player.session.host.milliseconds


def figure(player, label):
    return next(chip.stat.value for chip in player.screen.hud.chips if chip.stat.label == label)


def assert_shows_the_state(view):
    assert view.board.stones.faces == view.input.board.stones
    bright = {place for place, look in view.board.stones.looks.items() if look is not Look.BLOCKED}
    assert bright == set(view.input.board.free)


async def test_two_taps_match_and_a_win_leads_to_the_next_level(player):
    view = await player.start("mahjong", position=ROW)
    await tap(player, 0, 0, 0)
    assert view.board.stones.looks[Place(0, 0, 0)] is Look.SELECTED
    assert (player.heard, player.felt) == (["select"], [10])
    await tap(player, 6, 0, 0)
    assert_shows_the_state(view)
    assert figure(player, "Score") == "10"
    await player.until(lambda: view.effects.confetti.shown, "the burst")
    await player.move("match 2,0,0 4,0,0")
    assert figure(player, "Combo") == "\u00d72"
    await player.until(lambda: player.dialog == "Table cleared!")
    assert {"match", "win"} <= set(player.heard)
    await player.press("Next")
    assert (figure(player, "Level"), player.caption) == ("2", "Pyramid")
    assert_shows_the_state(view)


async def test_a_selection_moves_on_or_is_put_down(player):
    view = await player.start("mahjong", position=ONE_MATCH_FROM_STUCK)
    await tap(player, 0, 0, 0)
    await tap(player, 6, 0, 0)
    assert view.input.selected == Place(6, 0, 0)
    await tap(player, 6, 0, 0)
    assert view.input.selected is None
    await tap(player, 0, 0, 0)
    await player.back()
    assert (view.input.selected, player.dialog, player.round.log) == (None, None, [])


async def test_a_blocked_stone_never_lights_up(player):
    view = await player.start("mahjong", position=ROW)
    await player.hover(view.input.pixel_of(Place(0, 0, 0)))
    assert view.board.stones.looks[Place(0, 0, 0)] is Look.HOVERED
    await player.hover(view.input.pixel_of(Place(2, 0, 0)))
    await tap(player, 2, 0, 0)
    assert set(view.board.stones.looks.values()) == {Look.FREE, Look.BLOCKED}
    assert_shows_the_state(view)
    assert (player.heard, player.felt) == (["invalid"], [])
    assert player.caption == "Both of its sides are blocked."


async def test_being_stuck_offers_undo_and_shuffle(player):
    view = await player.start("mahjong", position=ONE_MATCH_FROM_STUCK)
    for way_out in ("Undo", "Shuffle"):
        await player.move("match 0,4,0 6,4,0")
        assert player.caption == "No free pair is left"
        await player.until(lambda: player.dialog == "No free pair is left")
        await player.press(way_out)
        await player.settle()
        assert_shows_the_state(view)
    assert sorted(view.board.stones.faces.values()) == [1, 1, 2, 2]
    assert {"stuck", "slide"} <= set(player.heard)
    await player.follow_hints(2)
    assert player.round.status == "won"


async def test_a_shuffle_parts_the_last_two_stones(player):
    view = await player.start("mahjong", position="0,0,0=4 0,0,1=4")
    await player.until(lambda: player.dialog)
    await player.press("Shuffle")
    await player.settle()
    assert "Shuffle" not in player.buttons()
    assert all(view.camera.area.has_point(view.input.pixel_of(p)) for p in view.input.board.stones)
    await player.follow_hints(1)
    assert player.round.status == "won"


async def test_a_hint_is_paid_for_once(player):
    view = await player.start("mahjong", "level=1 seed=4")
    await player.follow_hints(3)
    before = player.round.score
    for _ in range(2):
        await player.press("Hint")
        await player.until(lambda: view.input.hinted)
    assert player.round.score == before - 20
    assert [view.board.stones.looks[place] for place in view.input.hinted] == [Look.HINTED] * 2
    await player.move("match {} {}".format(*view.input.hinted))
    assert (len(player.round.line), view.input.hinted) == (4, ())


async def test_a_hint_on_a_lost_board_says_so_for_free(player):
    await player.start("mahjong", position=LOST)
    await player.press("Hint")
    await player.until(lambda: player.dialog == "No way to win from here")
    assert player.round.log == []
    await player.press("Shuffle")
    await player.settle()
    await player.follow_hints(2)
    assert player.round.status == "won"


async def test_a_hint_out_of_budget_calls_nothing_lost(player):
    await player.start("mahjong", position=ROW)
    host.advise = partial(solver.advise, budgets=())
    try:
        await player.press("Hint")
        await player.until(lambda: "may still be won" in player.caption)
    finally:
        host.advise = solver.advise
    assert (player.round.log, player.view.scoreboard.verdict()) == ([], None)


async def test_the_clock_stops_in_a_pause_and_while_away(player):
    view = await player.start("mahjong", "level=1 seed=4")
    await player.until(lambda: figure(player, "Time") != "0:00")
    await player.press("Pause")
    stopped = clock(player)
    assert view.board.uniforms.values["blank"] == 1
    await player.wait(1.2)
    assert clock(player) == stopped
    await player.press("Resume")
    assert view.board.uniforms.values["blank"] == 0
    player.notify(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
    stopped = clock(player)
    await player.wait(1.2)
    player.notify(Node.NOTIFICATION_APPLICATION_FOCUS_IN)
    assert (player.dialog, clock(player)) == ("Paused", stopped)
    await player.press("Resume")
    await player.follow_hints(1)
    assert stopped < GAME.parse_move(player.round.line[0]).at <= clock(player)


async def test_undo_and_a_relaunch_keep_the_clock(player):
    view = await player.start("mahjong", "level=1 seed=4")
    await player.follow_hints(3)
    await player.until(lambda: figure(player, "Combo") == "\u00d71")
    await player.press("Undo")
    assert_shows_the_state(view)
    await player.press("Pause")
    before = player.round.position, player.round.score, clock(player)
    assert clock(player) >= view.input.board.clock + 5000
    await player.relaunch("mahjong")
    assert (player.round.position, player.round.score, clock(player)) == before
    assert player.dialog == "Paused"


async def test_a_cut_save_opens_an_earlier_copy_with_a_notice(player):
    await player.start("mahjong", "level=1 seed=4")
    await player.follow_hints(2)
    await player.frames(3)
    save = min((player.folder / "saves").rglob("*mahjong*"), key=lambda path: len(path.name))
    save = save if save.is_file() else min(save.iterdir(), key=lambda path: len(path.name))
    save.write_bytes(save.read_bytes()[: save.stat().st_size // 2])
    await player.relaunch("mahjong")
    await player.until(lambda: player.notice)
    assert len(player.round.line) < 2
    assert_shows_the_state(player.view)


async def test_the_keyboard_alone_clears_a_table(player):
    view = await player.start("mahjong", position=ROW)
    await player.key(KEY_H)
    await player.until(lambda: view.input.hinted)
    await player.key(KEY_RIGHT)
    for _ in range(2):
        view.cursor.go_to(min(view.input.places(), key=lambda place: place.x))
        await player.key(KEY_ENTER, KEY_RIGHT, KEY_ENTER)
    assert player.round.status == "won"


async def test_the_level_map_shows_a_record_and_opens_any_level(player):
    player.storage.change(settings.REDUCED_MOTION, True)
    view = await player.start("mahjong", "level=1 seed=4")
    await player.follow_hints(15)
    cards = menus.level_cards(player.round.options, player.storage.library.profile.progress)
    assert (len(cards), len({card.group for card in cards})) == (100, 5)
    assert cards[0].stars == view.input.board.stars
    assert cards[0].note == f"Difficulty 1/5\n{figure(player, 'Time')}"
    for button in ("New", "Aliens", "Level100"):
        await player.press(button)
    assert (player.dialog, player.caption) == (None, "Starfighter")


async def test_a_replay_shows_every_kind_of_move(player):
    view = await player.start("mahjong", "level=1 seed=4")
    await player.follow_hints(2)
    await player.press("Hint")
    await player.until(lambda: view.input.hinted)
    await player.perform(["Undo", "Shuffle"])
    position, scale = player.round.position, view.camera.pixels_per_unit
    watch(player.router, player.round)
    await player.until(lambda: player.screen.moment == 5)
    assert player.round.position == position
    assert_shows_the_state(player.view)
    assert player.session.wake_in is None
    assert player.view.camera.pixels_per_unit == scale


async def test_the_how_to_acts_out_every_page(player):
    await player.start("mahjong", "faces=suits")
    await player.perform(["Pause", "HowTo"])
    stage = player.front().find_child("Stage", True, False)
    for page in [page for page in menus.PAGES if page.only_with != menus.NUMBERS]:
        await player.until(lambda: len(stage.session.round.line) == len(page.moves))  # noqa: B023
        assert [move.split(" @")[0] for move in stage.session.round.line] == list(page.moves)
        await player.press("Play" if page is menus.PAGES[-1] else "Next")
    assert player.round.log == []


async def test_a_bad_layout_file_is_named_with_its_line(player):
    await player.go_home()
    read_asset, layouts.read_asset = layouts.read_asset, lambda name: "\nno heading"
    layouts.family.cache_clear()
    try:
        await player.press("mahjong")
        await player.until(lambda: player.dialog)
    finally:
        layouts.read_asset = read_asset
    labels = player.front().find_children("*", "Label", True, False)
    assert any("shapes.txt, line 2: expected a heading" in label.text for label in labels)


async def test_a_new_player_gets_suits_and_can_choose_numbers(player):
    await player.go_home()
    await player.press("mahjong-free")
    await player.until(lambda: player.dialog)
    assert player.round.mode == "suits-1"
    await player.perform(["Next", "Play", "Pause", "New", "Numbers", "Level2"])
    assert player.round.mode == "level-2"


async def test_one_number_in_two_suits_is_no_pair(player):
    view = await player.start("mahjong", "faces=suits", "0,0,0=3a 4,0,0=3b 0,4,0=3b 4,4,0=3a")
    await tap(player, 0, 0, 0)
    await tap(player, 4, 0, 0)
    assert (view.input.selected, player.round.log) == (Place(4, 0, 0), [])
    assert player.caption == "Stones like this one: 2"


async def test_a_lock_says_what_it_waits_for_and_opens_on_the_way_to_a_win(player):
    view = await player.start("mahjong", "journey=31")
    locked = next(place for place, mark in view.board.stones.marks.items() if mark.kind == "lock")
    await tap(player, *locked)
    assert (player.caption, view.input.selected) == ("Take every key first.", None)
    for move in player.round.state.level.route:
        await player.move(move)
        assert_shows_the_state(view)
    await player.until(lambda: player.dialog == "Level clear!")
    assert "unlock" in player.heard


async def test_an_ember_that_burns_out_loses_the_level_until_undo(player):
    view = await player.start("mahjong", "journey=51")
    while not player.round.is_over:
        board = view.input.board
        await player.move(next(it for it in board.matches if board.marks.keys().isdisjoint(it[:2])))
    await player.until(lambda: player.dialog == "An ember burnt out")
    assert view.board.uniforms.values["gloom"] == 1
    await player.press("Undo")
    assert (player.round.status, view.board.uniforms.values["gloom"]) == ("playing", 0)
    assert view.board.stones.marks == view.input.board.marks


async def test_the_rarest_special_stone_is_explained_until_the_first_move(player):
    await player.start("mahjong", "journey=55")
    assert player.caption == "Clear the table.\nMatch an ember before it counts down to 0."
    assert [chip.stat.label for chip in player.screen.hud.chips] == ["Stones"]
    await player.move(player.round.state.level.route[0])
    assert player.caption == "Clear the table."
