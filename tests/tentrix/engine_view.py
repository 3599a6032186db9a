"""TenTrix's rounds on screen, in the engine."""

from godot import (
    KEY_ENTER,
    KEY_H,
    KEY_RIGHT,
    Vector2i,
)

from py_scripts.app import settings
from py_scripts.app.board.pieces import rgba
from py_scripts.app.screens.entrances import watch
from py_scripts.app.widgets.stage import Stage
from py_scripts.core.search import finish
from py_scripts.tentrix.rules.board import Move
from py_scripts.tentrix.view.marks import Mark
from py_scripts.tentrix.view.menus import PAGES
from tests.tentrix.positions import (
    CROWDED,
    assert_shows_its_state,
    hold,
    lift_finger,
    marked,
    pixel_of,
    position,
    start,
)


async def test_lines_light_up_before_they_clear_and_more_of_them_sound_higher(player):
    view = await start(player, position("# #/# #", *["#########."] * 3))
    at = await hold(player, Move(0, 0, 9))
    assert set(view.board.lit) == {(0, col) for col in range(10)}
    await lift_finger(player, at)
    await player.move("1 1 9")
    await player.until(lambda: player.heard.count("clear") == 2)
    heard = zip(player.heard, player.pitches, strict=True)
    one, two = [pitch for effect, pitch in heard if effect == "clear"]
    assert one < two
    assert (player.round.score, view.board.lit) == (43, {})
    assert_shows_its_state(view)


async def test_undo_and_a_relaunch_restore_board_score_and_tray(player):
    view = await player.start("tentrix", "seed=7")
    await player.follow_hints(2)
    before = player.round.state
    await player.follow_hints(1)
    assert_shows_its_state(view)
    await player.press("Undo")
    assert player.round.state == before
    assert_shows_its_state(view)
    await player.relaunch("tentrix")
    assert player.round.state == before
    assert_shows_its_state(player.view)


async def test_restart_asks_first(player):
    view = await player.start("tentrix", "seed=7")
    await player.follow_hints(1)
    before = player.round.state
    await player.perform(["Restart", "Cancel"])
    assert player.round.state == before
    await player.perform(["Restart", "Confirm"])
    assert (player.round.score, view.board.blocks.shown) == (0, [])


async def test_pieces_dim_when_they_stop_fitting_and_the_end_offers_undo(player):
    view = await start(player, CROWDED + " | ##/## ### ##")

    def dimmed():
        return sum(piece.color == rgba(view.tray.skin.dimmed) for piece in view.tray.waiting.shown)

    assert dimmed() == 3
    await player.move("0 4 4")
    assert (dimmed(), player.heard[-1]) == (5, "over")
    await player.until(lambda: player.dialog == "Game over")
    await player.press("Undo")
    assert (dimmed(), player.round.status) == (3, "playing")
    assert view.board.blocks.shader.get_shader_parameter("dusk") == 0


async def test_a_new_best_is_cheered_once_and_told_at_the_end(player):
    await player.start("tentrix", "seed=7 deal=classic")
    await player.follow_hints(1)
    view = await player.start("tentrix", "seed=8 deal=classic")
    while not player.round.is_over:
        player.session.play(player.round.game.moves(player.round.state)[0])
    assert player.heard.count("best") == 1
    await player.until(lambda: player.dialog == "New best!")
    assert view.scoreboard.standing.best == player.round.score
    assert_shows_its_state(view)


async def test_a_hint_marks_its_move_and_two_presses_make_it(player):
    view = await player.start("tentrix", "seed=7")
    move = finish(player.round.game.hint(player.round.state))
    await player.key(KEY_RIGHT, KEY_H)
    await player.until(lambda: view.marks.advised)
    assert marked(view, Mark.ADVISED) == set(player.round.state.place(move)[1][0].cells)
    await player.key(KEY_ENTER, KEY_ENTER)
    assert (player.round.line, view.marks.outlines.shown) == ([str(move)], [])


async def test_with_reduced_motion_a_clear_is_over_at_once(player):
    player.storage.change(settings.REDUCED_MOTION, True)
    view = await start(player, position("#/# # #", *["#########."] * 2))
    player.session.play(Move(0, 0, 9))
    bursts = view.board.bursts
    assert bursts.now > bursts.shown[-1].start + bursts.motion_seconds - 0.01
    assert_shows_its_state(view)


async def test_a_replay_shows_each_move(player):
    await player.start("tentrix", "seed=7")
    await player.follow_hints(4)
    played = player.round
    watch(player.router, played)
    await player.until(lambda: player.round.state == played.state, "the replay's end")
    assert_shows_its_state(player.view)


async def test_the_how_to_acts_out_every_page_on_a_small_screen(player):
    await player.resize(320, 568)
    await player.start("tentrix", "seed=7 scoring=streak")
    await player.perform(["Pause", "HowTo"])
    nodes = player.front().find_children("*", "", True, False)
    stage = next(node for node in nodes if isinstance(node, Stage))
    for page in PAGES:
        await player.until(
            lambda page=page: stage.session.round.line == list(page.moves), page.title
        )
        assert_shows_its_state(stage.view)
        await player.press("Play" if page is PAGES[-1] else "Next")


async def test_jewels_ghosts_and_dimmed_pieces_differ_in_greyscale(player, screen):
    await player.resize(320, 568)
    view = await start(player, CROWDED + " | ##/## ##### #")
    await player.tap(pixel_of(view, *view.layout.middle_of(0)))

    async def brightness(hovering, *points):
        await player.hover(pixel_of(view, *hovering))
        image = await screen.shot("tentrix")
        return [image.get_pixelv(Vector2i(pixel_of(view, *p))).get_luminance() for p in points]

    slot, dimmed, fitting = (
        (4.5, 4.75),
        view.layout.middle_of(1),
        view.layout.middle_of(2),
    )
    empty, dark, bright, cross, beside_cross = await brightness(
        (8, 1), slot, dimmed, fitting, (7.5, 0.35), (7.5, 0.63)
    )
    [ghost] = await brightness((5, 5), slot)
    assert bright > dark + 0.15
    assert ghost > empty + 0.4
    assert cross > beside_cross + 0.4
