"""Shortens a first visit: leaves out what is never read, and sets aside what can come later."""

import json
import re
import zipfile
from collections.abc import Collection, Iterable
from fnmatch import fnmatch
from io import BytesIO
from pathlib import Path

from py_scripts.games import NAMES
from tools.export.pack import Files, files_in_pack, write_pack
from tools.toolchain.slim_template import LEAN_PROFILE

MAIN_PACK, BUNDLE = "index.pck", "addons/python/bin/python.zip"
GAMES = "games"
GAME_FOLDERS = [f"{top}/{it}/*" for top in ("assets", "assets/sounds", "scenes") for it in NAMES]
# Each becomes NAME.pck, with the files that no earlier one took and the home screen does without.
# The app asks for one with `browser.when_fetched(NAME, …)`.
LATE_PARTS = {
    "catalogues": ["assets/translations/*"],
    "films": ["scenes/*/film.webp*"],
    "fonts": ["assets/fonts/MPLUS*.ttf*", "assets/fonts/Noto*.ttf*"],
    "music": ["assets/sounds/*/music*"],
    GAMES: ["py_scripts/*", "assets/fonts/digits.svg*", *GAME_FOLDERS],
}
CARDS = "scenes/*/card.webp*"
# These standard modules go with the games. Until then an error gets a plainer traceback.
LATE_LIBRARY = "_colorize ast linecache shutil textwrap token tokenize traceback"
# The built-in modules that are linked, beside those that the add-on needs.
BUILT_IN = "_datetime _heapq _json _struct _typing array binascii gc math"
# The add-on has these compiled in.
FROZEN = """
    _collections_abc abc codecs genericpath importlib._bootstrap importlib._bootstrap_external
    io os posixpath stat
"""
# The standard library imports these only in place of a built-in module, for archives, to parse a
# date by a format, or to check an object against a Protocol.
UNUSED = """
    _compression _opcode_metadata _py_abc _pydatetime _strptime bz2 calendar dis inspect locale lzma
    opcode
"""
# The largest families of classes in the engine's modules that the lean template does without.
ABSENT_FAMILIES = """
    CSG* CollisionObject?D ENet* FBX* GLTF* Graph* GridMap Joint?D Navigation* OpenXR* Physics*
    RichText* Shape?D SoftBody3D TextEdit Tree TreeItem UPNP* WebRTC* WebSocket* XR*
"""


def absent_classes() -> list[str]:
    """The add-on leaves out its tables for these."""
    return [*json.loads(LEAN_PROFILE.read_bytes())["disabled_classes"], *ABSENT_FAMILIES.split()]


def trim(release: Path) -> None:
    """A script's file stays, empty, since a scene names it. Tracebacks still give line numbers."""
    pack = release / MAIN_PACK
    files = {it: b"" if it.endswith(".py") else data for it, data in files_in_pack(pack).items()}
    unwanted = [f"{it}c" for it in _sources_of(FROZEN + UNUSED)]
    files[BUNDLE], _ = _divide(files[BUNDLE], unwanted)
    write_pack(pack, files, like=pack)


def split(release: Path, for_home: Collection[str] | None) -> None:
    """`for_home` names the sources that must stay. Without it, all of the games stay."""
    pack = release / MAIN_PACK
    files = files_in_pack(pack)
    for part, patterns in LATE_PARTS.items():
        names = [name for name in files if any(fnmatch(name, pattern) for pattern in patterns)]
        if part == GAMES:
            names = [it for it in names if for_home and not _is_for_home(it, for_home)]
        taken = {name: files.pop(name) for name in _with_data(files, names)}
        if part == GAMES:
            library = [it for it in _sources_of(LATE_LIBRARY) if for_home and it not in for_home]
            late = [*(f"res/{it}c" for it in names), *(f"{it}c" for it in library)]
            files[BUNDLE], taken[f"{GAMES}.zip"] = _divide(files[BUNDLE], late)
        write_pack(release / f"{part}.pck", taken, like=pack)
    write_pack(pack, files, like=pack)


def _is_for_home(name: str, for_home: Collection[str]) -> bool:
    return fnmatch(name, CARDS) or re.sub(r"\.(import|remap)$", "", name) in for_home


def _with_data(files: Files, names: list[str]) -> list[str]:
    """An asset's .import or .remap file names the converted file that holds its data."""
    records = b"\n".join(files[name] for name in names if name.endswith((".import", ".remap")))
    return names + re.findall(r'(?m)^path="res://(.*)"', records.decode())


def _sources_of(modules: str) -> list[str]:
    return [f"{name.replace('.', '/')}.py" for name in modules.split()]


def _divide(bundle: bytes, names: Iterable[str]) -> tuple[bytes, bytes]:
    """A zip without the named files, and a zip of them."""
    named, rest, chosen = set(names), BytesIO(), BytesIO()
    with (
        zipfile.ZipFile(BytesIO(bundle)) as whole,
        zipfile.ZipFile(rest, "w") as first,
        zipfile.ZipFile(chosen, "w") as second,
    ):
        for entry in whole.infolist():
            (second if entry.filename in named else first).writestr(entry, whole.read(entry))
    return rest.getvalue(), chosen.getvalue()


def is_late(name: str) -> bool:
    """Whether a first visit in English shows the home screen without this file of the site."""
    return name.removesuffix(".pck") in LATE_PARTS or name.startswith(("icon-", "service-worker"))
