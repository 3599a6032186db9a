"""Copying a round as a code or a link. A finished one carries its result."""

from functools import partial

from godot import DisplayServer, LineEdit, VBoxContainer

from py_scripts.app import browser
from py_scripts.app.descriptions import Action
from py_scripts.app.screens.mark_words import message_for, name_field, own_name
from py_scripts.app.screens.screen import Screen
from py_scripts.app.widgets.make import holding, instance
from py_scripts.app.words import tr
from py_scripts.core.round import AnyRound
from py_scripts.core.text import InputError, phrase
from py_scripts.online.marks import Mark, code_with, has_mark, mark_of


def open_sharing(screen: Screen, played: AnyRound) -> None:
    box = instance("app/code_field", VBoxContainer)
    field = box.get_node("Code")
    assert isinstance(field, LineEdit)
    copy = partial(copy_round, screen, played, field)
    actions = [
        Action("Copy", phrase("Copy"), "share", partial(copy, False), keeps_dialog=True),
        Action(
            "CopyMoves",
            phrase("Copy with my moves"),
            "watch",
            partial(copy, True),
            is_enabled=bool(played.log),
            keeps_dialog=True,
        ),
    ]

    def show_link(*_: object) -> None:
        field.text = browser.link_to(code_with(played, own_marks(screen, played)))

    def send() -> None:
        send_text(screen, message_for(played, own_marks(screen, played)))

    show_link()
    if has_mark(played):
        name = name_field(screen.online)
        name.text_changed.connect(show_link)
        dare = Action("Send", phrase("Challenge a friend"), "share", send, keeps_dialog=True)
        text = tr("A friend who opens this plays the same round against your score.")
        both = holding(VBoxContainer(), name, box)
        screen.overlay.ask(tr("Beat my score"), text, [dare, *actions], both)
    else:
        text = tr("A friend who opens this gets the same round.")
        screen.overlay.ask(tr("Share"), text, actions, box)


def own_marks(screen: Screen, played: AnyRound) -> list[Mark]:
    return [mark_of(played, own_name(screen.online))] if has_mark(played) else []


def copy_round(screen: Screen, played: AnyRound, field: LineEdit, with_moves: bool) -> None:
    try:
        field.text = browser.link_to(code_with(played, own_marks(screen, played), with_moves))
    except InputError:
        screen.overlay.notify(tr("This round has too many moves for a code."))
        return
    copy_text(screen, field.text)


def send_text(screen: Screen, text: str) -> None:
    """Through the system's share sheet where there is one."""
    if not browser.share(text):
        copy_text(screen, text)


def copy_text(screen: Screen, text: str) -> None:
    if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
        DisplayServer.clipboard_set(text)
        screen.overlay.notify(tr("Copied."))
