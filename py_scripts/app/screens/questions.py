"""Dialogs that several screens open."""

from collections.abc import Callable

from py_scripts.app import settings
from py_scripts.app.descriptions import Action, round_name
from py_scripts.app.services.overlay import Overlay
from py_scripts.app.words import explain, tr
from py_scripts.core.round import AnyRound
from py_scripts.core.seat import is_at_stake
from py_scripts.core.text import InputError, phrase

CANCEL = Action("Cancel", phrase("Cancel"), "close")
ONLY_PRACTICE = phrase("Only a first try without help counts. After this, it is practice.")


def confirm_replacing(
    overlay: Overlay,
    played: AnyRound | None,
    go_on: Callable[[], object],
    is_on_screen: bool = True,
) -> None:
    """Names the round that would be lost, if it has any moves."""
    if played is None or not is_at_stake(played):
        go_on()
        return
    if is_on_screen:
        text = tr("This round will be lost:")
    else:
        text = tr("You have another round in progress, which will be lost:")
    actions = Action("Confirm", phrase("Start over"), "restart", go_on), CANCEL
    overlay.ask(tr("Start over?"), f"{text}\n{round_name(played)}", actions)


def confirm_practice(overlay: Overlay, played: AnyRound, go_on: Callable[[], object]) -> None:
    """A puzzle restarts at once, unless this is the try at a challenge that counts."""
    if played.options.challenge and is_at_stake(played) and not played.is_practice:
        actions = Action("Confirm", phrase("Start over"), "restart", go_on), CANCEL
        overlay.ask(tr("Start over?"), tr(ONLY_PRACTICE), actions)
    else:
        go_on()


def confirm_help(overlay: Overlay, played: AnyRound, go_on: Callable[[], object]) -> None:
    """Says what help costs: once in all for the bests, and once in each challenge."""
    if played.options.challenge:
        text = tr(ONLY_PRACTICE)
    elif overlay.storage.setting(settings.HELP_EXPLAINED):
        go_on()
        return
    else:
        overlay.storage.change(settings.HELP_EXPLAINED, True)
        text = tr("Hints and undos are free, but this round won't change your best score.")
    actions = Action("Confirm", phrase("Continue"), "play", go_on), CANCEL
    overlay.ask(tr("Use help?"), text, actions)


def tell_refusal(overlay: Overlay, title: str, error: InputError) -> None:
    overlay.ask(tr(title), explain(error))
