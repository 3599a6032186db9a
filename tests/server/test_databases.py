import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from py_scripts.core.rng import Rng
from server import ranks, tables
from server.database import Database
from tests.server.harness import Server, finished
from tools.paths import ROOT


@pytest.fixture
def database(new_database, tmp_path):
    opened = Database.open(new_database(), tmp_path)
    yield opened
    opened.engine.dispose()


def test_the_migrations_make_todays_tables(database):
    with database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), tables.metadata) == []


def test_ranks_agree_with_counting(database):
    rng = Rng(1)
    edges = [0, 2**63 - 1, *(2**shift + step for shift in ranks.SHIFTS for step in (-1, 0, 1))]
    scores = [rng.below(2 ** rng.below(40)) for _ in range(200)] + edges
    with database.writing() as db:
        ranks.recount(db, [(board, score, 1) for score in scores for board in ("a", "b")])
        ranks.recount(db, [("a", score, -1) for score in scores[:50]])
        kept = scores[50:]
        assert ranks.entries_on(db, "a") == len(kept)
        for score in scores:
            assert ranks.rank_of(db, "a", score) == 1 + sum(other > score for other in kept)


def test_two_replicas_agree_under_concurrent_posts(new_postgres, tmp_path):
    url, rounds = new_postgres(), [finished("tentrix", f"seed={seed}") for seed in range(12)]
    first, second = Server(tmp_path, url), Server(tmp_path, url)  # they migrate at once
    with first, second, ThreadPoolExecutor(8) as pool:
        players = [(first, second)[n % 2].player(f"P{n}") for n in range(6)]
        jobs = Rng(1).shuffled([(n, r) for n in range(6) for r in range(n, n + 7)] * 2)

        def post(turn):
            (number, index), replica = jobs[turn], (first, second)[turn % 2]
            replica.post(players[number], rounds[index].save()).raise_for_status()
            progress = {"records": {}, "tallies": {f"boa/{turn}": [1, 0, 0, 0]}, "results": {}}
            replica.http.post("/v1/progress", json=progress, headers=players[0]).raise_for_status()

        list(pool.map(post, range(len(jobs))))
        bests = [max(played.score for played in rounds[n : n + 7]) for n in range(6)]
        for number, best in enumerate(bests):
            page = first.board("tentrix-fair", players[number])
            assert page == second.board("tentrix-fair", players[number])
            assert (page["total"], len(page["entries"]), page["me"]["score"]) == (6, 6, best)
            assert page["me"]["rank"] == 1 + sum(other > best for other in bests)
        data = second.http.get("/v1/me/data", headers=players[0]).json()
        assert len(data["progress"]["tallies"]) == len(jobs)

        guesses = [  # an untrusted X-Forwarded-For changes nothing
            (first, second)[n % 2].http.post(
                "/v1/devices", json={"code": "A"}, headers={"X-Forwarded-For": f"192.0.2.{n}"}
            )
            for n in range(11)
        ]
        assert [reply.status_code for reply in guesses] == [404] * 10 + [429]


def test_a_kill_loses_no_acknowledged_score(new_database, tmp_path):
    url, save, acknowledged = new_database(), finished("tentrix").save(), []
    with Server(tmp_path, url) as doomed, ThreadPoolExecutor(4) as pool:

        def post(number):
            with suppress(httpx.TransportError):
                if doomed.process.poll() is None:
                    doomed.post(doomed.player(f"P{number}"), save).raise_for_status()
                    acknowledged.append(f"P{number}")
                if len(acknowledged) >= 20:
                    doomed.process.kill()
                    doomed.process.wait()

        list(pool.map(post, range(60)))
        assert doomed.process.stdout.read() == ""  # its workers share the pipe, and have ended too
    with Server(tmp_path, url) as revived:
        page = revived.board("tentrix-fair", limit=100)
    assert 20 <= len(acknowledged) < 60
    assert set(acknowledged) <= {entry["name"] for entry in page["entries"]}
    assert page["total"] == len(page["entries"])


@pytest.mark.parametrize(
    ("flags", "url", "cause"),
    [
        (["--port", "70000"], "", "--port must be a whole number"),
        (["--trusted-proxy", "127.0.0.1, nonsense"], "", "--trusted-proxy has 'nonsense', not an"),
        (["--trusted-proxy", "10.0.0.1/8"], "", "--trusted-proxy has '10.0.0.1/8', not an"),
        (["--port", "0", "--web", "."], "", "--web . would let anyone download the database"),
        (["--port", "0"], "mysql://me:secret@localhost/x", "DATABASE_URL must be like"),
    ],
)
def test_a_bad_start_names_the_cause(flags, url, cause):
    command, env = [sys.executable, "-m", "server", *flags], {**os.environ, "DATABASE_URL": url}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.startswith(f"quintet-server: {cause}")
    assert "secret" not in done.stderr
