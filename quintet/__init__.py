"""Quintet as pip installs it: the wheel puts `server/` and `assets/` inside this package.

The rules and solvers are in `py_scripts`, under the same names as in a checkout.
"""

from pathlib import Path

_HERE = Path(__file__).parent
if not (_HERE / "server").is_dir():  # `pip install -e` leaves the folders where they are
    __path__.append(str(_HERE.parent))
