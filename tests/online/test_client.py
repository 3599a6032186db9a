import json

import pytest

from py_scripts.core.library import ORDINARY
from py_scripts.core.rng import Rng
from py_scripts.core.text import InputError
from py_scripts.online.address import parse_address
from py_scripts.online.client import OnlineClient
from py_scripts.online.connection import Failure, OnlineError, Response
from tests.online.devices import failure_of, losing_replies_to, next_frame, offline, run, sync
from tests.server.harness import begun, finished


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" Example.ORG/ ", "https://example.org"),
        ("HTTPS://example.org:443/Quintet/", "https://example.org/Quintet"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        (" ", ""),
    ],
)
def test_an_address_has_one_spelling(typed, address):
    assert parse_address(typed) == address


@pytest.mark.parametrize(
    "typed",
    ["ftp://a", "a@b", "a:0", "a:70000", "a/?x", "a/#x", "a/../b", "a b", "a\nb", "a" * 201],
)
def test_a_bad_address_is_refused(typed):
    with pytest.raises(InputError):
        parse_address(typed)


def test_nothing_is_sent_without_a_server_or_before_opting_in(new_device):
    device = new_device()
    online = device.online
    for call in (online.join("A"), online.link("A"), online.board("tentrix", "fair")):
        assert failure_of(call) is Failure.NO_SERVER
    online = device.online = OnlineClient(
        device.library, device.send, next_frame, device.server.url
    )
    assert online.address == device.server.url
    device.finish(finished("tentrix"))
    sync(device)
    assert failure_of(online.make_link_code()) is Failure.NOT_JOINED
    assert failure_of(online.join("\0")) is Failure.BAD_NAME
    assert (device.sent, online.waiting) == ([], 0)
    run(online.join("Ada"))
    assert [posted.board for posted in sync(device).posted] == ["tentrix-fair"]


def test_the_token_goes_only_to_its_own_server(phone):
    sync(phone)
    token = phone.sent[-1][2]["Authorization"].split()[1]
    holders = [file.name for file in phone.folder.rglob("*.*") if token in file.read_text()]
    assert holders == ["account.json"]
    phone.online.set_address("https://other.example")
    phone.sent.clear()
    phone.wire = offline
    sync(phone)
    assert failure_of(phone.online.board("tentrix", "fair")) is Failure.UNREACHABLE
    assert [headers for _, _, headers in phone.sent] == [{}]
    phone.online.set_address(phone.server.url)
    assert (phone.online.is_joined, phone.online.name) == (True, "Ada")


def test_clearing_the_address_stops_a_sync_under_way(phone):
    phone.begin(1)
    phone.sent.clear()
    phone.wire = lambda method, path, ask: phone.online.set_address("") or ask()
    assert [error.failure for error in run(phone.online.sync()).errors] == [Failure.CANCELLED]
    assert len(phone.sent) == 1


@pytest.mark.parametrize(
    "reply",
    [
        Response(0),
        *(Response(status, b'{"error": "no"}') for status in (401, 409, 429, 500, 503)),
        *(Response(status, b"<html>") for status in (200, 302, 400, 404)),
    ],
    ids=str,
)
def test_a_result_waits_through_trouble_and_a_restart(phone, reply):
    played = phone.finish(finished("tentrix"))
    phone.wire = lambda method, path, ask: reply
    assert run(phone.online.sync()).errors
    phone.restart()
    phone.wire = None
    assert [posted.score for posted in sync(phone).posted] == [played.score]
    assert phone.online.waiting == 0


def test_a_refused_result_leaves_the_queue_and_holds_up_no_other(phone):
    for played in (finished("merge", "daily=2999-01-01"), finished("tentrix"), finished("dots")):
        phone.finish(played)
    report = run(phone.online.sync())
    assert [error.cause for error in report.errors] == [
        "the daily round of 2999-01-01 has not begun"
    ]
    assert (len(report.posted), phone.online.waiting) == (1, 0)


def test_a_board_shows_the_players_rank(phone, new_device):
    rounds = [finished("tentrix", "daily=2024-01-02", style) for style in (0, 1)]
    low, high = sorted(rounds, key=lambda played: played.score)
    rival = new_device().joined("[b]Bo[/b]")
    rival.finish(high)
    phone.finish(low)
    assert sync(rival, phone).posted[0].rank == 2
    run(phone.online.join("Ada L"))
    board = run(phone.online.board("tentrix", low.mode, limit=1))
    assert board == (
        [(1, "[b]Bo[/b]", high.score, False, False)],
        2,
        (2, "Ada L", low.score, False, True),
    )


def test_progress_converges_under_retries(phone, laptop):
    phone.finish(finished("dots"))
    phone.finish(finished("tentrix", "seed=1"))
    laptop.finish(finished("tentrix", "seed=2"))
    laptop.finish(finished("mahjong"))
    phone.wire = losing_replies_to("POST")
    run(phone.online.sync())
    phone.wire = None
    assert sync(phone, laptop, laptop, phone).has_new_progress
    phone.restart()
    progress = phone.library.profile.progress
    assert progress.to_json() == laptop.library.profile.progress.to_json()
    assert [progress.tally(game).played for game in ("dots", "tentrix", "mahjong")] == [1, 2, 1]
    assert progress.record("mahjong", "level-1").stars > 0


def test_two_players_with_rounds_can_become_one(phone, new_device):
    other = new_device().joined("Bo")
    logs = [phone.begin(1), other.begin(2)]
    sync(phone, other)
    assert failure_of(other.online.link("AAAA-AAAA")) is Failure.BAD_CODE
    sync(other.linked_to(phone), phone)
    assert other.online.name == "Ada"
    assert sorted(phone.logs().values()) == sorted(other.logs().values()) == sorted(logs)


def test_deleting_ones_data_keeps_the_games_on_every_device(phone, laptop):
    log = phone.begin(1)
    sync(phone, laptop)
    assert json.loads(run(phone.online.download_data()))["name"] == "Ada"
    run(phone.online.delete_data())
    assert not phone.online.is_joined
    assert not list((phone.folder / "online").rglob("*.*"))
    assert run(laptop.online.sync()).errors[0].failure is Failure.UNKNOWN_PLAYER
    sync(laptop.joined("Again"))
    assert phone.logs() == laptop.logs() == {ORDINARY: log}


def test_a_sync_asked_for_during_another_is_not_dropped(phone):
    first = phone.online.sync()
    first.send(None)
    phone.finish(finished("tentrix"))
    assert run(phone.online.sync()).posted == []
    assert len(run(first).posted) == 1


def test_a_marathon_arrives_over_many_frames(phone, laptop):
    played = begun("tentrix")
    for _ in range(5000):
        played.undo()
        played.redo()
    phone.keep(played)
    sync(phone)
    frames = sum(1 for _ in laptop.online.sync().__await__())
    assert frames > len(laptop.sent) + 10
    assert laptop.logs() == phone.logs()


JUNK = [None, True, -1, 2**70, 1.5, "", "../../x", "\ud800", "0-00000000", [], [[]], {}, {"a": 1}]


def mangled(value, rng):
    """One part of a document is replaced."""
    if value and isinstance(value, dict | list) and rng.below(8):
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = mangled(value[key], rng)
        return value
    return rng.choice(JUNK)


def test_no_reply_crashes_the_client_or_loses_a_save(phone, laptop):
    rng, errors = Rng(1), []
    laptop.finish(finished("tentrix", "seed=3"))
    mine, _ = phone.begin(1), laptop.begin(2)
    sync(laptop)

    def wire(method, path, ask):
        body = json.dumps(mangled(json.loads(ask().body), rng)).encode()
        return Response(200, rng.choice([body] * 8 + [body[:-1], b"[" * 9999, b"\xff"]))

    for turn in range(60):
        phone.wire = lambda *request: wire(*request) if rng.below(2) else request[2]()
        errors += run(phone.online.sync()).errors
        try:
            run(phone.online.board("tentrix", "fair"))
        except OnlineError as error:
            errors.append(error)
        if turn % 6 == 0:
            laptop.play(moves=1)
            sync(laptop)
    phone.restart()
    assert {error.failure for error in errors} == {Failure.BROKEN}
    assert (phone.logs()[ORDINARY], phone.troubles) == (mine, [])


def test_a_round_that_breaks_the_rules_is_not_taken(phone, laptop):
    mine = phone.begin(1)
    sync(phone, laptop)
    laptop.play()
    forged = json.dumps({"save": str(phone.round().save()._replace(log=[*mine, "9 9 9"]))}).encode()
    phone.wire = lambda method, path, ask: Response(200, forged) if "/rounds/" in path else ask()
    sync(laptop)
    assert [error.failure for error in run(phone.online.sync()).errors] == [Failure.BROKEN]
    assert phone.logs() == {ORDINARY: mine}


def test_a_round_that_the_server_closes_leaves_a_copy(phone, laptop):
    log = phone.begin(1)
    sync(phone, laptop)
    laptop.finish()
    sync(laptop, phone)
    assert phone.logs() == {}
    assert phone.round("retired/ordinary").log == log
