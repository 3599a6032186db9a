import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from py_scripts.core.round import UNDO
from py_scripts.online.terms import MOST_ENTRIES
from server import limits, rates, replay
from server.limits import RefusalError
from tests.server.harness import begun, finished, refusal


def marathon(entries):
    save = finished("tentrix").save()
    return save._replace(log=[*[save.log[0], UNDO] * (entries // 2), *save.log], checkpoints={})


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("players", b" " * 5000, 413, "takes 4096 bytes"),
        ("players", [b" " * 3000] * 2, 413, "takes 4096 bytes"),
        ("scores", b" " * 4_100_001, 413, "takes 4100000 bytes"),
        ("scores", b"[" * 100_000, 413, "nested too deep"),
        ("scores", b'{"save":' + b"[" * 9 + b"]" * 9 + b"}", 400, "nested more than 8 deep"),
        ("scores", b'{"save": "', 400, "cut off"),
        ("scores", b'{"save": ' + b"9" * 5000 + b"}", 400, "damaged"),
        ("scores", b"\xff\xfe", 400, "not UTF-8"),
        ("scores", b"", 422, "body"),
        ("progress", b'{"records":{"a/b":[1e999]},"tallies":{},"results":{}}', 422, "4 items"),
        ("progress", b'{"records":{"<":[1,1,1,1]},"tallies":{},"results":{}}', 422, "GAME/MODE"),
    ],
    ids=range(11),
)
def test_a_bad_body_is_refused_with_the_cause(proxied, route, body, status, cause):
    reply = proxied.http.post(f"/v1/{route}", content=body, headers=proxied.player())
    assert reply.status_code == status
    assert cause in reply.json()["error"]


def test_too_many_moves_are_refused_unplayed(proxied):
    save = finished("tentrix").save()._replace(log=["x"] * (MOST_ENTRIES + 1))
    status, cause = refusal(proxied.post(proxied.player(), save))
    assert status == 413
    assert "at most 200000 moves" in cause


def test_replay_work_is_limited(monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_REPLAY_SECONDS", 0.01)
    with pytest.raises(RefusalError, match="too much work"):
        replay.verify(str(marathon(100_000)), is_quick=False)


def test_short_replays_overtake_marathons(proxied):
    long, short = marathon(100_000), finished("tentrix").save()
    runner, other = proxied.player(), proxied.player()
    proxied.post(other, short)
    with ThreadPoolExecutor(2) as pool:
        marathons = [pool.submit(proxied.post, runner, long) for _ in range(2)]
        for _ in range(10):
            assert proxied.board(proxied.post(other, short).json()["board"])["entries"]
        assert not all(future.done() for future in marathons)
    assert [future.result().json()["assisted"] for future in marathons] == [True, True]


def test_a_players_rate_is_limited(server):
    player = server.player()
    statuses = [server.http.get("/v1/me/data", headers=player).status_code for _ in range(11)]
    assert statuses == [200] * 10 + [429]
    assert server.http.get("/v1/me/data", headers=server.player()).is_success


def test_an_addresses_rate_is_limited_until_its_window_ends(monkeypatch):
    rate = rates.RequestRate(scale=1)
    monkeypatch.setattr(rates, "now", lambda: 1000)
    for number in range(limits.REQUESTS.most):
        rate.spend(rates.caller_of((f"2001:db8::{number:x}", 1)))
    with pytest.raises(RefusalError, match="too many requests"):
        rate.spend(rates.caller_of(("2001:db8::ffff", 1)))
    monkeypatch.setattr(rates, "now", lambda: 1060)
    rate.spend(rates.caller_of(("2001:db8::ffff", 1)))


def test_a_synced_round_must_be_a_save(server):
    save, player = begun("merge").save(), server.player()
    for bad in ("junk", save._replace(start="\0"), save._replace(game="../x"), "\ud800"):
        body = json.dumps({"slot": "ordinary", "save": str(bad)})
        reply = server.http.put("/v1/rounds/0123456789abcdef", content=body, headers=player)
        assert reply.status_code == 422


def test_one_players_rounds_are_closed_to_another(server):
    owner, other, path = server.player(), server.player(), "/v1/rounds/0123456789abcdef"
    body = {"slot": "ordinary", "save": str(begun("merge").save())}
    mark = server.http.put(path, json=body, headers=owner).json()["mark"]
    assert server.http.get(path, headers=other).status_code == 404
    assert server.http.delete(f"{path}?mark={mark}", headers=other).json() == {"done": False}
    assert server.http.get(path, headers=owner).json()["mark"] == mark
