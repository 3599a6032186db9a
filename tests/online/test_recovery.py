"""Sync through lost files, failing requests, restored servers and very many open rounds."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest

from py_scripts.core.backup import backup_of, take_in
from py_scripts.core.library import ORDINARY, daily_slot
from py_scripts.core.progress import RESULTS_KEPT, Record
from py_scripts.games import load_round
from py_scripts.online.address import is_usable
from py_scripts.online.connection import Failure, Response
from server import limits
from tests.core.disks import failing_reads, failing_writes
from tests.online.devices import Device, failure_of, open_dailies, open_slots, run, sync
from tests.server.harness import Server, begun, finished
from tools.bench.profile import add_dailies


def refusing(status, is_refused):
    refusal = Response(status, b'{"error": "no"}')
    return lambda method, path, ask: refusal if is_refused(method, path) else ask()


def test_an_account_that_could_not_be_read_once_comes_back(phone):
    with failing_reads("account.json"):
        phone.restart()
        assert not phone.online.is_joined
    phone.restart()
    assert (phone.online.is_joined, phone.online.name) == (True, "Ada")
    sync(phone)


def test_joining_again_meanwhile_leaves_one_player_on_the_board(phone):
    played = phone.finish(finished("tentrix", "daily=2024-02-01"))
    sync(phone)
    with failing_reads("account.json"):
        phone.restart()
        sync(phone.joined("Ada"))
    assert run(phone.online.board("tentrix", played.mode)).total == 2
    phone.restart()
    sync(phone)
    assert run(phone.online.board("tentrix", played.mode)).total == 1


def test_a_row_with_a_damaged_name_blocks_no_other(phone, laptop):
    phone.library.note_record("tentrix", "fAir", Record(5))
    phone.library.note_record("tentrix", "fair", Record(7))
    sync(phone, laptop)
    assert laptop.library.profile.progress.records == {"tentrix/fair": Record(7)}


def test_open_dailies_and_levels_make_room_for_new_rounds(phone, laptop):
    open_dailies(phone, 200)
    for options in ("journey=1", "journey=2", "challenge=2024-01-01"):
        phone.keep(played := begun("mahjong", options, moves=1), played.mode)
    phone.library.note_record("mahjong", "journey-1", Record(5, 1))
    sync(phone)
    log = phone.begin(1)
    phone.keep(begun("mahjong", "journey=3", moves=1), "journey-3")
    sync(phone)
    assert len(open_slots(phone)) == limits.OPEN_ROUNDS
    assert {ORDINARY, "journey-3"} <= set(open_slots(phone))
    phone.sent.clear()
    sync(phone)
    assert [method for method, _, _ in phone.sent] == ["POST", "POST", "GET"]
    assert (len(phone.logs()), len(phone.library.slots("mahjong"))) == (201, 4)
    sync(laptop)
    assert laptop.round().log == log


def test_linking_two_players_with_many_rounds_freezes_none(phone, new_device):
    other = new_device().joined("Bo")
    open_dailies(phone, 105)
    open_dailies(other, 105, first=date(2021, 1, 1))
    phone.begin(1)
    sync(phone, other)
    other.linked_to(phone)
    further = phone.play()
    sync(phone)
    assert ";".join(further) in run(other.online.download_data())


def test_a_result_waits_for_its_date_and_holds_up_no_other(phone):
    later = (datetime.now(UTC) + timedelta(days=3)).date()
    phone.finish(finished("merge", f"daily={later}"))
    phone.finish(finished("tentrix"))
    assert len(run(phone.online.sync()).posted) == 1
    phone.restart()
    sync(phone)
    assert phone.online.waiting == 1


def test_a_result_that_a_server_does_not_know_yet_is_posted_after_its_update(phone):
    played = phone.finish(finished("mahjong", "journey=1"), "journey-1")
    phone.wire = refusing(422, lambda _, path: path == "/scores")
    run(phone.online.sync())
    phone.restart()
    phone.wire = None
    assert [posted.score for posted in sync(phone).posted] == [played.score]
    assert phone.online.waiting == 0


@pytest.mark.parametrize("is_missing", [False, True])
def test_a_file_that_was_rolled_back_or_deleted_is_caught_up(phone, laptop, is_missing):
    phone.begin(1)
    path = phone.folder / "tentrix/ordinary.save"
    early, further = path.read_bytes(), phone.play(moves=6)
    sync(phone, laptop)
    shutil.rmtree(path.parent) if is_missing else path.write_bytes(early)
    phone.restart()
    sync(phone, laptop, phone)
    assert phone.logs() == laptop.logs() == {ORDINARY: further}


@pytest.mark.parametrize("status", [0, 503, 504])
def test_one_result_that_always_fails_holds_up_no_other(phone, status):
    for seed in range(3):
        phone.finish(finished("tentrix", f"seed={seed}"))
    phone.wire = refusing(status, lambda *_: b"seed=1~" in phone.bodies[-1])
    assert len(run(phone.online.sync()).posted) == 2
    assert phone.online.waiting == 1


@pytest.mark.parametrize(("status", "start"), [(405, "DELETE"), (0, "POST /progress")])
def test_one_kind_of_request_that_fails_holds_up_no_other(phone, laptop, status, start):
    phone.begin(1)
    sync(phone)
    phone.finish()
    log = phone.keep(begun("tentrix", "daily=2024-01-01"), slot := daily_slot("2024-01-01"))
    phone.wire = refusing(status, lambda method, path: f"{method} {path}".startswith(start))
    assert len(run(phone.online.sync()).posted) == 1
    sync(laptop)
    assert laptop.round(slot).log == log


def test_a_server_restored_from_a_backup_is_caught_up(tmp_path):
    def copy(source, target):
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)

    live, backup = tmp_path / "server/data/quintet.sqlite", tmp_path / "backup.sqlite"
    with Server(tmp_path / "server") as server:
        phone = Device(tmp_path / "phone", server).joined("Ada")
        laptop = Device(tmp_path / "laptop", server).linked_to(phone)
        phone.begin(1)
        phone.begin(2, "shared")
        sync(phone)
        copy(live, backup)
        further = phone.play(moves=5)
        phone.play(slot="shared")
        sync(phone)
        phone.library.remove_round("tentrix", "shared")
        phone.library.note_record("tentrix", "fair", Record(77))
        sync(phone)
        copy(backup, live)
        sync(phone, laptop)
    assert phone.logs() == laptop.logs() == {ORDINARY: further}
    assert laptop.library.profile.progress.best_score("tentrix") == 77


def test_a_result_that_cannot_be_queued_is_posted_from_memory(phone):
    with failing_writes(""):
        played = phone.finish(finished("tentrix"))
        assert [posted.score for posted in run(phone.online.sync()).posted] == [played.score]


def test_a_finished_round_is_closed_though_the_ledger_was_lost(phone):
    phone.begin(1)
    sync(phone)
    phone.finish()
    for path in phone.folder.glob("online/*/rounds.json*"):
        path.write_text("{")
    sync(phone)
    assert open_slots(phone) == []


def test_a_round_that_was_imported_and_finished_elsewhere_is_closed(phone, laptop):
    phone.begin(1)
    sync(phone)
    take_in(laptop.library, backup_of(phone.library), load_round)
    laptop.finish()
    sync(laptop, phone)
    assert (open_slots(phone), phone.logs()) == ([], {})


def test_joining_posts_a_best_that_is_older_than_the_last_100_rounds(new_device):
    device, rounds = new_device(), [finished("tentrix", f"seed={seed}") for seed in range(103)]
    rounds.sort(key=lambda played: -played.score)
    for played in rounds:
        device.finish(played)
    listed = device.library.profile.progress.results["tentrix"]
    assert len(listed) == RESULTS_KEPT
    assert max(result.score for result in listed) < rounds[0].score
    assert sync(device.joined("Ada")).posted[-1].best == rounds[0].score


def test_a_player_with_too_many_devices_is_told_and_can_unlink_them(phone, laptop, new_device):
    def code():
        return run(phone.online.make_link_code()).code

    for _ in range(limits.DEVICES - 2):
        phone.server.http.post("/v1/devices", json={"code": code()}).raise_for_status()
    tablet = new_device()
    tablet.online.set_address(phone.server.url)
    assert failure_of(tablet.online.link(code())) is Failure.TOO_MANY_DEVICES
    run(phone.online.unlink_others())
    sync(tablet.linked_to(phone), phone)
    assert run(laptop.online.sync()).errors[0].failure is Failure.UNKNOWN_PLAYER


def test_an_idle_sync_is_small_and_a_change_sends_little(phone, laptop):
    add_dailies(phone.library, 400)
    open_dailies(phone, 30)
    sync(phone, laptop, phone)
    phone.traffic = laptop.traffic = 0
    sync(phone)
    assert phone.traffic < 200
    phone.library.note_record("tentrix", "fair", Record(7))
    sync(phone, laptop)
    assert max(phone.traffic, laptop.traffic) < 4_000
    assert laptop.library.profile.progress.records == phone.library.profile.progress.records


def test_unknown_sections_of_the_progress_are_synced(phone, laptop):
    phone.library.profile.progress.unknown["matches"] = {"won": 3}
    laptop.library.profile.progress.unknown["matches"] = {"won": 1, "lost": 2}
    sync(phone, laptop, phone)
    for device in (phone, laptop):
        device.restart()
        assert device.library.profile.progress.unknown == {"matches": {"won": 3, "lost": 2}}


@pytest.mark.parametrize("options", ["journey=2", "challenge=2024-01-01 attempt=3"])
def test_a_puzzle_in_progress_goes_to_its_own_slot(phone, laptop, options):
    phone.keep(played := begun("mahjong", options, moves=1), played.mode)
    sync(phone, laptop)
    assert laptop.library.open_round(played.game, played.mode).save() == played.save()


def test_every_post_has_a_body_and_so_a_length(phone):
    run(phone.online.make_link_code())
    assert json.loads(phone.bodies[-1]) == {}


@pytest.mark.parametrize("address", ["nas", "http://pi:8000", "http://[::1]:8000"])
def test_a_host_that_the_engine_refuses_is_refused_with_the_reason(phone, address):
    async def set_address():
        phone.online.set_address(address)

    assert failure_of(set_address()) is Failure.UNUSABLE_HOST
    assert phone.online.address == phone.server.url


def test_an_ipv6_address_is_refused_only_on_the_web(monkeypatch):
    assert is_usable("https://[2001:db8::1]")
    monkeypatch.setattr("sys.platform", "emscripten")
    assert not is_usable("https://[2001:db8::1]")


def test_a_deletion_that_the_server_does_not_confirm_keeps_the_account(phone):
    phone.wire = refusing(401, lambda *_: True)  # as after a redirect that drops the token
    assert failure_of(phone.online.delete_data()) is Failure.UNKNOWN_PLAYER
    phone.restart()
    assert phone.online.is_joined
