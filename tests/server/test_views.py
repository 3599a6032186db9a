"""The clean view, this week's, and groups."""

import pytest
from sqlalchemy import func, select

from server import boards, groups, limits, tables, views
from server.database import Database
from server.limits import RefusalError
from tests.server.harness import finished, mahjong_at, refusal


@pytest.fixture
def database(new_database, tmp_path):
    opened = Database.open(new_database(), tmp_path)
    yield opened
    opened.engine.dispose()


def add_players(db, count):
    db.execute(tables.players.insert(), [{"name": "P", "created": 0}] * count)


def listed(page):
    return [(entry["rank"], entry["name"]) for entry in page["entries"]]


def group_of(server, player, name="Family"):
    return server.http.post("/v1/groups", json={"name": name}, headers=player).json()


def join(server, player, code):
    return server.http.post("/v1/groups/join", json={"code": code}, headers=player)


def test_the_clean_view_has_each_players_best_without_help_at_a_human_pace(server):
    options, board = "level=22 seed=7", "mahjong-level-22"
    last = len(finished("mahjong", options).line)
    slow, brisk = (mahjong_at(lambda n, ms=ms: n * ms, options) for ms in (4000, 700))
    helped = brisk.at_start().after(["hinted", *brisk.log])
    rounds = {
        "Instant": finished("mahjong", options),
        "Machine": mahjong_at(lambda n: n * 250, options),
        "Pauser": mahjong_at(lambda n: 60_000 * (n == last), options),
        "Helped": helped,
        "Brisk": brisk,
    }
    players = {name: server.player(name) for name in rounds}
    posted = [server.post(players[name], it.save()).json() for name, it in rounds.items()]
    assert [reply["clean_rank"] for reply in posted] == [None, None, None, None, 1]
    server.post(players["Instant"], slow.save())

    clean = server.board(board, players["Instant"], clean=True)
    assert listed(clean) == [(1, "Brisk"), (2, "Instant")]
    assert (clean["board"], clean["total"], clean["me"]["score"]) == (board, 2, slow.score)
    whole = server.board(board)
    assert set(whole) == {"board", "total", "entries", "next_offset", "me"}
    assert (whole["total"], listed(whole)[0]) == (5, (1, "Instant"))
    data = server.http.get("/v1/me/data", headers=players["Instant"]).json()
    assert {it["score"] for it in data["other_bests"]} == {slow.score}
    server.http.delete("/v1/me", headers=players["Brisk"])
    assert listed(server.board(board, clean=True, week=True)) == [(1, "Instant")]


def test_a_week_starts_empty_on_monday_and_the_last_is_dropped(database, monkeypatch):
    monday = 1_798_416_000  # 2026-12-28 00:00 UTC

    def scores_in(board, **view):
        with database.reading() as db:
            page = boards.page_of(db, views.view_of(board, **view), 0, 9, None)
        return [entry.score for entry in page.entries]

    with database.writing() as db:
        add_players(db, 1)
        for moment, score in ((monday - 1, 90), (monday, 10)):
            monkeypatch.setattr(views, "now", lambda moment=moment: moment)
            boards.enter(db, 1, boards.Score("tentrix-fair", score, False, 0), is_clean=True)
    views.sweep(database)
    assert scores_in("tentrix-fair", is_week=True) == [10]
    assert scores_in("tentrix-fair") == scores_in("tentrix-fair", is_clean=True) == [90]
    with database.reading() as db:
        for table in (tables.scores, tables.score_counts):
            assert db.scalar(select(func.count(table.c.board.distinct()))) == 4


def test_a_group_ranks_its_members_alone_and_only_for_them(server):
    tries = (finished("tentrix", "daily=2024-07-01", style) for style in range(3))
    rounds = sorted(tries, key=lambda played: -played.score)
    stranger, mum, kid = players = [server.player(name) for name in ("Stranger", "Mum", "Kid")]
    for player, played in zip(players, rounds, strict=True):
        board = server.post(player, played.save()).json()["board"]
    group = group_of(server, mum)
    for _ in range(2):
        joined = join(server, kid, f" {group['code'].lower()} ").json()
    assert [member["name"] for member in joined["members"]] == ["Mum", "Kid"]
    page = server.board(board, kid, group=group["id"], clean=True)
    assert (listed(page), page["me"]["rank"]) == ([(1, "Mum"), (2, "Kid")], 2)
    path = f"/v1/boards/{board}?group={group['id']}"
    assert [server.http.get(path, headers=it).status_code for it in (stranger, {})] == [404, 401]
    assert refusal(join(server, stranger, "AAAA-AAAA")) == (404, "no group has this code")


def test_the_earliest_member_removes_others_and_the_last_to_leave_ends_the_group(server):
    teacher, pupil, stranger = server.player(), server.player(), server.player()
    group = group_of(server, teacher)
    first, second = (it["id"] for it in join(server, pupil, group["code"]).json()["members"])

    def remove(player, member):
        path = f"/v1/groups/{group['id']}/members/{member}"
        return server.http.delete(path, headers=player).status_code

    assert [remove(pupil, first), remove(stranger, second)] == [403, 404]
    assert remove(teacher, second) == 200
    assert join(server, pupil, group["code"]).status_code == 404
    (renewed,) = server.http.get("/v1/me/data", headers=teacher).json()["groups"]
    server.http.delete("/v1/me", headers=teacher)
    assert join(server, pupil, renewed["code"]).status_code == 404


def test_two_players_who_become_one_keep_their_groups(server):
    first, second = server.player(), server.player()
    join(server, second, group_of(server, first, "Both")["code"])
    group_of(server, second, "Own")
    code = server.http.post("/v1/link-codes", headers=first).json()
    server.http.post("/v1/devices", json=code, headers=second).raise_for_status()
    found = server.http.get("/v1/groups", headers=first).json()["groups"]
    assert [(it["name"], len(it["members"])) for it in found] == [("Both", 1), ("Own", 1)]


def test_groups_have_limits(database, monkeypatch):
    monkeypatch.setattr(limits, "MEMBERS", 2)
    with database.writing() as db:
        add_players(db, 3)
        codes = [groups.create(db, 1, "G").code for _ in range(limits.GROUPS)]
        groups.join(db, 2, codes[0])
        with pytest.raises(RefusalError, match="at most 2 members"):
            groups.join(db, 3, codes[0])
        with pytest.raises(RefusalError, match="at most 20 groups"):
            groups.create(db, 1, "G")


def test_group_codes_cannot_be_guessed(proxied):
    player = proxied.player() | {"X-Forwarded-For": "192.0.2.77"}
    statuses = [join(proxied, player, "A").status_code for _ in range(31)]
    assert statuses == [404] * 30 + [429]
