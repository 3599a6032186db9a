"""Prompts whose text the server must take: a name, a code or its own address."""

from collections.abc import Awaitable, Callable

from godot import Color, LineEdit, VBoxContainer, start

from py_scripts.app.descriptions import Action
from py_scripts.app.screens.questions import CANCEL
from py_scripts.app.screens.screen import Screen
from py_scripts.app.services.online import Online
from py_scripts.app.widgets.make import holding, label
from py_scripts.app.widgets.name_label import name_label
from py_scripts.app.widgets.text_prompt import ask_for_text
from py_scripts.app.words import explain, tr
from py_scripts.core.text import phrase
from py_scripts.online.connection import OnlineError

REFUSAL = Color(1, 0.62, 0.6)
EXAMPLE_ADDRESS = "https://games.example.org"
WHAT_IS_SENT = phrase("Once you join, your name, scores and rounds go to this server.")

Attempt = Callable[[str], Awaitable[object]]
"""Raises OnlineError to refuse the text, or gives False to leave the prompt as it is."""
Then = Callable[[], object] | None


class Prompt:
    """Stays open, with its text, until the attempt succeeds. It makes one attempt at a time."""

    def __init__(
        self,
        online: Online,
        title: str,
        text: str,
        attempt: Attempt,
        given: str = "",
        then: Then = None,
    ) -> None:
        self._online, self._text, self._attempt, self._then = online, text, attempt, then
        self._is_waiting = False
        self._dialog = ask_for_text(online.overlay, title, text, self._send, given, stays=True)
        self._reminder = label(text, "Note")  # keeps the text in sight beside a refusal
        self._reminder.visible = False
        self._dialog.add_content(self._reminder)

    def _send(self, typed: str) -> None:
        if not self._is_waiting:
            self._show(tr("Waiting for the server…"), is_waiting=True)
            start(self._see_through(typed), self._online)

    async def _see_through(self, typed: str) -> None:
        overlay = self._online.overlay
        try:
            is_done, refusal = await self._attempt(typed) is not False, ""
        except OnlineError as error:
            is_done, refusal = False, explain(error.reason)
        is_open = self._dialog in overlay.dialogs
        if is_open and is_done:
            self._dialog.chosen.emit("")
        elif is_open:
            self._show(refusal or self._text, is_refusal=bool(refusal))
        elif refusal:
            overlay.notify(refusal)
        self._online.synced.emit()
        if is_done:
            self._online.sync()
            if is_open and self._then:
                self._then()

    def _show(self, text: str, is_waiting: bool = False, is_refusal: bool = False) -> None:
        dialog, self._is_waiting = self._dialog, is_waiting
        dialog.message.text, dialog.message.visible = text, bool(text)
        dialog.message.self_modulate = REFUSAL if is_refusal else Color.WHITE
        self._reminder.visible = is_refusal and bool(self._text)
        dialog.main_button.disabled = is_waiting
        field = dialog.find_child("Text", True, False)
        if isinstance(field, LineEdit) and not is_waiting:
            field.grab_focus()
            field.edit()


def ask_to_join(screen: Screen, then: Then = None) -> None:
    """Asks for a name, and joins or renames."""
    client, text = screen.online.client, tr("Everyone sees it on the leaderboards.")
    if not client.is_joined:
        text += f"\n{tr(WHAT_IS_SENT)}"
    was_unknown = client.is_unknown

    async def join(name: str) -> None:
        if client.is_unknown and not was_unknown:  # a second OK must not make a new player
            await client.check_in()
        await client.join(name)

    Prompt(screen.online, tr("Your name"), text, join, client.name, then)


def ask_for_address(screen: Screen) -> None:
    client = screen.online.client

    async def set_address(text: str) -> None:
        client.set_address(text)

    text = tr("For example: {address}", address=EXAMPLE_ADDRESS)
    text += "\n" + tr("Leave it empty to play without one.")
    Prompt(screen.online, tr("Server"), text, set_address, client.address)


def ask_for_code(screen: Screen) -> None:
    online = screen.online

    async def link(code: str) -> bool:
        other = await online.client.merges_into(code)
        if other is not None and not await agrees_to_merge(online, other):
            return False
        await online.client.link(code)
        return True

    text = tr("Choose “Link a device” on the other device, or enter your recovery code.")
    text += "\n" + tr("This device's games are added to that player.")
    Prompt(online, tr("Code"), text, link)


async def agrees_to_merge(online: Online, other: str) -> bool:
    answers = []
    both = holding(
        VBoxContainer(),
        name_label(online.client.name, "Heading", centred=True),
        label(tr("becomes part of"), "Note", centred=True),
        name_label(other or tr("the code's player"), "Heading", centred=True),
    )
    text = tr("Their scores, rounds and devices are joined for good.")
    merge = Action("Confirm", phrase("Make one player"), "link", lambda: answers.append(True))
    await online.overlay.ask(tr("Join two players?"), text, (merge, CANCEL), both).closed
    await online.get_tree().process_frame  # a button's action runs after its dialog closes
    return bool(answers)
