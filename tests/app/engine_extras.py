"""Daily rounds, replays, codes, statistics and the profile as a file."""

from datetime import timedelta

from py_scripts.app.screens.entrances import watch
from py_scripts.core.codes import code_of
from py_scripts.core.daily import today
from py_scripts.core.library import ORDINARY, SHARED
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.games import NAMES, find_game, round_from_code


def by_hints(game, options="", moves=200):
    played = Round.new(find_game(game), options)
    while len(played.line) < moves and (move := finish(played.game.hint(played.state))) is not None:
        played.play(move)
    return played


def on_disk(player):
    return {path: path.read_bytes() for path in player.folder.rglob("*.save")}


async def enter_code(player, text):
    await player.go_home()
    await player.press("rounds")
    await player.press("OpenCode")
    player.front().find_child("Text", True, False).text = text
    await player.press("OK")


async def test_each_daily_round_opens_from_the_calendar_beside_the_ordinary_one(player):
    for game in NAMES:
        await player.start(game)
        ordinary = player.round.save()
        await player.go_home()
        await player.press("daily")
        await player.press("Endless")
        await player.press(game)
        assert player.round.position == Round.new(find_game(game), f"daily={today()}").position
        assert player.storage.library.open_round(find_game(game), ORDINARY).save() == ordinary


async def test_a_past_day_can_be_played_and_lengthens_the_streak(player):
    yesterday = today() - timedelta(days=1)
    player.storage.library.finish_round(by_hints("boa", f"daily={today()}"), ORDINARY, 0)
    await player.go_home()
    await player.press("daily")
    assert str(today() + timedelta(days=1)) not in player.buttons()
    await player.press("Earlier" if today().day == 1 else str(yesterday))
    await player.press("Endless")
    await player.press("dots")
    await player.follow_hints(60)
    assert (player.round.options.daily, player.round.status) == (str(yesterday), "won")
    await player.go_home()
    await player.press("daily")
    assert player.texts()[1:3] == ["Streak", "2"]


async def test_every_game_can_be_watched_scrubbed_and_played_on(player):
    for game in NAMES:
        played = by_hints(game, moves=4)
        played.undo()
        played.play(played.game.moves(played.state)[-1])
        watch(player.router, played)
        screen = player.screen
        await player.until(lambda: screen.moment == len(played.log))  # noqa: B023
        assert player.round.position == played.position
        assert not player.storage.library.slots(game)
        await player.tap(screen.scrubber.get_global_rect().grow(-5).position)
        assert (screen.moment, player.round.position) == (0, played.start)
        for name in ("Next", "Next", "Next", "Previous", "PlayOn"):
            await player.press(name)
        assert (player.round.line, player.round.is_assisted) == (played.log[:2], True)
        assert player.storage.library.slots(game) == [SHARED]


async def test_statistics_count_and_chart_finished_rounds_and_open_their_replay(player):
    rounds = [by_hints("dots", f"rows=3 cols=3 level=easy seed={seed}") for seed in range(3)]
    for played in rounds:
        player.storage.library.finish_round(played, ORDINARY, 1798761600)
    await player.go_home()
    await player.press("statistics")
    assert player.texts()[1:3] == ["Played", "3"]
    assert player.front().find_child("Chart", True, False).scores == [each.score for each in rounds]
    await player.press(f"Round-{rounds[1].key}")
    assert player.screen.recording.log == rounds[1].log


async def test_a_shared_code_opens_the_same_round_and_keeps_my_own(player):
    await player.start("tentrix", "seed=42")
    await player.follow_hints(2)
    mine = player.round.save()
    await player.press("Pause")
    await player.press("Share")
    field = player.front().find_child("Code", True, False)
    code = field.text
    await player.press("CopyMoves")
    assert round_from_code(field.text).log == mine.log
    await enter_code(player, f"Beat this: {code[:20]}\n{code[20:]} !")
    assert (player.round.position, player.round.log) == (mine.start, [])
    await player.relaunch("tentrix")
    assert player.round.save() == mine
    await player.go_home()
    await player.press("rounds")
    assert "tentrix-shared" in player.buttons()


async def test_a_bad_code_gets_its_cause_and_touches_no_save(player):
    await player.start("merge")
    code, before = code_of(player.round), on_disk(player)
    for text, cause in (
        (code[:-2], "cut off or damaged"),
        ("x" * 100_001, "too long"),
        ("", "no code"),
    ):
        await enter_code(player, text)
        assert player.dialog == "This code can't be opened"
        assert cause in player.front().message.text
        await player.press("Close")
        assert player.front().find_child("Text", True, False).text == text
    assert on_disk(player) == before


async def test_a_profile_goes_out_as_a_file_and_comes_in_on_another_device(player):
    await player.start("merge")
    await player.follow_hints(3)
    mine = player.round.save()
    for name in ("Home", "rounds", "Export"):
        await player.press(name)
    assert player.dialog == "Saved"
    player.storage.use_folder(player.folder / "another device")
    await player.go_home()
    for name in ("rounds", "Import", "quintet-profile"):
        await player.press(name)
    assert player.notice == "Profile imported."
    assert player.storage.library.open_round(find_game("merge"), ORDINARY).save() == mine
    assert player.storage.library.profile.progress.best_score("merge") > 0


async def test_a_friends_moves_can_be_watched_but_never_count_as_mine(player):
    theirs = by_hints("merge", moves=6)
    await enter_code(player, code_of(theirs, with_moves=True))
    await player.until(lambda: player.screen.moment == 6)
    await player.press("Play")
    assert player.round.position == theirs.start
    await player.go_home()
    assert player.storage.library.profile.progress.best_score("merge") == 0


async def test_a_round_that_does_not_replay_gets_a_message(player):
    await player.go_home()
    forged = by_hints("merge", moves=2)
    forged.start = forged.position
    watch(player.router, forged)
    assert (player.dialog, player.screen.name) == ("This round can't be opened", "Home")
