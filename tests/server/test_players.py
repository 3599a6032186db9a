import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, update

from server import accounts, limits, tables
from server.database import Database
from tests.server.harness import bearer, begun, finished, refusal


@pytest.fixture
def database(server):
    opened = Database.open(server.database_url, server.folder / "data")
    yield opened
    opened.engine.dispose()


def everything_in(database):
    with database.reading() as db:
        return str([db.execute(select(table)).all() for table in tables.metadata.sorted_tables])


def code_of(server, player):
    return server.http.post("/v1/link-codes", headers=player).json()["code"]


def redeem(server, code, headers=None):
    return server.http.post("/v1/devices", json={"code": code}, headers=headers)


@pytest.mark.parametrize(
    "name",
    [
        "<b>Bo</b> [url]x[/url]",
        "'; DROP TABLE players;--",
        "{0} %s",
        "ゆき 👩‍🚀",
        "x" * 32,
        "नमस्ते",
        "❤️",
        "_",
        "...",
    ],
)
def test_a_name_stays_text(server, name):
    player = server.player(name)
    board = server.post(player, finished("tentrix").save()).json()["board"]
    assert server.board(board, player)["me"]["name"] == name


@pytest.mark.parametrize(
    "name",
    [
        "",
        "  ",
        "x" * 33,
        "a\0",
        "a\u202eb",
        "\ud800",
        7,
        None,
        *"\u200d\u3164\u2800\ufe0f\u034f",
        "\u115f\u1160",
        "\uffa0 \u0301",
        "\U000e0100",
        "\u180b\u17b4",
    ],
)
def test_a_bad_name_is_refused(server, name):
    status, cause = refusal(server.http.post("/v1/players", content=json.dumps({"name": name})))
    assert status == 422
    assert "name" in cause


def test_tokens_and_codes_are_stored_only_as_hashes(server, database):
    player = server.player("Hashed")
    code, stored = code_of(server, player), everything_in(database)
    assert "Hashed" in stored
    for secret in (player["Authorization"].split()[1], code, code.replace("-", "")):
        assert secret not in stored


def test_a_code_links_one_device_however_many_try_at_once(server):
    typed = code_of(server, server.player("Lin")).lower().replace("-", " ")
    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(lambda _: redeem(server, typed), range(3)))
    assert sorted(reply.status_code for reply in replies) == [200, 404, 404]
    token = next(reply.json()["token"] for reply in replies if reply.is_success)
    assert server.http.get("/v1/me", headers=bearer(token)).json() == {"name": "Lin"}


def test_a_code_expires_and_a_new_one_replaces_it(server, database):
    player = server.player()
    first, second = code_of(server, player), code_of(server, player)
    assert redeem(server, first).status_code == 404
    with database.writing() as db:
        db.execute(update(tables.link_codes).values(expires=tables.link_codes.c.expires - 600))
    assert redeem(server, second).status_code == 404


def test_guesses_are_limited_even_between_right_ones(proxied):
    guesser, player = {"X-Forwarded-For": "192.0.2.1"}, proxied.player()
    for _ in range(9):
        assert redeem(proxied, "AAAA-AAAA", guesser).status_code == 404
    assert redeem(proxied, code_of(proxied, player), guesser).status_code == 200
    assert redeem(proxied, "AAAA-AAAA", guesser).status_code == 404
    code = code_of(proxied, player)
    refused = redeem(proxied, code, guesser)
    assert refusal(refused) == (429, "too many link code guesses: the limit is 10 in 600 seconds")
    assert 0 < int(refused.headers["Retry-After"]) <= 600
    assert redeem(proxied, code, {"X-Forwarded-For": "192.0.2.2"}).status_code == 200


def test_linking_two_players_leaves_one_entry_with_the_better_score(server):
    rounds = [finished("tentrix", "daily=2024-05-01", style) for style in (0, 1)]
    low, high = sorted(rounds, key=lambda played: played.score)
    first, second = server.player("First"), server.player("Second")
    server.post(first, low.save())
    board = server.post(second, high.save()).json()["board"]
    redeem(server, code_of(server, first), second).raise_for_status()
    page = server.board(board, second)
    assert [(entry["name"], entry["score"]) for entry in page["entries"]] == [("First", high.score)]
    assert (page["total"], page["me"]["rank"]) == (1, 1)


def test_a_player_downloads_and_deletes_everything(server, database):
    player, played = server.player("Leaver"), finished("tentrix", "daily=2024-06-01")
    board, save = (
        server.post(player, played.save()).json()["board"],
        begun("merge", "seed=4711").save(),
    )
    progress = {"records": {"boa/leavers-mode": [5, 1, 0, 0]}, "tallies": {}, "results": {}}
    server.http.post("/v1/progress", json=progress, headers=player)
    body = {"slot": "ordinary", "save": str(save)}
    server.http.put("/v1/rounds/0123456789abcdef", json=body, headers=player)
    code = code_of(server, player)

    data = server.http.get("/v1/me/data", headers=player).json()
    assert (data["name"], data["progress"]) == ("Leaver", progress)
    assert [(score["board"], score["score"]) for score in data["scores"]] == [(board, played.score)]
    assert data["rounds"][0]["save"] == str(save._replace(checkpoints={}))

    assert server.http.delete("/v1/me", headers=player).is_success
    assert server.http.get("/v1/me", headers=player).status_code == 401
    assert redeem(server, code).status_code == 404
    stored = everything_in(database)
    assert not [
        trace for trace in ("Leaver", "leavers-mode", board, "seed=4711") if trace in stored
    ]


def test_a_device_that_links_again_adds_no_token(server):
    first, second = server.player(), server.player()
    for _ in range(3):
        token = redeem(server, code_of(server, first), second).json()["token"]
        assert bearer(token) == second
    assert len(server.http.get("/v1/me/data", headers=second).json()["devices_linked"]) == 2


def test_past_the_most_devices_the_cause_is_named_and_unlinking_makes_room(server, database):
    player, stranger = server.player(), server.player()
    with database.writing() as db:
        number = accounts.player_with(db, player["Authorization"].split()[1])
        others = [accounts.add_device(db, number).token for _ in range(limits.DEVICES - 1)]
    code = code_of(server, player)
    for joining in (None, stranger):
        status, cause = refusal(redeem(server, code, joining))
        assert (status, "at most 50 devices" in cause) == (409, True)

    assert server.http.delete("/v1/devices", headers=player).json() == {"done": True}
    asking = (player, stranger, bearer(others[0]))
    assert [server.http.get("/v1/me", headers=it).status_code for it in asking] == [200, 200, 401]
    assert redeem(server, code).status_code == 404
    assert redeem(server, code_of(server, player)).status_code == 200
    with database.writing() as db:  # the server is shared, and wrong codes are counted
        db.execute(tables.rates.delete())
