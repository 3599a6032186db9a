"""What is the same in every game: saving, pausing, Back, settings and sound."""

from godot import (
    KEY_ENTER,
    KEY_ESCAPE,
    AudioServer,
    AudioStream,
    AudioStreamWAV,
    Node,
    Vector2,
    load,
)

from py_scripts.app import settings
from py_scripts.app.automation.hand import centre_of
from py_scripts.app.screens.entrances import play_game
from py_scripts.app.screens.how_to import pages_for
from py_scripts.app.services.music import AT_EASE
from py_scripts.app.services.sound_files import sounds_of
from py_scripts.games import NAMES, find_game


async def begin(player, game, moves=3):
    await player.start(game, {"dots": "level=easy players=2", "boa": "level=5"}.get(game, ""))
    await player.follow_hints(moves)
    assert player.round.line
    return player.round.save()


async def test_one_tap_leads_from_home_to_free_play_with_its_how_to_once(player):
    for game in NAMES:
        player.storage.change(settings.how_to_seen(game), False)
        await player.go_home()
        assert player.buttons()[f"{game}-free"].caption.text == "Free play"
        await player.press(f"{game}-free")
        assert player.dialog == player.view.menus.pages[0].title
        await player.back()
        player.session.make(player.round.game.moves(player.round.state)[0])
        await player.press("Home")
        assert player.buttons()[game].lit_button.caption.text == "Continue"
        await player.press(game)
        assert player.round.game is find_game(game)
        assert player.dialog in (None, "Paused")


async def test_every_how_to_acts_out_its_moves(player):
    for game in NAMES:
        await player.start(game)
        await player.press("Pause")
        await player.press("HowTo")
        pages = pages_for(player.screen.wiring)
        stage = player.front().find_child("Stage", True, False)
        for page in pages:
            await player.settle()
            made = [entry.partition(" @")[0] for entry in stage.session.round.log]
            assert (player.dialog, made) == (page.title, list(page.moves))
            await player.press("Play" if page is pages[-1] else "Next")
        assert (player.dialog, player.round.log) == ("Paused", [])


async def test_all_five_rounds_survive_a_kill(player):
    saves = {game: await begin(player, game) for game in NAMES}
    for game in NAMES:
        await player.relaunch(game)
        assert player.round.save() == saves[game]


async def test_a_cut_save_opens_the_copy_before_with_a_notice(player):
    saves = {game: await begin(player, game) for game in ("merge", "mahjong")}
    await player.go_home()
    path = player.folder / "saves/mahjong/ordinary.save"
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    await player.relaunch("mahjong")
    assert player.round.log == saves["mahjong"].log[:-1]
    assert "damaged save was set aside" in player.notice
    await player.relaunch("merge")
    assert player.round.save() == saves["merge"]


async def test_storage_that_cannot_be_written_is_told_and_play_goes_on(player):
    (player.folder / "blocked").write_text("a file where the folder should be")
    player.storage.use_folder(player.folder / "blocked/saves")
    await player.start("dots", "players=2")
    await player.follow_hints(2)
    assert "can't be saved" in player.notice
    assert len(player.round.line) == 2


async def test_restart_asks_first_and_declining_changes_nothing(player):
    before = await begin(player, "dots")
    await player.press("Restart")
    await player.press("Cancel")
    assert (player.dialog, player.round.save()) == (None, before)
    await player.press("Restart")
    await player.press("Confirm")
    assert player.round.log == []


async def test_back_closes_one_dialog_then_pauses_and_never_quits_a_game(player):
    for game in NAMES:
        before = await begin(player, game, moves=1)
        await player.back()
        await player.press("Settings")
        titles = []
        for go_back in (player.back, player.back, lambda: player.key(KEY_ESCAPE)):
            await go_back()
            titles.append(player.dialog)
        assert (titles, player.round.save()) == (["Paused", None, "Paused"], before)


async def test_a_dialog_keeps_touches_from_the_board(player):
    view = await player.start("dots")
    strokes = view.input.strokes(0)
    await player.press("Pause")
    await player.stroke(strokes[0])
    assert player.round.log == []


async def test_all_sound_stops_while_away_and_one_copy_comes_back(player):
    await player.start("merge")
    music = player.feedback.music
    await player.until(lambda: music.voices, "the music")
    player.notify(Node.NOTIFICATION_APPLICATION_PAUSED)
    await player.follow_hints(1)
    assert not any(voice.playing for voice in music.get_children()) and not player.heard
    assert music.is_stopped()
    player.notify(Node.NOTIFICATION_APPLICATION_RESUMED)
    player.notify(Node.NOTIFICATION_APPLICATION_FOCUS_IN)
    await music.bar_began
    assert sum(voice.playing for voice in music.get_children()) == len(music.layers) > 0


async def test_short_effects_are_kept_decoded_and_sound_the_same(player):
    await player.start("dots")
    sounds = sounds_of("dots")
    await player.until(lambda: isinstance(sounds["run"], AudioStreamWAV), "the decoding")
    assert not isinstance(sounds["win"], AudioStreamWAV)
    heard = []
    for sound in (sounds["box"], load("res://assets/sounds/dots/box.ogg", AudioStream)):
        playback = sound.instantiate_playback()
        playback.start()
        mixed = playback.mix_audio(AudioServer.get_mix_rate() / 32000, 20_000)
        heard.append([frame.x for frame in mixed])
    differences = [[abs(a - b) for a, b in zip(heard[0][late:], heard[1])] for late in range(4)]  # noqa: B905
    assert max(heard[1]) > 0.1 and min(map(max, differences)) < 0.001
    assert abs(sounds["box"].get_length() - sound.get_length()) < 0.001


async def test_the_endgame_brings_in_a_layer_of_music_and_home_calms_it(player):
    await player.start("dots", "level=easy players=2")
    music = player.feedback.music
    await music.bar_began
    assert "bed" in music.layers and "drive" not in music.layers
    for line in range(42):
        await player.move(line)
    await music.bar_began
    assert {"bed", "pulse", "drive"} <= set(music.layers)
    assert sum(voice.playing for voice in music.voices) >= len(music.layers)
    await player.go_home()
    assert music.intensity == AT_EASE


async def test_the_slider_sets_the_volume_of_the_layers_that_are_playing(player):
    await player.go_home()
    await player.press("Settings")
    await player.settle()
    await player.until(lambda: player.feedback.music.voices, "the music")
    slider = player.front().find_child("music", True, False).get_global_rect()
    await player.stroke([slider.get_center(), slider.get_center() - Vector2(30, 0)])
    volume = (player.storage.setting(settings.MUSIC) / 100) ** 2
    assert 0 < volume < 0.4
    assert {round(it.volume_linear / volume, 3) for it in player.feedback.music.voices} == {1}


async def test_a_device_that_cannot_vibrate_is_not_asked_to_and_has_no_switch(player):
    player.feedback.can_vibrate = False
    await player.go_home()
    await player.press("Settings")
    assert player.front().find_child("music", True, False)
    assert not player.front().find_child("vibration", True, False)
    await player.start("merge")
    await player.follow_hints(1)
    assert "merge" in player.heard and not player.felt


async def test_muted_music_and_vibration_stay_off(player):
    await player.go_home()
    await player.press("Settings")
    await player.press("vibration")
    slider = player.front().find_child("music", True, False).get_global_rect()
    await player.stroke([slider.get_center(), Vector2(0, slider.get_center().y)])
    await player.relaunch("merge")
    await player.press("Play")  # past the page that explains Climb
    player.notify(Node.NOTIFICATION_APPLICATION_PAUSED)
    player.notify(Node.NOTIFICATION_APPLICATION_RESUMED)
    await player.follow_hints(1)
    assert not player.feedback.music.playing
    assert "merge" in player.heard and not player.felt


async def test_best_scores_are_kept_for_each_mode_and_shown_at_home(player):
    scores = {}
    for spawn, moves in (("classic", 4), ("rising", 1)):
        await player.start("merge", f"spawn={spawn}")
        await player.follow_hints(moves)
        scores[player.round.mode] = player.round.score
    await player.go_home()
    await player.relaunch()
    records = player.storage.library.profile.progress.records_of("merge")
    assert {mode: record.score for mode, record in records.items()} == scores
    assert player.buttons()["merge"].note.text == f"Best {max(scores.values())}"


async def test_reduced_motion_moves_nothing(player):
    player.storage.change(settings.REDUCED_MOTION, True)
    play_game(player.router, "dots")
    await player.settle()
    player.session.make(0)
    assert player.is_settled()


async def test_a_button_held_by_a_finger_and_pressed_by_a_key_acts_once(player):
    await player.go_home()
    card = centre_of(player.buttons()["dots"].lit_button)
    player.touch(card, True)
    await player.frames(2)
    await player.key(KEY_ENTER)
    player.touch(card, False)
    await player.frames(2)
    assert player.router.find_children("*", "Control", False, False) == [player.screen]


async def test_a_button_on_a_card_does_not_also_press_the_card(player):
    """As on the web while the games are on their way, the home screen stays after the tap."""
    await player.go_home()
    asked = []
    player.router.with_games = asked.append
    try:
        for name in ("dots-free", "dots-journey", "dots"):
            await player.press(name)
    finally:
        del player.router.with_games
    assert [it.args[2] for it in asked] == ["ordinary", "journey-1", "ordinary"]
