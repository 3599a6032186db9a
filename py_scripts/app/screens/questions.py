"""Dialogs that several screens open."""

from collections.abc import Callable

from py_scripts.app.descriptions import Action
from py_scripts.app.services.overlay import Overlay
from py_scripts.app.words import tr
from py_scripts.core.round import AnyRound
from py_scripts.core.seat import is_at_stake
from py_scripts.core.text import InputError, phrase


def confirm_replacing(
    overlay: Overlay, played: AnyRound | None, go_on: Callable[[], object]
) -> None:
    if not is_at_stake(played):
        go_on()
        return
    actions = (
        Action("Confirm", phrase("Start over"), "restart", go_on),
        Action("Cancel", phrase("Cancel"), "close"),
    )
    overlay.ask(tr("Start over?"), tr("The round in progress will be lost."), actions)


def tell_refusal(overlay: Overlay, title: str, error: InputError) -> None:
    overlay.ask(tr(title), tr(str(error)))
