"""Giving the player a file and taking one, in the way that each platform has."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, count
from pathlib import Path

from godot import (
    ERR_FILE_NO_PERMISSION,
    ERR_FILE_NOT_FOUND,
    OS,
    DisplayServer,
    FileAccess,
    JavaScriptBridge,
    VBoxContainer,
)

from py_scripts.app import browser
from py_scripts.app.services.overlay import Overlay
from py_scripts.app.widgets.lists import entry
from py_scripts.app.widgets.make import holding
from py_scripts.app.words import explain, tr
from py_scripts.core.store import write_whole
from py_scripts.core.system import MISSING, NOT_ALLOWED, UNKNOWN, system_cause

KINDS = {".json": ("JSON", "application/json"), ".png": ("PNG", "image/png")}
MOST_LISTED = 20
NOT_OPENED = {ERR_FILE_NOT_FOUND: MISSING, ERR_FILE_NO_PERMISSION: NOT_ALLOWED}


def offer(overlay: Overlay, name: str, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    if browser.IS_WEB:
        JavaScriptBridge.download_buffer(data, name, KINDS[Path(name).suffix][1])
    elif not pick(DisplayServer.FILE_DIALOG_MODE_SAVE_FILE, name, partial(write, overlay, data)):
        path = common_folder() / name
        paths = chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))
        write(overlay, data, str(next(path for path in paths if not path.exists())))


def choose(overlay: Overlay, largest: int, take: Callable[[str], object]) -> None:
    chosen = partial(read, overlay, largest, take)
    if browser.IS_WEB:
        browser.choose_file(largest + 1, take)
    elif not pick(DisplayServer.FILE_DIALOG_MODE_OPEN_FILE, "", chosen):
        paths = sorted(common_folder().glob("quintet*.json"))[-MOST_LISTED:]
        rows = [entry(p.stem, p.name, "download", partial(chosen, str(p))) for p in paths]
        text = tr("Quintet looks for your file in {folder}.", folder=common_folder())
        overlay.ask(tr("Import from a file"), text, content=holding(VBoxContainer(), *rows))


def pick(mode: int, name: str, then: Callable[[str], object]) -> bool:
    """False where the system has no file dialog."""

    def picked(is_chosen: bool, paths: Sequence[str], _filter: int) -> None:
        if is_chosen and paths:
            then(paths[0])

    if not DisplayServer.has_feature(DisplayServer.FEATURE_NATIVE_DIALOG_FILE):
        return False
    folder, suffix = str(common_folder()), Path(name).suffix or ".json"
    filters = [";".join((f"*{suffix}", *KINDS[suffix]))]
    return not DisplayServer.file_dialog_show("Quintet", folder, name, False, mode, filters, picked)


def common_folder() -> Path:
    """On iOS the app's own folder, which the Files app shows."""
    downloads = Path(OS.get_system_dir(OS.SYSTEM_DIR_DOWNLOADS))
    is_usable = (
        downloads.is_absolute() and os.access(downloads, os.W_OK) and not OS.has_feature("ios")
    )
    return downloads if is_usable else Path(OS.get_user_data_dir())


def write(overlay: Overlay, data: bytes, path: str) -> None:
    try:
        if "://" in path:
            write_to_uri(path, data)
        else:
            write_whole(Path(path), data)
    except OSError as error:
        overlay.ask(tr("The file can't be written"), f"{explain(system_cause(error))}\n{path}")
    else:
        overlay.ask(tr("Saved"), path)


def write_to_uri(uri: str, data: bytes) -> None:
    """Android gives a URI, which can't be replaced in one step. On failure its bytes go back."""
    before = bytes(FileAccess.get_file_as_bytes(uri)) if FileAccess.file_exists(uri) else b""
    if not is_stored(uri, data):
        is_stored(uri, before)
        raise OSError(uri)


def is_stored(uri: str, data: bytes) -> bool:
    """Reads it back, since Godot doesn't report a write that fails at closing."""
    if (file := FileAccess.open(uri, FileAccess.WRITE)) is None:
        return False
    file.store_buffer(data)
    file.close()
    return bytes(FileAccess.get_file_as_bytes(uri)) == data


def read(overlay: Overlay, largest: int, take: Callable[[str], object], path: str) -> None:
    overlay.close_all()
    if (file := FileAccess.open(path, FileAccess.READ)) is None:
        cause = NOT_OPENED.get(FileAccess.get_open_error(), UNKNOWN)
        overlay.ask(tr("This file can't be imported"), f"{explain(cause)}\n{path}")
    else:
        data = file.get_buffer(min(file.get_length(), largest + 1))
        take(bytes(data).decode("utf-8-sig", errors="replace"))
