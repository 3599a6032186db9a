import json
import shutil
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from py_scripts.core.backup import backup_of, take_in
from py_scripts.core.daily import streaks
from py_scripts.core.library import ORDINARY, Library, daily_slot, finished_slot
from py_scripts.core.profile import Profile
from py_scripts.core.progress import WON, Progress, Record, Result, Tally
from py_scripts.core.round import Round
from py_scripts.core.save import checksum
from py_scripts.core.seat import Seat
from py_scripts.core.store import Store, Trouble
from py_scripts.core.text import InputError
from py_scripts.games import find_game, load_round

SAMPLES = Path(__file__).parents[1] / "samples"
DOTS, MERGE = find_game("dots"), find_game("merge")


@pytest.fixture
def troubles():
    return []


@pytest.fixture
def library(tmp_path, troubles):
    return Library(Store(tmp_path / "saves", troubles.append))


def dots(*lines, seed=0):
    played = Round.new(DOTS, f"rows=2 cols=2 seed={seed}")
    for line in lines:
        played.play(line)
    return played


def finished(seed=0):
    return dots(*range(12), seed=seed)


def files(library):
    return {path: path.read_bytes() for path in library.store.folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("share", [0, 0.5])
def test_a_cut_save_is_set_aside_and_the_copy_before_it_opens(library, troubles, share):
    library.save_round(Round.new(MERGE), ORDINARY)
    library.save_round(dots(1), ORDINARY)
    library.save_round(dots(1, 2), ORDINARY)
    path = library.store.folder / "dots/ordinary.save"
    cut = path.read_bytes()[: int(path.stat().st_size * share)]
    path.write_bytes(cut)
    assert library.open_round(DOTS, ORDINARY).line == ["1"]
    assert library.open_round(MERGE, ORDINARY)
    assert troubles == [Trouble.RECOVERED]
    library.save_round(dots(1, 3), ORDINARY)
    assert path.with_name("ordinary.save.aside-1").read_bytes() == cut


def test_a_newer_save_is_set_aside_whole(library, troubles):
    newer = f"quintet 2~what comes~{checksum('quintet 2~what comes')}"
    for number in (1, 2):
        library.store.write("dots/ordinary.save", newer)
        assert library.open_round(DOTS, ORDINARY) is None
        assert (library.store.folder / f"dots/ordinary.save.aside-{number}").read_text() == newer
    assert troubles == [Trouble.NEWER] * 2


@pytest.mark.parametrize("step, line", [(0, ["1"]), (1, ["1"]), (2, ["1", "2"])])
def test_a_kill_at_any_step_of_a_write_leaves_a_good_copy(
    library, troubles, monkeypatch, step, line
):
    library.save_round(dots(1), ORDINARY)
    steps, write, replace = iter(range(3)), Path.write_bytes, Path.replace

    def dying(act, half_act):
        def attempt(path, argument):
            if next(steps) == step:
                half_act(path, argument)
                raise SystemExit
            act(path, argument)

        return attempt

    monkeypatch.setattr(Path, "write_bytes", dying(write, lambda path, data: write(path, data[:9])))
    monkeypatch.setattr(Path, "replace", dying(replace, lambda *_: None))
    with pytest.raises(SystemExit):
        library.save_round(dots(1, 2), ORDINARY)
    assert library.has_round("dots", ORDINARY)
    assert library.open_round(DOTS, ORDINARY).line == line
    assert not troubles


def test_a_full_disk_is_reported_and_loses_only_the_last_move(library, troubles):
    library.save_round(dots(1), ORDINARY)
    next_copy = library.store.folder / "dots/ordinary.save.next"
    next_copy.symlink_to("/dev/full")
    assert not library.save_round(dots(1, 2), ORDINARY)
    assert troubles == [Trouble.UNWRITABLE]
    assert library.open_round(DOTS, ORDINARY).line == ["1"]


@pytest.mark.parametrize("text", ["", "[]", "[" * 10**5, '{"format": 1}', '{"format": true}'])
def test_a_damaged_profile_is_set_aside(library, troubles, text):
    library.store.write("profile.json", text)
    assert Library(library.store).profile.preferences == {}
    assert troubles == [Trouble.DAMAGED]


def test_a_round_counts_once_and_keeps_its_best_ending(library):
    other = dots(0, 2, 6, 7, 1, 3, 4, 8, 5, 9, 11, 10)
    worse, best = sorted((other, finished()), key=lambda played: played.score)
    assert worse.score < best.score
    assert [library.finish_round(each, ORDINARY, 5) for each in (best, worse)] == [True, False]
    assert library.profile.progress.tally("dots").played == 1
    assert library.open_round(DOTS, finished_slot(best.key)).log == best.log


def test_the_last_100_finished_rounds_are_kept(library):
    for seed in range(103):
        library.finish_round(finished(seed), ORDINARY, now=1000 - seed)
    kept = [
        seed for seed in range(103) if library.has_round("dots", finished_slot(dots(seed=seed).key))
    ]
    assert kept == list(range(3, 103))


def test_a_seat_keeps_the_daily_and_the_ordinary_round_apart(library):
    ordinary, daily = Seat(library, DOTS, ORDINARY), Seat(library, DOTS, daily_slot("2027-01-01"))
    for seat in (ordinary, daily):
        played = seat.resume()
        played.play(DOTS.moves(played.state)[0])
        seat.keep(now=0)
    assert Seat(library, DOTS, ORDINARY).resume().log == ordinary.round.log
    assert Seat(library, DOTS, daily.slot).resume().position == daily.round.position


def test_the_next_round_has_the_options_last_chosen(library):
    Seat(library, DOTS, ORDINARY).deal("rows=3")
    assert Seat(Library(library.store), DOTS, ORDINARY).resume().options.number("rows") == 3


small = st.integers(0, 3)
keys = st.sampled_from(["dots/a", "dots/b"])
results = st.builds(Result, small, small.map("{:016x}".format), st.just("m"), small, st.just("won"))
documents = st.fixed_dictionaries(
    {
        "records": st.dictionaries(keys, st.builds(Record, small, small, small, small).map(list)),
        "tallies": st.dictionaries(keys, st.builds(Tally, small, small, small, small).map(list)),
        "results": st.dictionaries(st.just("dots"), st.lists(results.map(list))),
    }
)


@given(st.lists(documents, max_size=4), st.randoms(use_true_random=False))
def test_progress_merges_to_one_result_in_any_order_and_under_repeats(copies, random):
    def merged(order):
        total = Progress()
        for copy in order:
            total.merge(Progress.from_json(copy))
        return total.to_json()

    assert merged(copies) == merged(random.sample(copies * 2, len(copies) * 2))


def test_a_streak_lasts_until_a_whole_day_is_missed():
    days = [date(2027, 1, day) for day in (1, 2, 3, 5, 6)]
    assert [streaks(days, date(2027, 1, day)) for day in (6, 7, 8)] == [(2, 3), (2, 3), (0, 3)]


def test_a_backup_adds_to_a_library_and_overwrites_no_round(library, tmp_path):
    other = Library(Store(tmp_path / "other", pytest.fail))
    other.finish_round(finished(1), ORDINARY, 7)
    other.save_round(dots(5, seed=2), ORDINARY)
    other.prefer("music", 0)
    library.save_round(dots(6, seed=3), ORDINARY)
    for _ in range(2):
        take_in(library, backup_of(other), load_round)
    lines = {slot: library.open_round(DOTS, slot).line for slot in library.slots("dots")}
    assert lines == {ORDINARY: ["6"], "imported-1": ["5"]}
    assert library.open_round(DOTS, finished_slot(finished(1).key)).is_over
    assert library.profile.progress.tally("dots").played == 1
    assert library.profile.preference("music", 70) == 0


@pytest.mark.parametrize(
    "name, save, cause",
    [
        ("../outside.save", str(dots().save()), "not the name of a save"),
        ("merge/ordinary.save", str(dots().save()), "holds a round of dots"),
    ],
)
def test_a_forged_backup_changes_nothing(library, name, save, cause):
    library.save_round(dots(1), ORDINARY)
    before, document = files(library), json.loads(backup_of(library))
    document["rounds"][name] = save
    with pytest.raises(InputError, match=cause):
        take_in(library, json.dumps(document), load_round)
    assert files(library) == before


def test_the_profile_and_backup_of_format_1_open(library, tmp_path):
    shutil.copy(SAMPLES / "profile-1.json", tmp_path)
    profile = Store(tmp_path, pytest.fail).read("profile-1.json", Profile.parse)
    take_in(library, (SAMPLES / "backup-1.json").read_text(), load_round)
    for each in (profile, library.profile):
        assert each.preference("music", 70) == 35
        assert each.progress.record("boa", "puzzle-1")[1:3] == (WON, 3)
        assert each.progress.tally("boa").played == 1
    assert library.open_round(DOTS, ORDINARY).line == ["1", "2"]


def test_what_was_set_aside_comes_back_once_it_can_be_read(library, monkeypatch):
    library.finish_round(finished(1), ORDINARY, 0)
    library.save_round(dots(1, 2), ORDINARY)
    with monkeypatch.context() as older_release:
        older_release.setattr("py_scripts.core.save.FORMAT", 0)
        older_release.setattr("py_scripts.core.profile.FORMAT", 0)
        older = Library(library.store)
        assert (older.profile.progress.records, older.open_round(DOTS, ORDINARY)) == ({}, None)
    for _ in range(2):
        updated = Library(library.store)
        assert updated.profile.progress.tally("dots").played == 1
    assert Seat(updated, DOTS, ORDINARY).round.line == ["1", "2"]
    updated.remove_round("dots", ORDINARY)
    assert Seat(updated, DOTS, ORDINARY).round is None


def test_a_round_with_only_its_spare_copy_is_still_listed_and_exported(library):
    for played in (dots(1), dots(1, 2)):
        library.save_round(played, "shared")
    (library.store.folder / "dots/shared.save").unlink()
    assert library.slots("dots") == ["shared"]
    assert list(json.loads(backup_of(library))["rounds"]) == ["dots/shared.save"]


def test_two_running_copies_keep_each_others_bests(library):
    other = Library(library.store)
    library.finish_round(finished(), ORDINARY, 0)
    other.prefer("music", 5)
    assert Library(library.store).profile.progress.tally("dots").played == 1


def test_a_merge_keeps_the_best_ending_of_a_round():
    rows = [[1, "0" * 16, "m", 152, "lost"], [2, "0" * 16, "m", 55, "lost"]]
    progress = Progress.from_json({"records": {}, "tallies": {}, "results": {"merge": rows}})
    assert progress.results["merge"] == [Result(2, "0" * 16, "m", 152, "lost")]


def test_an_import_keeps_the_server_a_friends_round_and_what_was_finished(library, tmp_path):
    other = Library(Store(tmp_path / "other", pytest.fail))
    other.prefer("server", "https://example.org")
    other.save_round(dots(0, 1, seed=1), ORDINARY)
    other.save_round(dots(4, seed=2), "shared")
    library.finish_round(finished(1), ORDINARY, 0)
    library.save_round(dots(seed=3), "shared")
    take_in(library, backup_of(other), load_round)
    lines = {slot: library.open_round(DOTS, slot).line for slot in library.slots("dots")}
    assert lines == {"shared": [], "imported-1": ["4"]}
    assert "server" not in library.profile.preferences
