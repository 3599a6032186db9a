"""Reads the text files under assets/, in a checkout, a wheel or an exported pack alike."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, cast

from py_scripts.core.system import system_cause
from py_scripts.core.text import InputError

if TYPE_CHECKING:
    from importlib.abc import SourceLoader


def read_asset(name: str) -> str:
    """`name` is like "boa/levels.txt". The importer reads it, since `open` can't see in a pack."""
    root = __file__.rpartition("py_scripts")[0]
    if Path(f"{root}quintet/assets").is_dir():
        root += "quintet/"  # installed by pip, where a plain `assets` is someone else's
    loader = cast("SourceLoader", __spec__.loader)
    return loader.get_data(f"{root}assets/{name}").decode("utf-8-sig")


@contextmanager
def reading(file: str) -> Iterator[None]:
    """Turns the system's failure to read a level file into an InputError."""
    try:
        yield
    except (OSError, UnicodeError) as error:
        cause = system_cause(error)
        raise InputError(
            "{file} can't be read as UTF-8 text: {error}", file=file, error=cause
        ) from error
