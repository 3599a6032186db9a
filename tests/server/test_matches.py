import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import psycopg
from sqlalchemy import func, select, update

from server import limits, matches, tables
from server.database import Database, now_ms
from tests.server.harness import Server, refusal
from tools.paths import ROOT

SECOND_WINS = (0, 1, 4, 5, 6, 8, 9, 11, 2, 7, 3, 10)  # all four boxes of 2x2


class Table:
    """A match, and the requests of its players."""

    def __init__(self, server, players=None, rows=2, cols=2, is_joined=True):
        self.server = server
        self.players = players or (server.player("Ada"), server.player("Bo"))
        made = self.post(self.players[0], "", rows=rows, cols=cols).raise_for_status().json()
        self.id, self.code = made["id"], made["code"]
        if is_joined:
            self.join(self.players[1]).raise_for_status()

    def post(self, player, path, **body):
        return self.server.http.post(f"/v1/matches{path}", json=body, headers=player)

    def get(self, player):
        return self.server.http.get(f"/v1/matches/{self.id}", headers=player)

    def seen_by(self, seat):
        return self.get(self.players[seat]).raise_for_status().json()

    def join(self, player, code=None):
        return self.post(player, "/join", code=code or self.code)

    def move(self, seat, line, after):
        return self.post(self.players[seat], f"/{self.id}/moves", move=str(line), after=after)

    def ask(self, seat, action):
        return self.post(self.players[seat], f"/{self.id}/{action}")

    def play(self, lines):
        match = self.seen_by(0)
        for line in lines:
            match = self.move(match["turn"], line, len(match["moves"])).raise_for_status().json()


def listed(server, player, **query):
    return server.http.get("/v1/matches", params=query, headers=player).raise_for_status().json()


def waiting(pool, server, player):
    """A request that has had time to reach its wait, and is still there."""
    known = listed(server, player)["digest"]
    pending = pool.submit(listed, server, player, known=known, wait=limits.LONGEST_WAIT_SECONDS)
    time.sleep(0.3)
    assert not pending.done()
    return pending


def test_a_match_is_played_to_its_end_and_again(server):
    table = Table(server)
    table.play(SECOND_WINS)
    mine, theirs = table.seen_by(0), table.seen_by(1)
    assert mine["moves"] == theirs["moves"] == [str(line) for line in SECOND_WINS]
    assert (mine["status"], mine["winner"], mine["boxes"]) == ("over", 1, [0, 4])
    assert (mine["you"], theirs["you"], mine["names"]) == (0, 1, ["Ada", "Bo"])
    assert refusal(table.move(1, 0, 12)) == (409, "the match is over")
    assert table.move(1, SECOND_WINS[-1], 11).json() == theirs

    again = table.ask(0, "rematch").json()
    assert table.ask(1, "rematch").json()["id"] == again["id"] == table.seen_by(1)["rematch"]
    assert (again["names"], again["you"], again["moves"]) == (["Bo", "Ada"], 1, [])
    table.id, table.players = again["id"], table.players[::-1]
    assert refusal(table.ask(0, "rematch")) == (409, "the match is not over")
    table.play((0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11))
    last = table.seen_by(0)
    assert last["tally"]["won"] == 1 + (last["winner"] == 0)
    assert sum(last["tally"].values()) == sum(table.seen_by(1)["tally"].values()) == 2


def test_only_the_next_move_of_the_player_in_turn_counts(server):
    table = Table(server)
    assert refusal(table.move(1, 0, 0)) == (409, "it is not your turn")
    first = table.move(0, 0, 0).json()
    assert table.move(0, 0, 0).json() == first
    assert refusal(table.move(0, 1, 0)) == (409, "the match has 1 moves, not 0")
    assert refusal(table.move(1, 0, 0)) == (409, "the match has 1 moves, not 0")
    assert refusal(table.move(1, 1, 2)) == (409, "the match has 1 moves, not 2")
    assert refusal(table.move(0, 1, 1)) == (409, "it is not your turn")
    assert refusal(table.move(1, 0, 1)) == (422, "line 0 is already drawn")
    for text in ("12", "-1", "", "a", "1 2", "\0", "٣"):
        assert table.move(1, text, 1).status_code == 422
    assert table.seen_by(0) == first
    table.move(1, 1, 1).raise_for_status()
    assert table.move(0, 0, 0).json()["moves"] == ["0", "1"]


def test_a_match_seats_two_and_hides_from_the_rest(server):
    table, stranger = Table(server, is_joined=False), server.player("Cy")
    assert table.move(0, 3, 0).json()["status"] == "open"
    assert table.join(table.players[0]).status_code == 409
    assert table.join(stranger, "2222-2222").status_code == 404
    joined = table.join(table.players[1], f" {table.code.lower().replace('-', ' ')}").json()
    assert (joined["you"], joined["moves"], joined["status"]) == (1, ["3"], "playing")
    assert table.join(table.players[1]).json() == joined
    assert refusal(table.join(stranger)) == (409, "the match already has two players")
    assert table.get(stranger).status_code == 404
    assert table.get(None).status_code == 401
    for action in ("moves", "resign", "rematch"):
        assert table.post(stranger, f"/{table.id}/{action}", move="0", after=1).status_code == 404
    assert listed(server, stranger)["matches"] == []
    for rows in (1, 9, "3", 2.5, None):
        assert table.post(stranger, "", rows=rows, cols=3).status_code == 422


def test_resigning_loses_once_and_withdraws_an_invitation(server):
    table = Table(server)
    for seat in (0, 0, 1):
        table.ask(seat, "resign").raise_for_status()
    ended = table.seen_by(1)
    assert (ended["status"], ended["winner"], ended["resigned"]) == ("over", 1, 0)
    assert ended["tally"] == {"won": 1, "lost": 0, "drawn": 0}
    invitation = Table(server, table.players, is_joined=False)
    invitation.ask(0, "resign").raise_for_status()
    assert invitation.join(table.players[1]).status_code == 404


def test_my_data_has_the_matches_and_deletion_leaves_no_name(server):
    finished = Table(server)
    ada, bo = finished.players
    finished.play(SECOND_WINS)
    begun, invitation = Table(server, (ada, bo)), Table(server, (ada, bo), is_joined=False)
    data = server.http.get("/v1/me/data", headers=ada).json()
    assert data["matches"] == [table.seen_by(0) for table in (invitation, begun, finished)]
    assert data["match_tallies"] == [{"friend": "Bo", "won": 0, "lost": 1, "drawn": 0}]
    with ThreadPoolExecutor() as pool:
        pending = waiting(pool, server, bo)
        server.http.delete("/v1/me", headers=ada).raise_for_status()
        left = pending.result(20)["matches"]
    assert [(it["names"], it["status"], it["winner"]) for it in left] == [
        ([None, "Bo"], "over", 1)
    ] * 2
    assert "Ada" not in server.http.get("/v1/me/data", headers=bo).text
    assert refusal(begun.ask(1, "rematch")) == (409, "the other player has left")
    assert invitation.join(bo).status_code == 404


def test_merged_players_keep_their_matches_and_add_their_tallies(server):
    phone, tablet, bo = (server.player(name) for name in ("Phone", "Tablet", "Bo"))
    for device in (phone, tablet):
        Table(server, (device, bo)).ask(1, "resign")
    begun, with_herself = Table(server, (bo, tablet)), Table(server, (phone, tablet))
    code = server.http.post("/v1/link-codes", headers=phone).json()["code"]
    server.http.post("/v1/devices", json={"code": code}, headers=tablet).raise_for_status()
    match = begun.get(phone).json()
    assert (match["names"], match["status"]) == (["Bo", "Phone"], "playing")
    assert (match["tally"]["won"], begun.seen_by(0)["tally"]["lost"]) == (2, 2)
    assert with_herself.get(phone).status_code == 404


def test_a_wait_ends_with_a_move_or_with_its_time(server):
    table = Table(server)
    known = listed(server, table.players[1])["digest"]
    assert listed(server, table.players[1], known=known, wait=1) == {"matches": [], "digest": known}
    with ThreadPoolExecutor() as pool:
        pending = waiting(pool, server, table.players[1])
        table.move(0, 5, 0)
        assert pending.result(20)["matches"] == [table.seen_by(1)]


def test_waiting_holds_no_thread_and_does_not_delay_a_stop(tmp_path):
    with ThreadPoolExecutor(60) as pool, httpx.Client(timeout=60, trust_env=False) as http:
        with Server(tmp_path) as server:
            players = [server.player() for _ in range(5)]
            known = listed(server, players[0])["digest"]
            url = f"{server.url}/v1/matches?known={known}&wait=30"
            with suppress(httpx.ReadTimeout):  # one who hangs up leaves their place
                http.get(url, headers=players[0], timeout=0.2)
            crowd = players * limits.WAITING_A_PLAYER + players[:1]
            pending = [pool.submit(http.get, url, headers=player) for player in crowd]
            while not any(each.done() for each in pending):
                time.sleep(0.05)
            Table(server).play([0, 1])
            time.sleep(0.5)
        statuses = sorted(each.result(20).status_code for each in pending)
    assert statuses == [200] * (len(crowd) - 1) + [429]


def test_replicas_share_a_match(new_postgres, tmp_path):
    url = new_postgres()
    first, second = Server(tmp_path, url), Server(tmp_path, url)
    with first, second, ThreadPoolExecutor(8) as pool:
        table = Table(first, rows=5, cols=5, is_joined=False)
        guests = [first.player(f"P{n}") for n in range(6)]

        def post(number, path, player, **body):
            replica = (first, second)[number % 2]
            return replica.http.post(f"/v1/matches/{path}", json=body, headers=player).status_code

        seated = list(pool.map(lambda n: post(n, "join", guests[n], code=table.code), range(6)))
        assert sorted(seated) == [200] + [409] * 5
        table.players = ada, guest = table.players[0], guests[seated.index(200)]
        pending, path = waiting(pool, second, guest), f"{table.id}/moves"
        drawn = list(pool.map(lambda n: post(2 * n, path, ada, move=str(n), after=0), range(6)))
        assert sorted(drawn) == [200] + [409] * 5
        assert pending.result(20)["matches"][0]["moves"] == [str(drawn.index(200))]
        assert {*pool.map(lambda n: post(n, path, guest, move="9", after=1), range(6))} == {200}

        pending = waiting(pool, second, guest)
        with psycopg.connect(url, autocommit=True) as admin:  # as when PostgreSQL restarts
            others = "datname = current_database() AND pid <> pg_backend_pid()"
            admin.execute(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}")
        table.move(0, 20, 2).raise_for_status()
        assert pending.result(20)["matches"][0]["moves"][1:] == ["9", "20"]


def test_a_kill_loses_no_acknowledged_move(new_database, tmp_path):
    url = new_database()
    with Server(tmp_path, url) as doomed:
        table = Table(doomed)
        table.play(SECOND_WINS[:7])
        doomed.process.kill()
        doomed.process.wait()
    with Server(tmp_path, url) as table.server:
        assert table.move(0, SECOND_WINS[6], 6).json()["moves"] == [*map(str, SECOND_WINS[:7])]
        table.play(SECOND_WINS[7:])
        assert table.seen_by(1)["tally"]["won"] == 1


def test_matches_are_limited_and_expire(server):
    table = Table(server)
    ada = table.players[0]
    table.play(SECOND_WINS)
    made = [table.post(ada, "", rows=2, cols=2) for _ in range(limits.OPEN_MATCHES + 1)]
    assert [reply.status_code for reply in made] == [200] * limits.OPEN_MATCHES + [403]
    assert "the other player has at most 50" in refusal(table.ask(1, "rematch"))[1]
    database = Database.open(server.database_url, server.folder / "data")
    ids = [table.id, *(reply.json()["id"] for reply in made[:-1])]
    are_adas = tables.matches.c.id.in_(ids)
    with database.writing() as db:
        long_ago = now_ms() - limits.MATCH_DAYS * 86_400_000
        db.execute(update(tables.matches).where(are_adas).values(changed_ms=long_ago))
    assert listed(server, ada)["matches"] == []
    assert table.join(table.players[1], made[0].json()["code"]).status_code == 404
    following = Table(server, table.players)
    matches.sweep(database)
    with database.reading() as db:
        assert db.scalar(select(func.count()).where(are_adas)) == 0
    database.engine.dispose()
    assert following.seen_by(1)["tally"]["won"] == 1


def test_wrong_codes_are_limited(proxied):
    guesser = proxied.player() | {"X-Forwarded-For": "192.0.2.77"}
    tries = range(limits.MATCH_GUESSES.most + 1)
    replies = [
        proxied.http.post("/v1/matches/join", json={"code": "A"}, headers=guesser) for _ in tries
    ]
    assert [reply.status_code for reply in replies[-2:]] == [404, 429]


def test_a_released_database_gains_matches(tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/quintet.sqlite")) as old:
        old.executescript((ROOT / "tests/samples/database-1.sql").read_text())
        players = old.execute("SELECT id, name FROM players").fetchall()
    with Server(tmp_path) as server:
        Table(server).play(SECOND_WINS)
    with closing(sqlite3.connect(tmp_path / "data/quintet.sqlite")) as new:
        assert new.execute("SELECT id, name FROM players").fetchall()[:-2] == players != []
