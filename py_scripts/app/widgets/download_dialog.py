"""What a first visit to the site shows a player who is quicker than the games' download."""

from collections.abc import Callable
from functools import partial

from godot import ProgressBar

from py_scripts.app import browser
from py_scripts.app.descriptions import Action
from py_scripts.app.services.overlay import Overlay
from py_scripts.app.widgets.make import instance
from py_scripts.app.words import tr
from py_scripts.core.text import phrase

LOOK_EVERY_SECONDS = 0.1
FAILED = phrase("The download failed"), phrase("Check your connection.")


async def wait_for_games(overlay: Overlay, then: Callable[[], object]) -> None:
    """Closing the dialog calls off `then`, but not the download."""
    browser.hurry(browser.GAMES)
    try_again = partial(browser.retry, browser.GAMES)
    retry = Action("Retry", phrase("Try again"), "restart", try_again, keeps_dialog=True)
    title, bar = tr("Downloading the games…"), instance("app/download_bar", ProgressBar)
    dialog = overlay.ask(title, content=bar)
    while dialog in overlay.dialogs:
        if browser.is_fetched(browser.GAMES):
            overlay.close_all()
            then()
            return
        share = browser.progress_of(browser.GAMES)
        bar.value = share or 0
        if bar.visible == (has_failed := share is None):
            bar.visible = not has_failed
            dialog.say(*(map(tr, FAILED) if has_failed else (title, "")))
            dialog.offer([retry] if has_failed else [])
            dialog.come_to_front()
        await overlay.get_tree().create_timer(LOOK_EVERY_SECONDS).timeout
