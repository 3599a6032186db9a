"""Sharing a day's result, as a few lines of text or as a picture. Neither spoils a puzzle."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from py_scripts.app import browser, files
from py_scripts.app.descriptions import Action
from py_scripts.app.screens.screen import Screen
from py_scripts.app.screens.sharing import send_text
from py_scripts.app.widgets.day_picture import DayPicture
from py_scripts.app.widgets.make import instance
from py_scripts.app.words import LINE_MAY_BREAK, tr
from py_scripts.core.medals import Outcome, day_code, marks
from py_scripts.core.text import phrase


def open_day_sharing(screen: Screen, day: date, outcomes: Sequence[Outcome], streak: int) -> None:
    screen.feedback.play("click")
    picture = instance("app/day_picture", DayPicture)

    def save() -> None:
        files.offer(screen.overlay, f"quintet-{day}.png", picture.as_png())

    send = partial(send_text, screen, result_text(day, outcomes, streak))
    actions = [
        Action("Send", phrase("Share"), "share", send, keeps_dialog=True),
        Action("SavePicture", phrase("Save picture"), "photo", save, keeps_dialog=True),
    ]
    screen.overlay.ask(tr("Share"), actions=actions, content=picture)
    picture.describe(day, outcomes, streak)


def result_text(day: date, outcomes: Sequence[Outcome], streak: int) -> str:
    lines = f"Quintet {day}", marks(outcomes), f"🔥 {tr('Streak')} {streak}"
    return "\n".join([*lines, browser.link_to(day_code(day))]).replace(LINE_MAY_BREAK, "")
