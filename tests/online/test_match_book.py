import json

import pytest

from py_scripts.online.connection import Failure, Response
from tests.online.devices import Device, failure_of, losing_replies_to, offline, run

BORDER = ["0", "1", "4", "5", "6", "8", "9", "11", "2"]  # of 2x2 boxes, and a line that gives all


@pytest.fixture
def pair(tmp_path, server):
    ada, bo = (Device(tmp_path / name, server).joined(name) for name in ("Ada", "Bo"))
    run(bo.online.matches.join(run(ada.online.matches.create(2, 2)).code))
    return ada, bo


def match_of(device):
    return next(iter(device.online.matches.matches.values()))


def fresh(device):
    run(device.online.matches.refresh())
    return match_of(device)


def draw(device, *lines):
    for line in lines:
        device.online.matches.move(match_of(device).id, line)


def take_turns(pair, lines):
    for number, line in enumerate(lines):
        fresh(device := pair[number % 2])
        draw(device, line)
        run(device.online.matches.send())


def test_lines_drawn_offline_survive_a_restart_and_lost_replies(pair):
    ada, bo = pair
    take_turns(pair, BORDER)
    assert fresh(bo).needs_me
    assert match_of(bo).before_friends_turn() == 8
    bo.wire = offline
    draw(bo, "7", "3", "10")
    assert failure_of(bo.online.matches.send()) is Failure.UNREACHABLE
    bo.restart()
    assert (match_of(bo).unsent, match_of(bo).outcome) == (("7", "3", "10"), "won")
    bo.wire = losing_replies_to("POST")
    assert failure_of(bo.online.matches.send()) is Failure.UNREACHABLE
    bo.wire = None
    run(bo.online.matches.send())
    assert fresh(ada).moves == match_of(bo).moves == (*BORDER, "7", "3", "10")
    assert (match_of(ada).needs_me, match_of(ada).tally) == (True, (0, 1, 0))


def test_a_line_gives_way_to_one_from_the_players_other_device(pair, tmp_path, server):
    phone, tablet = pair[0], Device(tmp_path / "tablet", server).linked_to(pair[0])
    fresh(tablet)
    draw(phone, "3")
    take_turns([tablet], ["4"])
    run(phone.online.matches.send())
    assert (match_of(phone).lines, match_of(phone).is_my_turn) == (("4",), False)


def test_a_list_that_was_overtaken_takes_nothing_back(pair):
    ada = pair[0]
    book = ada.online.matches

    def slow_lists(method, path, ask):
        reply, ada.wire = ask(), None
        draw(ada, "5")
        run(book.send())
        run(book.create(3, 3))
        return reply

    ada.wire = slow_lists
    run(book.refresh())
    assert [match.lines for match in book.matches.values()] == [(), ("5",)]


def test_resigning_offline_is_sent_later(pair):
    ada, bo = pair
    ada.wire = offline
    draw(ada, "0")
    ada.online.matches.resign(match_of(ada).id)
    assert failure_of(ada.online.matches.send()) is Failure.UNREACHABLE
    ada.restart()
    ada.wire = None
    run(ada.online.matches.send())
    assert (fresh(bo).outcome, match_of(bo).moves) == ("won", ("0",))
    assert not ada.online.matches.is_behind


def test_refusals_have_their_words_and_leaving_erases_the_matches(pair, tmp_path, server):
    ada, third = pair[0], Device(tmp_path / "Cy", server).joined("Cy")
    assert failure_of(third.online.matches.join(match_of(ada).code)) is Failure.MATCH_FULL
    assert failure_of(third.online.matches.join("2222-2222")) is Failure.BAD_CODE
    assert run(ada.online.matches.join(match_of(ada).code)).you == 0
    third.wire = lambda *_: Response(404, b'{"error": "Not Found"}')
    assert failure_of(third.online.matches.create(2, 2)) is Failure.OLD_SERVER
    ada.online.leave()
    assert ada.online.matches.matches == {}
    assert not list(ada.folder.rglob("matches.json*"))


@pytest.mark.parametrize(
    "fault", [{"moves": ["1", "1"]}, {"moves": ["12"]}, {"id": "../me"}, {"you": 2}, {"rows": 99}]
)
def test_a_senseless_match_is_refused(pair, fault):
    ada = pair[0]
    before = fresh(ada)
    reply = {"matches": [before.to_json() | fault], "digest": "1"}
    ada.wire = lambda *_: Response(200, json.dumps(reply).encode())
    assert failure_of(ada.online.matches.refresh()) is Failure.BROKEN
    assert match_of(ada) == before
