"""Copying a round as a code or a link."""

from functools import partial

from godot import DisplayServer, LineEdit

from py_scripts.app import browser
from py_scripts.app.descriptions import Action
from py_scripts.app.screens.screen import Screen
from py_scripts.app.words import tr
from py_scripts.core.codes import code_of
from py_scripts.core.round import AnyRound
from py_scripts.core.text import InputError, phrase


def open_sharing(screen: Screen, played: AnyRound) -> None:
    field = LineEdit()
    field.name, field.editable, field.accessibility_name = "Code", False, tr("Code")
    field.select_all_on_focus, field.text = True, browser.link_to(code_of(played))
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
    text = tr("A friend who opens this gets the same round.")
    screen.overlay.ask(tr("Share"), text, actions, field)


def copy_round(screen: Screen, played: AnyRound, field: LineEdit, with_moves: bool) -> None:
    try:
        field.text = browser.link_to(code_of(played, with_moves))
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
