"""Removing names and players, backup and restore, and the upgrade of a released database."""

import os
import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest
from sqlalchemy import MetaData, select, update

from py_scripts.core.text import InputError
from server import backup, boards, commands, tables, views
from server.database import Database, now_ms, postgres_url, sqlite_url
from server.main import parser
from tests.server.harness import Server, finished, refusal
from tools.paths import ROOT


def command(folder, url, *words):
    flags = parser().parse_args([*map(str, words), "--data", str(folder / "data")])
    with patch.dict(os.environ, DATABASE_URL=url):
        return commands.run(flags)


def on(server, *words):
    return command(server.folder, server.database_url, *words)


@pytest.fixture
def released_file(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "released.sqlite")) as db:
        db.executescript((ROOT / "tests/samples/database-1.sql").read_text())
    return file


def test_a_removed_name_is_replaced_everywhere_and_barred(server):
    rude = server.player("Rude Word")
    server.http.post("/v1/groups", json={"name": "RUDE word"}, headers=rude)
    assert on(server, "remove-name", "rude word").endswith("players renamed: 1, groups renamed: 1.")
    data = server.http.get("/v1/me/data", headers=rude).json()
    assert (data["name"].split()[0], data["groups"][0]["name"].split()[0]) == ("Player", "Group")
    body = {"name": "\uff32ude\u3164word"}
    assert refusal(server.http.patch("/v1/me", json=body, headers=rude))[0] == 403
    assert refusal(server.http.post("/v1/players", json=body))[0] == 403
    on(server, "allow-name", "Rude Word")
    assert server.http.patch("/v1/me", json=body, headers=rude).is_success


def test_a_removed_player_leaves_the_boards_and_a_namesake_stays(server):
    cheat, namesake = server.player("Twin"), server.player("Twin")
    board = server.post(cheat, finished("tentrix", "daily=2024-08-01").save()).json()["board"]
    with pytest.raises(InputError, match="2 players are named") as caught:
        on(server, "remove-player", "Twin")
    flags = next(line for line in str(caught.value).splitlines() if board in line).split()[:2]
    on(server, "remove-player", "Twin", *flags)
    assert [server.board(board, clean=it)["total"] for it in (False, True)] == [0, 0]
    assert [server.http.get("/v1/me", headers=it).status_code for it in (cheat, namesake)] == [
        401,
        200,
    ]
    with pytest.raises(InputError, match="no player is named"):
        on(server, "remove-player", "Nobody at all")


def test_a_running_server_is_backed_up_and_restored(new_database, tmp_path):
    file, url = tmp_path / "copy.sqlite", new_database()
    with Server(tmp_path / "first", new_database()) as server:
        ada = server.player()
        server.post(ada, finished("tentrix").save())
        server.http.post("/v1/groups", json={"name": "Home"}, headers=ada)
        data = server.http.get("/v1/me/data", headers=ada).json()
        assert on(server, "backup", file).endswith("Players: 1.")
        later = server.player("Later")
        for words, cause in ((["backup"], "exists already"), (["restore"], "add --replace")):
            with pytest.raises(InputError, match=cause):
                on(server, *words, file)
        on(server, "restore", file, "--replace")
        assert server.http.get("/v1/me", headers=later).status_code == 401
        assert server.http.get("/v1/me/data", headers=ada).json() == data
    assert [each.name for each in tmp_path.iterdir() if each.is_file()] == [file.name]
    command(tmp_path / "second", url, "restore", file)
    with Server(tmp_path / "second", url) as server:
        assert server.http.get("/v1/me/data", headers=ada).json() == data
        newcomer = server.player()  # the ids go on from those that were restored
        assert server.http.post("/v1/groups", json={"name": "New"}, headers=newcomer).is_success
        assert server.board("tentrix-fair", clean=True)["total"] == 1


def test_a_bad_backup_changes_nothing(server, released_file, tmp_path):
    player, whole = server.player(), released_file.read_bytes()
    for content in (b"", b"not a database", whole[: len(whole) // 2]):
        (file := tmp_path / "bad.sqlite").write_bytes(content)
        with pytest.raises(InputError, match="damaged, or is not a backup"):
            on(server, "restore", file, "--replace")
    assert server.http.get("/v1/me", headers=player).is_success
    with pytest.raises(InputError, match="there is no database"):
        command(tmp_path, "", "backup", tmp_path / "nothing.sqlite")


def test_a_released_database_is_backed_up_as_it_is_and_migrates(
    new_database, released_file, tmp_path
):
    url = new_database()
    database, schema = (
        Database(postgres_url(url) if url else sqlite_url(tmp_path / "data")),
        MetaData(),
    )
    database.migrate("1")
    with backup.sqlite_at(released_file) as old, old.reading() as source, database.writing() as db:
        schema.reflect(source, only=lambda name, _: name != "alembic_version")
        backup.copy_rows(source, db, schema.sorted_tables)
        scores = tables.scores
        db.execute(update(scores).values(posted_ms=now_ms()))
        db.execute(update(scores).where(scores.c.board == "boa-puzzle-2").values(posted_ms=0))
        db.execute(update(scores).where(scores.c.board.like("merge%")).values(assisted=True))
        before = set(db.execute(select(scores)))
    command(tmp_path, url, "backup", tmp_path / "copy.sqlite")
    with database.reading() as db:
        assert backup.revision_of(db) == "1"
    for name, target in (("sqlite", ""), ("same", new_database())):
        assert command(tmp_path / name, target, "restore", tmp_path / "copy.sqlite").endswith(
            ": 1."
        )

    database.migrate()
    with database.reading() as db:

        def games_in(**view):
            pages = (boards.page_of(db, views.view_of(it.board, **view), 0, 9, 1) for it in before)
            return sorted(it.board.split("-")[0] for it in pages if it.total and it.me.rank == 1)

        assert before < set(db.execute(select(scores)))
        assert games_in(is_clean=True) == ["boa", "tentrix"]
        assert games_in(is_week=True) == ["mahjong", "merge", "tentrix"]
        assert games_in(is_clean=True, is_week=True) == ["tentrix"]
    database.engine.dispose()
