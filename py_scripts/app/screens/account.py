"""The player on the server: the name, the devices, what is shown and kept, and the address."""

from collections.abc import Awaitable, Callable
from functools import partial

from godot import CheckButton, Color, Control, TextServer, Vector2

from py_scripts.app import files
from py_scripts.app.descriptions import Action
from py_scripts.app.screens.joining import WHAT_IS_SENT, ask_for_address, ask_for_code, ask_to_join
from py_scripts.app.screens.menu_screen import MenuScreen
from py_scripts.app.screens.questions import CANCEL
from py_scripts.app.screens.screen import Screen
from py_scripts.app.screens.sharing import copy_text
from py_scripts.app.screens.standings import WHO_WATCHES
from py_scripts.app.widgets.lists import entry, two_columns
from py_scripts.app.widgets.make import TOUCH_SIZE, label
from py_scripts.app.widgets.name_label import name_entry
from py_scripts.app.widgets.short_code import short_code
from py_scripts.app.words import tr
from py_scripts.core.daily import today
from py_scripts.core.text import phrase
from py_scripts.online.account import make_recovery_code
from py_scripts.online.connection import Failure, OnlineError


class AccountScreen(MenuScreen):
    can_widen = True

    def __init__(self) -> None:
        self.way_back: Callable[[], object] | None = None

    def _ready(self) -> None:
        super()._ready()
        self.online.sync()

    def contents(self) -> list[Control]:
        client = self.online.client
        if not client.address:
            return self._server()
        if client.is_unknown or not client.is_joined:
            return [*self._ways_in(), *self._server()]
        first, second = [*self._player(), *self._devices()], [*self._privacy(), *self._server()]
        return [two_columns(first, second)] if self.has_two_columns else [*first, *second]

    def cover(self, is_covered: bool) -> None:
        """Under a dialog the page goes, which saves its draw calls."""
        super().cover(is_covered)
        self.column.modulate = Color.TRANSPARENT if is_covered else Color.WHITE

    def leave(self) -> None:
        self.feedback.play("back")
        (self.way_back or self.router.go_home)()

    def _server(self) -> list[Control]:
        client = self.online.client
        where = client.address or tr("Set a server")
        rows = [
            label(tr("Server"), "Heading"),
            entry("Server", where, "globe", partial(ask_for_address, self)),
        ]
        if client.home not in ("", client.address):
            go_home = partial(self.online.request, self._use_home)
            rows.append(entry("HomeServer", tr("Use this page's server"), "home", go_home))
        return rows

    def _ways_in(self) -> list[Control]:
        is_unknown = self.online.client.is_unknown
        words = tr("Join as a new player") if is_unknown else tr("Choose a name and join")
        heading = label(tr("Player"), "Heading")
        ways = entry("Name", words, "trophy", partial(ask_to_join, self)), self._code_entry()
        if not is_unknown:
            return [heading, *ways, label(tr(WHAT_IS_SENT), "Note")]
        why = tr("The player was deleted, or this device was unlinked. Your games are still here.")
        forget = entry("Forget", tr("Forget this player"), "trash", self.online.forget_player)
        return [heading, label(why, "Body"), *ways, forget]

    def _player(self) -> list[Control]:
        client = self.online.client
        waiting = tr("Results waiting to be sent: {count}", count=client.waiting)
        notes = filter(None, (tr(self.online.problem), waiting * bool(client.waiting)))
        name = name_entry("Name", client.name, "trophy", partial(ask_to_join, self))
        return [label(tr("Player"), "Heading"), name, *(label(note, "Note") for note in notes)]

    def _devices(self) -> list[Control]:
        back = partial(self.router.open, "app/account", Control, way_back=self.way_back)
        visit = partial(self.router.open, "app/devices", Control, way_back=back)
        return [
            entry(
                "Link", tr("Link a device"), "link", partial(self.online.request, self._show_code)
            ),
            self._code_entry(),
            entry("Devices", tr("Devices"), "phone", visit),
            entry("Recovery", tr("Recovery code"), "lock", self._ask_for_recovery),
            entry("SignOut", tr("Sign out"), "close", self._ask_to_sign_out),
        ]

    def _code_entry(self) -> Control:
        return entry("EnterCode", tr("Enter a code"), "link", partial(ask_for_code, self))

    def _privacy(self) -> list[Control]:
        client, rows = self.online.client, [label(tr("My data"), "Heading")]
        switches: list[Control] = []
        if client.profile:
            switch = CheckButton()
            switch.name, switch.text = "Showing", phrase("Show my rounds")
            switch.button_pressed = bool(client.profile.shows_rounds)
            switch.autowrap_mode, switch.mouse_filter = (
                TextServer.AUTOWRAP_WORD,
                Control.MOUSE_FILTER_PASS,
            )
            switch.custom_minimum_size = Vector2(0, TOUCH_SIZE + 4)
            switch.toggled.connect(
                lambda is_on: self.online.request(partial(client.show_rounds, is_on, str(today())))
            )
            switches = [switch, label(tr(WHO_WATCHES), "Note")]
        return [
            *rows,
            *switches,
            entry(
                "Download",
                tr("Download my data"),
                "download",
                partial(self.online.request, self._download),
            ),
            entry("Delete", tr("Delete my data"), "trash", self._ask_to_delete),
        ]

    def _ask_for_recovery(self) -> None:
        profile = self.online.client.profile
        text = tr("It brings your player back if you lose every device.")
        if profile is None or profile.has_recovery_code:
            text += f"\n{tr('Any earlier code stops working.')}"
        self._confirm(tr("Recovery code"), text, phrase("Make a code"), self._show_recovery_code)

    def _ask_to_sign_out(self) -> None:
        client = self.online.client
        text = tr("Your games stay here. To come back, you need a recovery code or another device.")
        self._confirm(tr("Sign out"), text, phrase("Sign out"), client.sign_out)

    def _ask_to_delete(self) -> None:
        text = tr("The server forgets your name, scores and rounds. This device keeps its own.")
        self._confirm(tr("Delete my data"), text, phrase("Delete"), self._delete)

    def _confirm(
        self, title: str, text: str, word: str, request: Callable[[], Awaitable[object]]
    ) -> None:
        self.feedback.play("click")
        self.overlay.ask(
            title,
            text,
            (Action("Confirm", word, "check", partial(self.online.request, request)), CANCEL),
        )

    # The player may leave this screen while one of these waits, so they take what they need first.

    async def _delete(self) -> None:
        online, overlay = self.online, self.overlay
        try:
            await online.client.delete_data()
        except OnlineError as error:
            if error.failure is not Failure.UNKNOWN_PLAYER:
                raise
            forget = Action("Confirm", phrase("Forget this player"), "trash", online.forget_player)
            text = tr("The server doesn't know this player, so it can't confirm the deletion.")
            overlay.ask(tr("Delete my data"), text, (forget, CANCEL))

    async def _use_home(self) -> None:
        self.online.client.set_address(self.online.client.home)

    async def _show_code(self) -> None:
        overlay, made = self.overlay, await self.online.client.make_link_code()
        code = short_code("LinkCode", made.code)
        text = tr("Enter it on the other device. Minutes left: {count}", count=made.seconds // 60)
        overlay.ask(tr("Link a device"), text, content=code)

    async def _show_recovery_code(self) -> None:
        router, made = self.router, await make_recovery_code(self.online.client.as_player())
        code = label(made.replace("-", " "), "Title", centred=True)
        code.name = "RecoveryCode"

        def put_on_clipboard() -> None:
            if isinstance(router.screen, Screen):
                copy_text(router.screen, made)

        copy = Action("Copy", phrase("Copy"), "share", put_on_clipboard, keeps_dialog=True)
        text = tr("Write it down and keep it secret. It is shown only now.")
        router.overlay.ask(tr("Recovery code"), text, [copy], code)

    async def _download(self) -> None:
        files.offer(self.overlay, "my-quintet-data.json", await self.online.client.download_data())
