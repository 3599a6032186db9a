"""What all tests share: quick seeded properties, the engine and a screen."""

import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from tools.build import ready_editor
from tools.screen import virtual_screen

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")

# These copy addons/python/bin, or write to it.
RELEASE_FOLDERS = {"devices", "exports", "stand_ins"}
collect_ignore = ["stand_ins"]  # unless it is named


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A folder stays on one worker, to share its fixtures. The longest group starts first."""
    for item in items:
        folder = item.path.parent.name
        item.add_marker(
            pytest.mark.xdist_group("releases" if folder in RELEASE_FOLDERS else folder)
        )
    items.sort(key=lambda item: item.path.parent.name not in RELEASE_FOLDERS)


@pytest.fixture(scope="session")
def godot():
    """The editor's path, with the project built and imported. It is also in $GODOT."""
    editor = ready_editor()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GODOT", str(editor))
        yield editor


@pytest.fixture(scope="session")
def display():
    """The environment of a program that should draw on a private screen."""
    if not shutil.which("Xvfb") and not os.environ.get("CI"):
        pytest.skip("Xvfb is not installed")
    with virtual_screen() as env:
        yield env
