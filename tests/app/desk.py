"""Stand-ins for what a headless engine lacks: a clipboard, and pixels to save."""

from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from py_scripts.app.screens import sharing
from py_scripts.app.widgets import text_prompt
from py_scripts.app.widgets.day_picture import DayPicture


@contextmanager
def clipboard():
    """Gives the list of all that was copied."""
    copied = ["something to paste"]
    server = SimpleNamespace(
        FEATURE_CLIPBOARD=0,
        has_feature=lambda _: True,
        clipboard_set=copied.append,
        clipboard_get=lambda: copied[-1],
    )
    with (
        patch.object(sharing, "DisplayServer", server),
        patch.object(text_prompt, "DisplayServer", server),
    ):
        yield copied


def blank_pictures():
    return patch.object(DayPicture, "as_png", lambda _: b"a picture")
