"""The versions that the project is built with. They stand in pyproject.toml."""

import tomllib
from functools import cache
from typing import Any

from tools.paths import ROOT


@cache
def _pyproject() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def version(program: str) -> str:
    return str(_pyproject()["tool"]["quintet"]["versions"][program])


def project_version() -> str:
    return str(_pyproject()["project"]["version"])


def requirements(*groups: str) -> list[str]:
    """The packages of some dependency groups, with those of the groups that they include."""
    found: list[str] = []
    for group in groups:
        for entry in _pyproject()["dependency-groups"][group]:
            found += [entry] if isinstance(entry, str) else requirements(entry["include-group"])
    return found
