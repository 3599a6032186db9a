"""Copies what the add-on's zip needs of a platform's CPython: `runtime.py NAME STDLIB FOLDER`."""

import shutil
import sys
from pathlib import Path

from godot_imports import Python


def main(name: str, stdlib: Path, folder: Path) -> None:
    python = Python(name, stdlib)
    library = "Lib" if name.startswith("windows") else "lib/python3.13"
    files = {f"{library}/{it.relative_to(stdlib)}": it for it in python.standard_sources()}
    for place, file in (files | python.places_of(python.natives.values())).items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, folder / place)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
