"""What the first release stored opens whole, and its game and server work with today's.

That release made the samples. Its own code comes from the repository's history.
"""

import json
import sqlite3
import subprocess
import sys
import tarfile
from contextlib import closing
from io import BytesIO
from types import SimpleNamespace

import pytest

from py_scripts.core.backup import backup_of, take_in
from py_scripts.core.library import ORDINARY, SYNCED, Library
from py_scripts.core.progress import WON, Record
from py_scripts.core.store import Store
from py_scripts.games import load_round
from py_scripts.online import account, boards, groups
from py_scripts.online.connection import Failure, OnlineError
from tests.online.devices import Device, failure_of, open_dailies, open_slots, run, sync
from tests.server.harness import Server, begun, finished
from tools.paths import ROOT

RELEASE = "272d76f"
SAMPLES = ROOT / "tests/samples"
SAMPLE_ADDRESS = "https://quintet.invalid"  # the sample's account is tied to it; it is never asked
FOLDER = json.loads((SAMPLES / "folder-1.json").read_text())
ACHIEVEMENT = ("app", "achievement-first-win")
PRELUDE = """
import json, sys, types, httpx, pathlib
from py_scripts.core.backup import backup_of, take_in
from py_scripts.games import load_round
from tests.online.devices import Device, run, sync
from tests.server.harness import begun, finished
server = types.SimpleNamespace(url=sys.argv[2], http=httpx.Client(trust_env=False))
old = Device(pathlib.Path(sys.argv[1]), server)
"""


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    done = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if done.returncode:
        pytest.skip(f"this checkout's history lacks {RELEASE}")
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(fileobj=BytesIO(done.stdout)) as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.fixture(scope="module")
def old_server(release, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("old-server"), source=release) as running:
        assert "/v1/progress/compare" not in running.http.get("/openapi.json").text
        yield running


@pytest.fixture
def old_game(release, server, tmp_path):
    """Runs statements in the first release, where `old` is a device. Gives what they print."""

    def play(statements):
        command = [sys.executable, "-c", PRELUDE + statements, tmp_path / "old", server.url]
        done = subprocess.run(command, cwd=release, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout or "null")

    return play


@pytest.fixture
def sample_folder(tmp_path):
    for name, text in FOLDER.items():
        path = tmp_path / "sample" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return tmp_path / "sample"


def assert_is_the_sample(library):
    stored = json.loads(FOLDER["profile.json"])
    assert library.profile.progress.to_json() == stored["progress"]
    assert library.profile.preference("music", 70) == 35
    saves = {name: text for name, text in FOLDER.items() if name.endswith(".save")}
    saves = {name: text for name, text in saves.items() if not name.startswith("online/")}
    opened = {name: library.store.read(name, load_round) for name in library.round_files()}
    assert {name: str(played.save()) for name, played in opened.items()} == saves
    assert len(saves) == 13


def test_its_folder_opens_whole(sample_folder):
    assert_is_the_sample(Library(Store(sample_folder, pytest.fail), load_round))


def test_its_export_opens_whole(tmp_path):
    library = Library(Store(tmp_path, pytest.fail), load_round)
    assert take_in(library, (SAMPLES / "export-1.json").read_text(), load_round) == ([], [])
    assert_is_the_sample(library)


def test_its_database_opens_whole_and_its_device_goes_on_syncing(sample_folder, tmp_path):
    (data := tmp_path / "server/data").mkdir(parents=True)
    with closing(sqlite3.connect(data / "quintet.sqlite")) as db:
        db.executescript((SAMPLES / "database-1.sql").read_text())
    replies = json.loads((SAMPLES / "replies-1.json").read_text())
    with Server(tmp_path / "server") as server:

        def request(method, url, **rest):
            return server.http.request(method, url.removeprefix(SAMPLE_ADDRESS), **rest)

        alias = SimpleNamespace(url=SAMPLE_ADDRESS, http=SimpleNamespace(request=request))
        phone = Device(sample_folder, alias)
        assert json.loads(run(phone.online.download_data())) == replies["data"]
        for board, entries in replies["boards"].items():
            assert server.board(board)["entries"] == entries != []
        assert [posted.board for posted in sync(phone).posted] == ["tentrix-classic"]
        laptop = Device(tmp_path / "laptop", alias).linked_to(phone)
        assert len(sync(laptop).changed) == len(replies["data"]["rounds"])
    assert laptop.logs() == phone.logs()
    assert_is_the_sample(phone.library)


def play_new_kinds(device):
    """Gives the rounds that it leaves in progress, by slot."""
    device.finish(finished("mahjong", "journey=1"), "journey-1")
    device.library.note_record(*ACHIEVEMENT, Record(1, WON))
    rounds = {
        "journey-2": begun("mahjong", "journey=2", moves=1),
        "challenge-2024-01-01": begun("mahjong", "challenge=2024-01-01", moves=1),
        "shared": begun("tentrix", "scoring=streak"),
    }
    for slot, played in rounds.items():
        device.keep(played, slot)
    return rounds


def test_its_game_syncs_through_todays_server(old_game, phone):
    rounds, mine = play_new_kinds(phone), phone.begin(1)
    sync(phone)
    code = run(phone.online.make_link_code()).code
    seen = old_game(f"""
old.online.set_address(server.url)
run(old.online.link({code!r}))
old.finish(finished("tentrix", "seed=4"))
old.begin(2)
posted = sync(old).posted
further = old.play(slot="synced")
sync(old)
board = run(old.online.board("tentrix", "fair"))
records = old.library.profile.progress.records
print(json.dumps([old.logs(), posted[0].score, board.me.score, records]))
""")
    logs, posted, on_board, records = seen
    assert (logs[SYNCED][:-1], set(logs)) == (mine, {ORDINARY, SYNCED})
    assert posted == on_board == finished("tentrix", "seed=4").score
    sync(phone)
    assert (phone.round().log, phone.round(SYNCED).log) == (logs[SYNCED], logs[ORDINARY])
    assert phone.library.profile.progress.to_json()["records"] == records
    assert set(rounds) <= set(open_slots(phone))


def test_its_game_opens_todays_folder_and_loses_none_of_it(old_game, server, tmp_path):
    device = Device(tmp_path / "old", server)
    rounds, log = play_new_kinds(device), device.begin(1)
    before = device.library.profile.progress.records
    assert log == old_game("""
old.library.prefer("music", 5)
assert old.round("shared") is None
print(json.dumps(old.round().log))
""")
    device.restart()
    assert device.library.profile.progress.records == before
    for slot, played in rounds.items():
        assert device.library.open_round(played.game, slot).save() == played.save()


def test_its_game_imports_todays_export_of_its_own_kinds_of_round(old_game, new_device, tmp_path):
    device = new_device()
    played, log = device.finish(finished("tentrix")), device.begin(1)
    (path := tmp_path / "export.json").write_text(backup_of(device.library))
    assert [log, played.score] == old_game(f"""
take_in(old.library, pathlib.Path({str(path)!r}).read_text(), load_round)
print(json.dumps([old.round().log, old.library.profile.progress.best_score("tentrix")]))
""")


def test_todays_game_syncs_through_its_server(old_server, tmp_path):
    phone = Device(tmp_path / "phone", old_server).joined("Ada")
    laptop = Device(tmp_path / "laptop", old_server).linked_to(phone)
    rounds = play_new_kinds(phone)
    played, log = phone.finish(finished("tentrix")), phone.begin(1)
    assert [posted.score for posted in run(phone.online.sync()).posted] == [played.score]
    sync(laptop, phone)
    assert laptop.logs() == {ORDINARY: log, "shared": rounds["shared"].log}
    progress = laptop.library.profile.progress
    assert progress.record("mahjong", "journey-1").stars == 3
    assert progress.record(*ACHIEVEMENT) == Record(1, WON)
    assert phone.library.slots("mahjong") == ["challenge-2024-01-01", "journey-2"]
    assert phone.online.waiting == 1  # the journey's result, for when the server is updated
    laptop.finish()
    sync(laptop, phone)
    assert ORDINARY not in phone.logs()


def test_open_dailies_leave_its_server_room_for_a_new_round(old_server, tmp_path):
    phone = Device(tmp_path, old_server).joined("Ada")
    open_dailies(phone, 205)
    sync(phone)
    phone.begin(1)
    sync(phone)
    assert ORDINARY in open_slots(phone)


def test_what_its_server_lacks_is_told_plainly(old_server, tmp_path):
    phone = Device(tmp_path / "phone", old_server).joined("Ada")
    laptop = Device(tmp_path / "laptop", old_server).linked_to(phone)
    phone.finish(finished("mahjong"))
    run(phone.online.join("Renamed"))
    sync(phone, laptop)
    online, connection = laptop.online, laptop.online.as_player()
    assert (online.name, online.is_server_old) == ("Renamed", True)
    view = boards.View(is_clean=True)
    ranking = run(boards.fetch_ranking(connection, "mahjong", "level-1", view, 0, 9))
    assert (ranking.board.me.name, ranking.is_as_asked) == ("Renamed", False)
    for request in (
        boards.fetch_ranking(connection, "dots", "journey-1", view, 0, 9),
        boards.fetch_standings(connection, "2024-01-01"),
        groups.list_groups(connection),
        groups.create_group(connection, "Family"),
        account.list_devices(connection),
        account.make_recovery_code(connection),
        online.show_rounds(True, "2024-01-01"),
        online.unlink_others(),
    ):
        assert failure_of(request) is Failure.OLD_SERVER
    assert run(online.merges_into("AAAA-AAAA")) == ""
    run(online.sign_out())
    assert not online.is_joined


def test_its_servers_refusals_have_reasons_to_translate(old_server, tmp_path):
    connection = Device(tmp_path, old_server).joined("Ada").online.as_player()
    early = str(finished("tentrix", "daily=2999-01-01").save())
    for method, path, body, reason in (
        ("GET", "/boards/tentrix-blitz", None, "This server has no such leaderboard."),
        ("POST", "/scores", {"save": early}, "That day has not begun. Check this device's date."),
        ("POST", "/scores", {"save": "no save"}, "The server refused that."),
    ):
        with pytest.raises(OnlineError) as caught:
            run(connection.call(method, path, dict, body))
        assert caught.value.reason.template == reason
