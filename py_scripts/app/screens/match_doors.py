"""The ways into a match: inviting a friend, taking an invitation, and going on with one."""

from collections.abc import Awaitable, Callable
from functools import partial

from godot import VBoxContainer, start

from py_scripts.app import browser
from py_scripts.app.descriptions import Action
from py_scripts.app.screens.joining import ask_to_join
from py_scripts.app.screens.questions import CANCEL
from py_scripts.app.screens.screen import Screen
from py_scripts.app.screens.sharing import copy_text, send_text
from py_scripts.app.widgets.make import holding, label
from py_scripts.app.words import LINE_MAY_BREAK, explain, tr
from py_scripts.core.invitations import Invitation, link_for
from py_scripts.core.text import InputError, phrase
from py_scripts.online.address import parse_address
from py_scripts.online.connection import Failure, OnlineError
from py_scripts.online.match import Match
from py_scripts.online.match_book import MatchBook

Ask = Callable[[MatchBook], Awaitable[Match]]


def open_match(screen: Screen, match_id: str) -> None:
    screen.router.open("app/match", Screen, match_id=match_id)


def ask_for_match(screen: Screen, ask: Ask) -> None:
    """Opens the match that the server gives. A new player is first asked for a name."""
    if screen.online.is_joined and not screen.online.client.is_unknown:
        start(wait_for_match(screen, ask), screen)
    else:
        ask_to_join(screen, partial(ask_for_match, screen, ask))


async def wait_for_match(screen: Screen, ask: Ask) -> None:
    """The dialog stands in the way of a second tap."""
    overlay = screen.overlay
    dialog = overlay.ask(tr("Play a friend"), tr("Waiting for the server…"))
    try:
        match = await ask(screen.online.client.matches)
    except OnlineError as error:
        if dialog in overlay.dialogs:
            dialog.say(tr("Play a friend"), explain(error.reason))
            again = partial(ask_for_match, screen, ask)
            if error.failure in (Failure.UNREACHABLE, Failure.BUSY):
                dialog.offer([Action("Retry", phrase("Try again"), "restart", again)])
                dialog.come_to_front()
        return
    if dialog in overlay.dialogs:
        open_match(screen, match.id)


def accept(screen: Screen, invitation: Invitation) -> None:
    """A link never changes the player's server unasked."""
    client = screen.online.client
    join = partial(ask_for_match, screen, lambda book: book.join(invitation.code))

    def move_and_join() -> None:
        try:
            client.set_address(address)
        except OnlineError as error:
            screen.overlay.ask(tr("Play a friend"), explain(error.reason))
            return
        screen.online.synced.emit()
        join()

    try:
        address = parse_address(invitation.server) or client.address
    except InputError:
        address = ""
    if not address:
        screen.overlay.ask(tr("Play a friend"), tr("Ask for the whole link, or set the server."))
    elif address == client.address:
        join()
    else:
        text = tr("This match is on the server below.")
        if client.is_joined:
            text += " " + tr("Your player on the present one is kept for when you go back.")
        go_on = Action("Confirm", phrase("Use this server"), "globe", move_and_join)
        screen.overlay.ask(tr("Play a friend"), f"{text}\n\n{address}", (go_on, CANCEL))


def open_invitation(screen: Screen, match: Match) -> None:
    client = screen.online.client
    is_elsewhere = browser.IS_WEB and client.address != client.home
    page = browser.link_to("").removesuffix("#") if is_elsewhere else ""
    link = link_for(Invitation(match.code, client.address), page)
    message = f"{tr('Play Dots & Boxes with me:')} {link}".replace(LINE_MAY_BREAK, "")
    send, copy = partial(send_text, screen, message), partial(copy_text, screen, link)
    actions = [
        Action("Send", phrase("Send the link"), "share", send),
        Action("Copy", phrase("Copy"), "link", copy, keeps_dialog=True),
    ]
    code, address = label(match.code, "Title", centred=True), label(link, "Note", centred=True)
    code.name, address.name = "MatchCode", "MatchLink"
    text = tr("The first to open the link or enter the code plays you.")
    screen.overlay.ask(
        tr("Invite a friend"), text, actions, holding(VBoxContainer(), code, address)
    )
