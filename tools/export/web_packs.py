"""Shortens a first visit: leaves out what is never read, and sets aside what can come later."""

import re
import zipfile
from fnmatch import fnmatch
from io import BytesIO
from pathlib import Path

from tools.export.pack import Files, files_in_pack, write_pack

MAIN_PACK, BUNDLE = "index.pck", "addons/python/bin/python.zip"
# Each becomes NAME.pck. The app asks for one with `browser.when_fetched(NAME, …)`.
LATE_PARTS = {
    "catalogues": ["assets/translations/*"],
    "films": ["scenes/*/film.webp*"],
    "fonts": ["assets/fonts/MPLUS*.ttf*", "assets/fonts/Noto*.ttf*"],
    "music": ["assets/sounds/*/music*"],
}
# CPython has its own copy of these compiled in.
FROZEN = """
    _collections_abc abc codecs genericpath importlib._bootstrap importlib._bootstrap_external
    importlib.machinery importlib.util io ntpath os posixpath stat
"""
# The standard library imports these only in place of a built-in module, for archives, or to parse
# a date by a format.
UNUSED = "_compression _py_abc _pydatetime _strptime bz2 calendar locale lzma"


def trim(release: Path) -> None:
    """A script's file stays, empty, since a scene names it. Tracebacks still give line numbers."""
    pack = release / MAIN_PACK
    files = {it: b"" if it.endswith(".py") else data for it, data in files_in_pack(pack).items()}
    files[BUNDLE] = _without(files[BUNDLE], [*FROZEN.split(), *UNUSED.split()])
    write_pack(pack, files, like=pack)


def _without(bundle: bytes, modules: list[str]) -> bytes:
    unwanted, output = {f"{name.replace('.', '/')}.pyc" for name in modules}, BytesIO()
    with zipfile.ZipFile(BytesIO(bundle)) as whole, zipfile.ZipFile(output, "w") as trimmed:
        for entry in whole.infolist():
            if entry.filename not in unwanted:
                trimmed.writestr(entry, whole.read(entry))
    return output.getvalue()


def split(release: Path) -> None:
    pack = release / MAIN_PACK
    files = files_in_pack(pack)
    for part, patterns in LATE_PARTS.items():
        taken = {name: files.pop(name) for name in _with_imports(files, patterns)}
        write_pack(release / f"{part}.pck", taken, like=pack)
    write_pack(pack, files, like=pack)


def _with_imports(files: Files, patterns: list[str]) -> list[str]:
    """An asset's .import file names the converted file that holds its data."""
    names = [name for name in files if any(fnmatch(name, pattern) for pattern in patterns)]
    records = b"\n".join(files[name] for name in names if name.endswith(".import"))
    return names + re.findall(r'(?m)^path="res://(.*)"', records.decode())


def is_late(name: str) -> bool:
    """Whether a first visit in English shows the home screen without this file of the site."""
    return name.removesuffix(".pck") in LATE_PARTS or name.startswith(("icon-", "service-worker"))
