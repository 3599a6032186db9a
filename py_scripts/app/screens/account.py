"""The server's address, the player's name there, and linking another device."""

from collections.abc import Awaitable, Callable
from functools import partial

from godot import Control

from py_scripts.app import files
from py_scripts.app.descriptions import Action
from py_scripts.app.screens.menu_screen import MenuScreen
from py_scripts.app.screens.screen import Screen
from py_scripts.app.widgets.lists import entry
from py_scripts.app.widgets.make import label
from py_scripts.app.widgets.text_prompt import ask_for_text
from py_scripts.app.words import tr
from py_scripts.core.text import phrase
from py_scripts.online.connection import Failure, OnlineError


class AccountScreen(MenuScreen):
    def contents(self) -> list[Control]:
        client = self.online.client
        where = client.address or tr("Set a server")
        rows: list[Control] = [
            label(tr("Server"), "Heading"),
            entry("Server", where, "globe", self._ask_address),
        ]
        if not client.address:
            return rows
        rows.append(label(tr("Player"), "Heading"))
        if not client.is_joined:
            return [
                *rows,
                entry("Name", tr("Choose a name and join"), "trophy", self._ask_name),
                entry("EnterCode", tr("Enter a code from another device"), "link", self._ask_code),
                label(tr("Once you join, your name, scores and rounds go to this server."), "Note"),
            ]
        waiting = tr("Results waiting to be sent: {count}", count=client.waiting) * bool(
            client.waiting
        )
        notes = filter(None, (tr(self.online.problem), waiting))
        return [
            *rows,
            entry("Name", client.name, "trophy", self._ask_name),
            *(label(note, "Note") for note in notes),
            entry("Link", tr("Link a device"), "link", partial(self._try, self._show_code)),
            entry("EnterCode", tr("Enter a code from another device"), "link", self._ask_code),
            entry("Unlink", tr("Unlink other devices"), "close", self._ask_to_unlink),
            entry(
                "Download", tr("Download my data"), "download", partial(self._try, self._download)
            ),
            entry("Delete", tr("Delete my data"), "trash", self._ask_to_delete),
        ]

    def leave(self) -> None:
        self.feedback.play("back")
        self.router.open("app/leaderboard", Screen)

    def _ask_address(self) -> None:
        text = tr("Leave it empty to play without one.")
        then = partial(self._try, self._set_address)
        ask_for_text(self.overlay, tr("Server"), text, then, self.online.client.address)

    def _ask_name(self) -> None:
        client, text = self.online.client, tr("Everyone sees it on the leaderboards.")
        ask_for_text(
            self.overlay, tr("Your name"), text, partial(self._try, client.join), client.name
        )

    def _ask_code(self) -> None:
        text = tr("Choose “Link a device” on the other device to get one.")
        ask_for_text(self.overlay, tr("Code"), text, partial(self._try, self.online.client.link))

    def _ask_to_unlink(self) -> None:
        unlink = partial(self._try, self.online.client.unlink_others)
        actions = (
            Action("Confirm", phrase("Unlink"), "check", unlink),
            Action("Cancel", phrase("Cancel"), "close"),
        )
        text = tr("They stop syncing, and keep their own games.")
        self.overlay.ask(tr("Unlink other devices"), text, actions)

    def _ask_to_delete(self) -> None:
        delete = partial(self._try, self._delete)
        actions = (
            Action("Confirm", phrase("Delete"), "trash", delete),
            Action("Cancel", phrase("Cancel"), "close"),
        )
        text = tr("The server forgets your name, scores and rounds. This device keeps its own.")
        self.overlay.ask(tr("Delete my data"), text, actions)

    async def _delete(self) -> None:
        online, overlay = self.online, self.overlay  # the player may leave this screen meanwhile
        try:
            await online.client.delete_data()
        except OnlineError as error:
            if error.failure is not Failure.UNKNOWN_PLAYER:
                raise
            actions = (
                Action("Confirm", phrase("Forget this player"), "trash", online.forget_player),
                Action("Cancel", phrase("Cancel"), "close"),
            )
            text = tr("The server doesn't know this player, so it can't confirm the deletion.")
            overlay.ask(tr("Delete my data"), text, actions)

    async def _set_address(self, text: str) -> None:
        self.online.client.set_address(text)

    async def _show_code(self) -> None:
        made = await self.online.client.make_link_code()
        code = label(made.code, "Logo", centred=True)
        code.name = "LinkCode"
        text = tr("Enter it on the other device. Minutes left: {count}", count=made.seconds // 60)
        self.overlay.ask(tr("Link a device"), text, content=code)

    async def _download(self) -> None:
        files.offer(self.overlay, "my-quintet-data.json", await self.online.client.download_data())

    def _try(self, request: Callable[..., Awaitable[object]], *arguments: str) -> None:
        self.online.request(partial(request, *arguments))
