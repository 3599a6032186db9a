"""The devices that are linked to the player, each of which can be removed."""

from collections.abc import Callable
from datetime import date
from functools import partial

from godot import Control

from py_scripts.app.descriptions import Action
from py_scripts.app.screens.questions import CANCEL
from py_scripts.app.screens.server_screen import ServerScreen
from py_scripts.app.screens.statistics import LAST_DATE
from py_scripts.app.widgets.lists import entry, fact, plain_segment
from py_scripts.app.widgets.make import label
from py_scripts.app.words import tr
from py_scripts.core.text import phrase
from py_scripts.online.account import Device, list_devices, remove_device

DAY_SECONDS = 86_400  # Windows has no local time for the first hours of 1970


class DevicesScreen(ServerScreen):
    def __init__(self) -> None:
        super().__init__()
        self.devices: list[Device] = []

    def contents(self) -> list[Control]:
        rows: list[Control] = [
            fact(tr("This device"), it.kind) for it in self.devices if it.is_this
        ]
        others = sorted((it for it in self.devices if not it.is_this), key=lambda it: -it.seen)
        if others:
            rows.append(label(tr("Choose a device to unlink it."), "Note"))
        for device in others:
            row = plain_segment(
                f"Device-{device.id}", words_for(device), partial(self._ask, device)
            )
            rows.append(row)
        if others:
            rows.append(entry("Unlink", tr("Unlink other devices"), "close", self._ask_for_all))
        return [*rows, *self.status(bool(self.devices))]

    async def fetch(self) -> Callable[[], bool]:
        found = await list_devices(self.online.client.as_player())

        def take() -> bool:
            before, self.devices = self.devices, found
            return before != found

        return take

    def _ask(self, device: Device) -> None:
        request = partial(remove_device, self.online.client.as_player(), device)
        unlink = Action("Confirm", phrase("Unlink"), "check", partial(self.online.request, request))
        text = tr("It stops syncing, and keeps its own games.")
        self.overlay.ask(tr("Unlink"), f"{words_for(device)}\n{text}", (unlink, CANCEL))

    def _ask_for_all(self) -> None:
        request = partial(self.online.request, self.online.client.unlink_others)
        lines = (
            tr("They stop syncing, and keep their own games."),
            tr("Your recovery code stops working."),
        )
        actions = Action("Confirm", phrase("Unlink"), "check", request), CANCEL
        self.overlay.ask(tr("Unlink other devices"), "\n".join(lines), actions)


def words_for(device: Device) -> str:
    day = date.fromtimestamp(min(max(DAY_SECONDS, device.seen), LAST_DATE))
    return f"{device.kind or 'Quintet'} · {day}"
