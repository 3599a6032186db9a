import pytest

from py_scripts.core.library import ORDINARY, SYNCED, daily_slot
from py_scripts.core.rng import Rng
from py_scripts.games import NAMES
from py_scripts.online.connection import Response
from tests.online.devices import losing_replies_to, run, sync
from tests.server.harness import begun


def test_a_round_of_each_game_follows_the_player(phone, laptop):
    rounds = [begun(game) for game in NAMES]
    for played in rounds:
        played.note_hint()
        played.undo()
        phone.keep(played)
    assert len(sync(phone, laptop).changed) == 5
    for played in rounds:
        assert laptop.library.open_round(played.game, ORDINARY).save() == played.save()


def test_a_round_that_continues_replaces_the_earlier_stage(phone, laptop):
    phone.begin(1)
    sync(phone, laptop)
    further = laptop.play()
    assert sync(laptop, phone).changed == [("tentrix", ORDINARY)]
    assert phone.logs() == laptop.logs() == {ORDINARY: further}
    phone.sent.clear()
    assert sync(phone).changed == []
    assert [method for method, _, _ in phone.sent] == [
        "POST",
        "POST",
        "GET",
    ]  # the player, progress, rounds


def test_two_stages_of_a_round_that_never_met_become_one(phone, laptop):
    further, _ = phone.begin(1, moves=4), laptop.begin(1, moves=2)
    sync(phone, laptop)
    assert phone.logs() == laptop.logs() == {ORDINARY: further}


def test_of_two_different_rounds_neither_is_lost(phone, laptop):
    mine, yours = phone.begin(1), laptop.begin(2)
    sync(phone, laptop, phone)
    assert phone.logs() == {ORDINARY: mine, SYNCED: yours}
    assert laptop.logs() == {ORDINARY: yours, SYNCED: mine}
    further = phone.play(slot=SYNCED)
    sync(phone, laptop)
    assert laptop.logs() == {ORDINARY: further, SYNCED: mine}


def test_a_round_played_two_ways_becomes_two(phone, laptop):
    phone.begin(1)
    sync(phone, laptop)
    mine, yours = phone.play(style=1), laptop.play(style=2)
    sync(phone, laptop, phone)
    assert phone.logs() == {ORDINARY: mine, SYNCED: yours}
    assert laptop.logs() == {ORDINARY: yours, SYNCED: mine}


def test_a_third_round_waits_on_the_server_for_room(phone, laptop, new_device):
    tablet = new_device().linked_to(phone)
    logs = [device.begin(seed) for seed, device in enumerate((phone, laptop, tablet))]
    sync(laptop, tablet, phone)
    phone.finish()
    sync(phone)
    assert sorted(phone.logs().values()) == sorted(logs[1:])


@pytest.mark.parametrize("leave", ["finish", "abandon", "restart"])
@pytest.mark.parametrize("lost", [None, "PUT", "DELETE"])
def test_a_round_that_was_left_does_not_come_back(phone, laptop, leave, lost):
    phone.begin(1)
    sync(phone, laptop)
    phone.play()
    phone.wire = losing_replies_to(lost)
    run(phone.online.sync())
    if leave == "finish":
        phone.finish()
    else:
        phone.begin(1 if leave == "restart" else 2, moves=1)
    expected = phone.logs()
    run(phone.online.sync())
    phone.wire = None
    phone.restart()
    sync(phone, laptop, phone)
    assert phone.logs() == laptop.logs() == expected


@pytest.mark.parametrize("is_sent_first", [True, False])
def test_leaving_a_round_spares_moves_made_elsewhere(phone, laptop, is_sent_first):
    phone.begin(1)
    sync(phone, laptop)
    further = laptop.play()
    phone.library.remove_round("tentrix", ORDINARY)
    sync(*[laptop] * is_sent_first, phone, laptop, laptop)
    assert laptop.logs() == {ORDINARY: further}


def test_an_earlier_stage_of_a_finished_round_stays_away(phone, laptop):
    phone.begin(1)
    laptop.begin(1)
    phone.finish()
    sync(laptop, phone)
    assert phone.logs() == {}


def test_a_damaged_file_is_not_taken_for_an_abandoned_round(phone, laptop):
    log = phone.begin(1)
    sync(phone, laptop)
    (phone.folder / "tentrix" / "ordinary.save").write_text("quin")
    sync(phone, laptop)
    assert phone.logs() == laptop.logs() == {ORDINARY: log}


def test_the_slot_on_screen_is_left_alone(phone, laptop):
    shown = phone.begin(1)
    sync(phone, laptop)
    phone.online.on_screen = ("tentrix", ORDINARY)
    for change in (laptop.play, laptop.finish):
        change()
        sync(laptop, phone)
        assert phone.logs() == {ORDINARY: shown}
    phone.online.on_screen = None
    sync(phone)
    assert phone.logs() == {}


def test_a_move_made_during_a_download_is_kept(phone, laptop):
    phone.begin(1)
    sync(phone, laptop)
    yours, mine = laptop.play(style=1), []

    def wire(method, path, ask):
        if path.startswith("/rounds/"):
            mine.extend(phone.play(style=2))
        return ask()

    phone.wire = wire
    sync(laptop, phone)
    phone.wire = None
    sync(phone)
    assert phone.logs() == {ORDINARY: mine, SYNCED: yours}


def test_a_daily_round_goes_to_its_day_and_a_blank_round_gives_way(phone, laptop):
    phone.keep(begun("tentrix", "daily=2024-01-01"), daily_slot("2024-01-01"))
    phone.begin(1)
    laptop.begin(2, moves=0)
    sync(phone, laptop)
    assert laptop.logs() == phone.logs()


@pytest.mark.parametrize("seed", range(4))
def test_on_a_flaky_wire_no_move_is_lost_and_syncing_settles(phone, laptop, seed):
    rng, devices, latest = Rng(seed), (phone, laptop), []

    def flaky(method, path, ask):
        fate = rng.below(10)
        reply = ask() if fate else Response(503)
        return reply if fate != 1 else Response(0)

    for device in devices:
        device.begin(rng.below(2))
        device.wire = flaky
    for _ in range(12):
        device = rng.choice(devices)
        if rng.below(2):
            latest.append(device.play(rng.bits(), rng.choice(sorted(device.logs()))))
        run(rng.choice(devices).online.sync())
    phone.wire = laptop.wire = None
    sync(phone, laptop, phone)
    assert sync(laptop).changed == sync(phone).changed == []
    data = run(phone.online.download_data())
    assert latest
    assert all(";".join(log) in data for log in latest)
