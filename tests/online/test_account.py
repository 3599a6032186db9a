"""One player on two devices."""

import pytest

from py_scripts.core.library import ORDINARY
from py_scripts.core.seat import Seat
from py_scripts.games import NAMES, find_game, find_host
from py_scripts.online import account, boards, groups
from py_scripts.online.catalogue import ranked_modes, ranked_series
from py_scripts.online.connection import Failure
from tests.online.devices import failure_of, run, sync
from tests.server.harness import begun, by_hints, finished


def devices_of(device):
    return run(account.list_devices(device.online.as_player()))


def next_mode(device, game):
    return (
        Seat(device.library, find_game(game), ORDINARY, find_host(game).first_options).resume().mode
    )


def test_a_rename_shows_on_the_other_device(phone, laptop):
    run(phone.online.join("Ada L"))
    sync(laptop)
    laptop.restart()
    assert laptop.online.name == "Ada L"


def test_a_rename_after_a_deletion_makes_no_player_in_silence(phone, laptop):
    run(phone.online.delete_data())
    assert failure_of(laptop.online.join("Renamed")) is Failure.UNKNOWN_PLAYER
    assert laptop.online.is_unknown
    assert not [url for _, url, _ in laptop.sent if url.endswith("/players")]
    run(laptop.online.join("New"))
    sync(laptop)
    assert (laptop.online.name, laptop.online.is_unknown) == ("New", False)


def test_two_joins_at_once_make_one_player(new_device, server):
    device = new_device()
    device.online.set_address(server.url)
    first, second = device.online.join("Ada"), device.online.join("Ada")
    for joining in (first, second):
        joining.send(None)
    for joining in (first, second):
        run(joining)
    assert [method for method, _, _ in device.sent] == ["POST", "PATCH"]


def test_a_merge_is_known_before_the_code_is_used(phone, laptop, new_device):
    code, other = run(phone.online.make_link_code()).code, new_device().joined("Bo")
    assert run(other.online.merges_into(code)) == "Ada"
    assert run(laptop.online.merges_into(code)) is None
    assert failure_of(other.online.merges_into("AAAA")) is Failure.BAD_CODE
    run(other.online.link(code))


def test_a_device_is_listed_and_removed_or_signs_out(phone, laptop, new_device):
    tablet = new_device().linked_to(phone)
    for device, kind in ((phone, "Android"), (laptop, "Linux"), (tablet, "iOS")):
        device.online.device_kind = kind
        sync(device)
    listed = {it.kind: it for it in devices_of(phone)}
    assert [kind for kind, it in listed.items() if it.is_this] == ["Android"]
    stranger = new_device().joined("Bo").online.as_player()
    assert failure_of(account.remove_device(stranger, listed["iOS"])) is Failure.REFUSED
    run(account.remove_device(phone.online.as_player(), listed["iOS"]))
    run(tablet.online.sync())
    assert tablet.online.is_unknown
    log = laptop.begin(1)
    run(laptop.online.sign_out())
    assert (laptop.online.is_joined, laptop.logs()) == (False, {ORDINARY: log})
    assert [it.kind for it in devices_of(phone)] == ["Android"]


def test_a_recovery_code_brings_the_player_back_without_a_device(phone, new_device, server):
    log = phone.begin(1)
    old, code = (run(account.make_recovery_code(phone.online.as_player())) for _ in range(2))
    sync(phone)
    assert phone.online.profile.has_recovery_code
    run(phone.online.sign_out())
    for _ in range(2):
        found = new_device()
        found.online.set_address(server.url)
        run(found.online.link(code.lower().replace("-", " ")))
        sync(found)
        assert (found.online.name, found.logs()) == ("Ada", {ORDINARY: log})
    run(found.online.unlink_others())
    assert {failure_of(found.online.link(it)) for it in (old, code)} == {Failure.BAD_CODE}


@pytest.mark.parametrize(
    ("game", "options", "following"),
    [
        ("boa", "level=3", "puzzle-4"),
        ("mahjong", "level=2", "level-3"),
        ("mahjong", "faces=suits level=2", "suits-3"),
    ],
)
def test_a_linked_device_goes_on_after_the_last_level_won(phone, laptop, game, options, following):
    phone.finish(finished(game, options))
    laptop.keep(begun(game, moves=0))
    sync(phone, laptop)
    assert next_mode(laptop, game) == following
    laptop.library.prefer(f"{game}/options", "level=1")
    phone.finish(finished("tentrix"))
    sync(phone, laptop)
    assert next_mode(laptop, game).endswith("-1")  # no news of this game


def test_a_challenge_is_shown_once_its_player_agrees(phone, laptop, new_device):
    day, rival = "2024-03-06", new_device().joined("Bo")
    gold = phone.finish(by_hints("dots", f"challenge={day}"), f"challenge-{day}")
    rival.finish(by_hints("dots", f"challenge={day}", blunders=9), f"challenge-{day}")
    sync(phone, rival)
    standing = run(boards.fetch_standings(phone.online.as_player(), day))["dots"]
    assert (standing.percent, standing.would_be_shown) == (100, True)
    watcher = rival.online.as_player()
    assert failure_of(boards.fetch_best_round(watcher, "dots", day)) is Failure.NOT_SHOWN
    run(phone.online.show_rounds(True, day))
    sync(phone, laptop)
    assert laptop.online.profile.shows_rounds
    assert run(boards.fetch_best_round(watcher, "dots", day)).log == gold.log


def test_a_whole_invitation_can_be_pasted(phone, new_device):
    group = run(groups.create_group(phone.online.as_player(), "Form 1234-5678"))
    friend = new_device().joined("Bo").online.as_player()
    joined = run(groups.join_group(friend, f"Join {group.name} in Quintet:\n{group.code}\n"))
    assert [member.name for member in joined.members] == ["Ada", "Bo"]


def test_the_series_hold_every_board(server):
    named = [f"{game}-{mode}" for game in NAMES for it in ranked_series(game) for mode in it]
    assert sorted(named) == sorted(server.http.get("/v1/boards").json()["boards"])
    assert ["arcade-2", "arcade-2-from-2"] in [it[:2] for it in ranked_series("boa")]
    assert [[mode] for mode in ranked_modes("tentrix")[:4]] == ranked_series("tentrix")[:4]
