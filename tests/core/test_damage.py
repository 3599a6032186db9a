"""What is left after damage, a full disk, a downgrade, a second window or a wrong clock."""

import json
import shutil
from pathlib import Path

import pytest

from py_scripts.core.backup import backup_of, take_in
from py_scripts.core.library import ORDINARY, SYNCED, Library, daily_slot
from py_scripts.core.profile import Profile
from py_scripts.core.progress import FINISHED, WON, Record
from py_scripts.core.save import parse_save
from py_scripts.core.seat import Seat
from py_scripts.core.store import Store, Trouble, UnwritableError, write_whole
from py_scripts.core.text import InputError
from py_scripts.games import load_round
from tests.core.disks import failing_reads, failing_writes, files_limited_to
from tests.core.test_library import DOTS, dots, finished
from tests.server.harness import begun, play_on
from tools.bench.profile import add_dailies

ADDRESS = "https://example.org"


@pytest.fixture
def troubles():
    return []


@pytest.fixture
def launch(tmp_path, troubles):
    return lambda name="saves": Library(Store(tmp_path / name, troubles.append), load_round)


def with_five_finished(library):
    library.prefer("server", ADDRESS)
    for seed in range(5):
        library.finish_round(finished(seed), ORDINARY, seed)
    return library


def lines(library):
    return {slot: library.open_round(DOTS, slot).line for slot in library.slots("dots")}


def cut(library, *names, keep=-1):
    for name in names:
        path = library.store.folder / name
        path.write_bytes(path.read_bytes()[:keep])


def test_a_failed_export_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "backup.json"
    path.write_text("the old backup")
    with files_limited_to(8_192), pytest.raises(OSError, match="too large"):
        write_whole(path, bytes(10_000))
    assert [file.read_text() for file in tmp_path.iterdir()] == ["the old backup"]


def test_no_flipped_bit_changes_a_profile_unnoticed(launch):
    library = launch()
    library.prefer("music", 35)
    library.finish_round(finished(), ORDINARY, 0)
    good, data = library.profile, str(library.profile).encode()
    for bit in range(8 * len(data)):
        flipped = bytearray(data)
        flipped[bit // 8] ^= 1 << bit % 8
        try:
            opened = Profile.parse(flipped.decode(errors="replace"))
        except InputError:
            continue
        assert (opened.device, opened.preferences) == (good.device, good.preferences), bit
        assert opened.progress.to_json() == good.progress.to_json(), bit


def test_a_profile_that_an_editor_has_respaced_still_opens(launch, troubles):
    path = with_five_finished(launch()).store.folder / "profile.json"
    spaced = json.dumps(json.loads(path.read_text()), indent=2, sort_keys=True)
    path.write_text(spaced + "\n", encoding="utf-8-sig", newline="\r\n")
    assert (launch().profile.progress.tally("dots").played, troubles) == (5, [])


def test_two_cut_copies_of_the_profile_lose_nothing(launch):
    before = with_five_finished(launch())
    cut(before, "profile.json", "profile.json.previous")
    for _ in range(2):
        after = launch().profile
        assert after.preferences == {"server": ADDRESS}
        assert after.progress.records == before.profile.progress.records
        assert after.progress.tally("dots") == before.profile.progress.tally("dots")


@pytest.mark.parametrize("names", [["profile.json"], ["profile.json", "profile.json.previous"]])
def test_the_finished_rounds_mend_an_emptied_profile(launch, names):
    before = with_five_finished(launch())
    cut(before, *names, keep=0)
    after = launch().profile.progress
    assert after.records == before.profile.progress.records
    assert after.tally("dots") == before.profile.progress.tally("dots")


def test_help_and_practice_stay_apart_when_records_are_restored(launch):
    library = launch()
    helped = begun("mahjong", "challenge=2024-01-01", moves=1)
    helped.note_hint()
    practice = begun("mahjong", "challenge=2024-01-02 attempt=7", moves=0)
    level = begun("mahjong", "journey=1", moves=0)
    for played in (helped, practice, level):
        library.finish_round(play_on(played), played.mode, 0)
    modes = {"challenge-2024-01-01-helped", "challenge-2024-01-02-helped", "journey-1"}
    assert set(library.profile.progress.records_of("mahjong")) == modes
    cut(library, "profile.json", "profile.json.previous", keep=0)
    restored = launch().profile.progress
    assert restored.records == library.profile.progress.records
    assert restored.record("mahjong", "journey-1")[1:3] == (WON, 3)
    assert restored.best_score("mahjong") == 0


def test_one_read_error_keeps_the_servers_address(launch):
    with_five_finished(launch())
    with failing_reads("profile.json"):
        assert launch().profile.preferences == {}
    after = launch().profile
    assert (after.preferences, after.progress.tally("dots").played) == ({"server": ADDRESS}, 5)


def test_an_import_on_a_full_disk_says_so(launch):
    text = backup_of(with_five_finished(launch("other")))
    with failing_writes(""), pytest.raises(UnwritableError):
        take_in(launch(), text, load_round)


def test_a_finish_with_no_room_for_the_profile_is_counted_after_a_restart(launch):
    library = with_five_finished(launch())
    library.save_round(dots(*range(11), seed=9), ORDINARY)
    with failing_writes("profile"):
        library.finish_round(finished(9), ORDINARY, 9)
    assert library.has_round("dots", ORDINARY)
    assert launch().profile.progress.tally("dots").played == 6


def test_every_newer_save_is_exported_and_returns_after_an_update(launch, monkeypatch):
    library = with_five_finished(launch())
    for seed, slot in enumerate((ORDINARY, SYNCED, "imported-1"), 10):
        library.save_round(dots(1, seed=seed), slot)
    names = library.round_files()
    with monkeypatch.context() as older_release:
        older_release.setattr("py_scripts.core.save.FORMAT", 0)
        older = launch()
        assert not any(older.store.read(name, parse_save) for name in names)
        text = backup_of(older)
        assert sorted(take_in(launch("other"), text, load_round).newer) == names
    assert launch().round_files() == launch("other").round_files() == names


def test_an_import_leaves_out_only_the_damaged_round(launch):
    source = with_five_finished(launch("other"))
    source.save_round(dots(1, seed=7), ORDINARY)
    source.save_round(dots(2, seed=8), SYNCED)
    library, text = launch(), backup_of(source).replace("seed=7", "seed=6")
    assert take_in(library, text, load_round) == (["dots/ordinary.save"], [])
    assert lines(library) == {SYNCED: ["2"]}
    assert library.profile.progress.tally("dots").played == 5


def test_an_export_of_over_5000_rounds_is_taken(launch):
    document, save = json.loads(backup_of(with_five_finished(launch("other")))), finished().save()
    document["rounds"] |= {f"dots/finished/{n:016x}.save": str(save) for n in range(5_001)}
    library, played = launch(), finished()
    library.add_round = lambda *_: True  # writing them all would only slow the test
    assert take_in(library, json.dumps(document), lambda _: played) == ([], [])
    assert library.profile.progress.tally("dots").played == 5


def test_dailies_that_were_only_looked_at_leave_one_file(launch):
    library = launch()
    library.save_round(begun("tentrix", "daily=2024-01-01"), daily_slot("2024-01-01"))
    for day in ("2024-01-02", "2024-01-03"):
        library.save_round(begun("tentrix", f"daily={day}", moves=0), daily_slot(day))
    assert library.slots("tentrix") == ["daily-2024-01-01", "daily-2024-01-03"]


def test_a_copied_folder_counts_its_own_rounds(launch, tmp_path):
    original = with_five_finished(launch())
    shutil.copytree(tmp_path / "saves", tmp_path / "copy")
    copy = launch("copy")
    for library, seeds in ((original, range(10, 13)), (copy, range(20, 24))):
        for seed in seeds:
            library.finish_round(finished(seed), ORDINARY, seed)
    original.add_profile(copy.profile)
    assert original.profile.progress.tallies.keys() == {
        f"dots/{each.profile.device}" for each in (original, copy)
    }
    assert original.profile.progress.tally("dots").played == 5 + 3 + 4


def test_one_finish_on_a_wrong_clock_misdates_no_other(launch):
    library, times = launch(), [4_000_000_000, 1_800_000_000, 1_800_000_060]
    for seed, now in enumerate(times):
        library.finish_round(finished(seed), ORDINARY, now)
    assert [result.ended for result in library.profile.progress.results["dots"]] == sorted(times)


def play(seat, *moves):
    for move in moves:
        seat.round.play(move)
        seat.keep(0)


def test_two_windows_keep_each_others_moves(launch, troubles):
    launch().save_round(dots(0), ORDINARY)
    one, other = (Seat(launch(), DOTS, ORDINARY) for _ in range(2))
    play(one, 1, 2, 3)
    play(other, 4, 5)
    assert lines(launch()) == {ORDINARY: list("045"), "imported-1": list("0123")}
    assert troubles == [Trouble.TWO_WINDOWS]
    play(one, 4)
    play(other, 6)
    assert {"01234", "0456"} <= set(map("".join, lines(launch()).values()))


def test_a_stale_window_neither_rolls_a_round_back_nor_removes_it(launch):
    launch().save_round(dots(0), ORDINARY)
    one, other = (Seat(launch(), DOTS, ORDINARY) for _ in range(2))
    play(one, 3, 2)
    other.keep(0)
    assert lines(launch()) == {ORDINARY: list("032")}
    other.library.finish_round(finished(), ORDINARY, 0)
    assert lines(launch()) == {ORDINARY: list("032")}


@pytest.mark.parametrize("days", [0, 100])
def test_two_windows_keep_each_others_settings_and_counts(launch, days):
    add_dailies(launch(), days)
    windows = launch(), launch()
    for seed, library in enumerate(windows):
        library.prefer(f"setting-{seed}", seed)
        library.finish_round(finished(seed), ORDINARY, seed)
    profile = launch().profile
    assert profile.preferences == {"setting-0": 0, "setting-1": 1}
    assert profile.progress.tallies == {f"dots/{profile.device}": profile.progress.tally("dots")}
    assert profile.progress.tally("dots").played == 2


def test_a_change_to_a_long_profile_writes_little_and_survives_a_restart(launch, monkeypatch):
    library, sizes, write = launch(), [], Path.write_bytes
    add_dailies(library, 400)
    monkeypatch.setattr(Path, "write_bytes", lambda p, data: sizes.append(write(p, data)))
    library.prefer("music", 5)
    library.finish_round(finished(), ORDINARY, 0)
    assert sum(sizes) < 2_000
    for number in range(250):  # enough to be folded into the main file
        library.note_record("app", f"achievement-number-{number}", Record(outcome=FINISHED))
        if number % 100 == 0:
            assert launch().profile.progress.records == library.profile.progress.records
    assert (library.store.folder / "profile-recent.json").stat().st_size < 9_000
    assert str(launch().profile) == str(library.profile)


def test_unknown_sections_survive_a_load_a_merge_and_an_export(launch):
    later = launch("later")
    later.profile.unknown["skins"] = {"owned": {"night": 1}}
    later.profile.progress.unknown["matches"] = {"won": [3, 1]}
    later.save_profile()
    launch("later").finish_round(finished(), ORDINARY, 0)
    library = launch()
    library.profile.progress.unknown["matches"] = {"won": [2, 4], "lost": 1}
    take_in(library, backup_of(launch("later")), load_round)
    profile = launch().profile
    assert profile.unknown == {"skins": {"owned": {"night": 1}}}
    assert profile.progress.unknown == {"matches": {"won": [3, 4], "lost": 1}}


def test_journeys_and_achievements_survive_a_restart_and_an_export(launch):
    library = launch("other")
    library.finish_round(begun("mahjong", "journey=1", moves=99), "journey-1", 0)
    library.save_round(going := begun("mahjong", "journey=2", moves=1), "journey-2")
    library.note_record("app", "achievement-first-win", Record(1, WON))
    take_in(launch(), backup_of(launch("other")), load_round)
    progress = launch().profile.progress
    assert progress.record("mahjong", "journey-1").stars == 3
    assert progress.record("app", "achievement-first-win") == Record(1, WON)
    assert launch().open_round(going.game, "journey-2").save() == going.save()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear diary", "not a Quintet profile"),
        ("\ufffdPNG\r\n" + "[" * 20, "not a Quintet profile"),
        ('{"a": 1}', "not a Quintet profile"),
        ('\ufeff\r\n{"quintet-profile": 1, "pro', "cut off"),
        ("", "cut off"),
    ],
)
def test_an_import_tells_another_kind_of_file_from_a_damaged_one(launch, text, cause):
    with pytest.raises(InputError, match=cause):
        take_in(launch(), text, load_round)
