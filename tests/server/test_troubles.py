"""The database is locked, deleted, damaged or too old, or the clock is set back."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psycopg
import pytest
from sqlalchemy import select

from py_scripts.core.text import InputError
from server import accounts, limits, rates, tables
from server.database import Database, now
from server.limits import RefusalError
from server.sqlite_file import UnavailableError
from tests.server.harness import Server, refusal

UNAVAILABLE = 503, "the database is unavailable"
DAY = 86_400


def join(server):
    return server.http.post("/v1/players", json={"name": "Bo"})


@contextmanager
def locked(server):
    if server.database_url:
        with psycopg.connect(server.database_url) as other:
            other.execute("LOCK TABLE rates IN EXCLUSIVE MODE")
            yield
    else:
        with closing(sqlite3.connect(server.folder / "data/quintet.sqlite")) as other:
            other.execute("BEGIN IMMEDIATE")
            yield


def test_a_locked_database_answers_503_within_5_seconds_and_recovers(server):
    writers = 45  # more than the server has threads
    server.board("tentrix-fair")
    with locked(server), ThreadPoolExecutor(writers) as pool:
        replies = list(pool.map(lambda _: join(server), range(writers)))
        assert {refusal(reply) for reply in replies} == {UNAVAILABLE}
        assert max(reply.elapsed.total_seconds() for reply in replies) < 5
        assert "entries" in server.board("tentrix-fair")
        if not server.database_url:
            assert refusal(server.http.get("/v1/health")) == UNAVAILABLE
    assert "lock" in server.take_log()
    assert join(server).is_success
    assert server.http.get("/v1/health").json() == {"done": True}


def test_once_its_files_are_deleted_it_acknowledges_nothing_and_makes_no_new_ones(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor(8) as pool:
        player = server.player()
        for file in (tmp_path / "data").glob("quintet.sqlite*"):
            file.unlink()
        replies = list(pool.map(lambda _: join(server), range(16)))
        replies += [server.http.get(path, headers=player) for path in ("/v1/health", "/v1/me")]
        assert {refusal(reply) for reply in replies} == {UNAVAILABLE}
        assert "quintet.sqlite was deleted or replaced" in server.take_log()
    assert not list((tmp_path / "data").glob("quintet.sqlite*"))


@pytest.mark.parametrize("name", ["quintet.sqlite", "quintet.sqlite-wal"])
def test_a_write_fails_if_a_file_is_replaced_in_the_middle_of_it(tmp_path, name):
    Database.open("", tmp_path).engine.dispose()
    database = Database.open("", tmp_path)
    with pytest.raises(UnavailableError, match="replaced"), database.writing() as db:
        accounts.create(db, "Bo")
        shutil.copy(tmp_path / name, tmp_path / "copy").replace(tmp_path / name)
    database.engine.dispose()


def test_a_damaged_page_fails_the_health_check_and_stops_writes(tmp_path):
    Database.open("", tmp_path / "data").engine.dispose()
    file = tmp_path / "data/quintet.sqlite"
    with closing(sqlite3.connect(file)) as db:
        [(size,)] = db.execute("PRAGMA page_size")
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'progress'")
    with file.open("r+b") as damaged:
        damaged.seek((page - 1) * size)
        damaged.write(bytes(size))
    with Server(tmp_path) as server:
        assert refusal(server.http.get("/v1/health")) == refusal(join(server)) == UNAVAILABLE
        assert "damaged; restore a backup" in server.take_log()


def test_a_file_that_is_no_database_is_refused_at_the_start(tmp_path):
    (tmp_path / "quintet.sqlite").write_text("not a database" * 100)
    with pytest.raises(InputError, match=r"can't open the database: .*not a database"):
        Database.open("", tmp_path)


def test_an_old_sqlite_is_refused_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(InputError, match=r"has SQLite 3\.34\.1, and the server needs 3\.35"):
        Database.open("", tmp_path)


def test_a_clock_set_back_lengthens_no_wait_and_no_link_code(new_database, tmp_path, monkeypatch):
    def set_clock(moment):
        for module in (rates, accounts):
            monkeypatch.setattr(module, "now", lambda: moment)

    database, start = Database.open(new_database(), tmp_path), now()
    shared, once = rates.SharedRates(database, 1), limits.Rate("tries", 1, 60)
    requests = rates.RequestRate(1)
    set_clock(start)
    for who in ("back soon", "never back"):
        shared.spend(once, who)
    for _ in range(limits.REQUESTS.most):
        requests.spend("caller")
    with database.writing() as db:
        player = accounts.player_with(db, accounts.create(db, "Bo").token)
        code = accounts.make_code(db, player).code

    set_clock(start - DAY)
    requests.spend("caller")
    with pytest.raises(RefusalError) as refused:
        shared.spend(once, "back soon")
    assert refused.value.retry_after == 60
    with pytest.raises(RefusalError, match="expired"), database.writing() as db:
        accounts.redeem(db, code, None)
    set_clock(start - DAY + 60)
    shared.spend(once, "back soon")
    shared.sweep()
    with database.reading() as db:
        assert list(db.scalars(select(tables.rates.c.key))) == [rates.key_of(once, "back soon")]
    database.engine.dispose()
