"""A device as the app would run it, on a wire that a test can cut or tamper with."""

import json
import types
from datetime import date, timedelta

import pytest

from py_scripts.core.library import ORDINARY, Library, daily_slot
from py_scripts.core.store import Store
from py_scripts.games import find_game, load_round
from py_scripts.online.client import OnlineClient
from py_scripts.online.connection import OnlineError, Response
from tests.server.harness import begun, play_on


@types.coroutine
def next_frame():
    yield


def run(coroutine):
    """Without asyncio, as in the game."""
    try:
        while True:
            coroutine.send(None)
    except StopIteration as done:
        return done.value


def failure_of(coroutine):
    with pytest.raises(OnlineError) as caught:
        run(coroutine)
    return caught.value.failure


class Device:
    def __init__(self, folder, server):
        self.folder, self.server = folder, server
        self.sent, self.bodies, self.troubles = [], [], []
        self.traffic = 0  # the bytes of all bodies, both ways
        self.wire = None  # takes the method, the path and a function that asks the server
        self.restart()

    def restart(self):
        self.library = Library(Store(self.folder, self.troubles.append), load_round)
        self.library.save_profile()
        self.online = OnlineClient(self.library, self.send, next_frame)

    async def send(self, method, url, headers, body):
        self.sent.append((method, url, dict(headers)))
        self.bodies.append(body)
        await next_frame()

        def ask():
            assert url.startswith(f"{self.server.url}/")
            reply = self.server.http.request(method, url, headers=headers, content=body)
            self.traffic += len(body) + len(reply.content)
            return Response(reply.status_code, reply.content)

        return self.wire(method, url.partition("/v1")[2], ask) if self.wire else ask()

    def joined(self, name):
        self.online.set_address(self.server.url)
        run(self.online.join(name))
        return self

    def linked_to(self, other):
        self.online.set_address(self.server.url)
        run(self.online.link(run(other.online.make_link_code()).code))
        return self

    def begin(self, seed, slot=ORDINARY, moves=2):
        return self.keep(begun("tentrix", f"seed={seed}", moves), slot)

    def play(self, style=0, slot=ORDINARY, moves=1):
        return self.keep(play_on(self.round(slot), moves, style), slot)

    def keep(self, played, slot=ORDINARY):
        self.library.save_round(played, slot)
        return played.log

    def finish(self, played=None, slot=ORDINARY):
        played = played or play_on(self.round(slot))
        self.library.finish_round(played, slot, 1_700_000_000)
        self.online.queue_result(played)
        return played

    def round(self, slot=ORDINARY):
        return self.library.open_round(find_game("tentrix"), slot)

    def logs(self):
        return {slot: self.round(slot).log for slot in self.library.slots("tentrix")}


def sync(*devices):
    for device in devices:
        report = run(device.online.sync())
        assert report.errors == []
    return report


def open_dailies(device, count, first=date(2020, 1, 1)):
    for day in (first + timedelta(number) for number in range(count)):
        device.keep(begun("tentrix", f"daily={day}", moves=1), daily_slot(str(day)))


def open_slots(device):
    """Those of the player's rounds that the server holds."""
    return [saved["slot"] for saved in json.loads(run(device.online.download_data()))["rounds"]]


def offline(method, path, ask):
    return Response(0)


def losing_replies_to(lost_method):
    def wire(method, path, ask):
        reply = ask()
        return Response(0) if method == lost_method else reply

    return wire
