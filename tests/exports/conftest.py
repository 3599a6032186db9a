"""Each platform is exported once, and every self-test is held against the editor's."""

import gzip
import os
import shutil
import subprocess
from functools import cache

import brotli
import pytest
from playwright.sync_api import sync_playwright

from tests.exports.browser import PHONE, Site
from tests.exports.self_test import ARGUMENTS, for_each_game, outcome_in, run_program
from tools.export.command import TARGETS, export
from tools.export.stage import QUINTET
from tools.paths import ROOT
from tools.screen import chromium_options
from tools.shell import ToolError
from tools.toolchain.templates import template_at_hand


def skip_unless_exportable(platform, godot, lean=False):
    """In CI, which installs the tools, only a missing template is an excuse."""
    if not template_at_hand(platform, godot, lean=lean):
        pytest.skip(f"no {platform} template is at hand: `run.py export {platform}` gets one")
    try:
        TARGETS[platform].check_tools()
    except ToolError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def exported(godot, tmp_path_factory):
    """Gives the folder of a platform's export, of the game or of another project."""

    @cache
    def folder(platform, project=QUINTET):
        skip_unless_exportable(platform, godot, project.lean)
        return export(platform, project, tmp_path_factory.mktemp("dist"))

    return folder


@pytest.fixture(scope="session")
def expected(godot, tmp_path_factory):
    """Gives the outcome of a game's self-test, as the editor plays it."""
    home = {**os.environ, "XDG_DATA_HOME": str(tmp_path_factory.mktemp("home"))}
    command = [godot, "--path", ROOT, *ARGUMENTS]
    return for_each_game(lambda game: outcome_in(run_program([*command, game], home)))


@pytest.fixture(scope="session")
def browser_screen(display):
    """Most of a tab's cost is compiling shaders. So Mesa keeps them, and does not optimise them."""
    return display | {"MESA_SHADER_CACHE_DISABLE": "false", "GALLIVM_PERF": "nopt"}


@pytest.fixture(scope="package")
def chromium(browser_screen):
    """On a real screen, since that draws in software much faster than a headless Chromium."""
    program = shutil.which("chromium") or shutil.which("google-chrome")
    if not program:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, headless=False, args=chromium_options(), env=browser_screen
        )


@pytest.fixture
def phone(chromium):
    """A browser profile of its own."""
    with chromium.new_context(**PHONE) as context:
        yield context


@pytest.fixture
def site(exported):
    served = Site(exported("web"))
    yield served
    served.stop()


@pytest.fixture
def hosting_folder(exported, tmp_path):
    """For a real server. It gets compressed copies, or a download could outlast the test."""
    web = shutil.copytree(exported("web"), tmp_path / "web")
    for file in [it for it in web.iterdir() if it.is_file()]:
        data = file.read_bytes()
        file.with_name(f"{file.name}.br").write_bytes(brotli.compress(data, quality=1))
        file.with_name(f"{file.name}.gz").write_bytes(gzip.compress(data, 1))
    return tmp_path


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    """Runs a Windows program in a Wine prefix of its own, and returns its log."""
    if not shutil.which("wine"):
        pytest.skip("Wine is not installed")
    env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name} | {
        "WINEPREFIX": str(tmp_path_factory.mktemp("wine")),
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
        "WINEDEBUG": "-all",
        "LC_ALL": "C.UTF-8",
    }
    run_program(["wine", "wineboot", "--init"], env)
    yield lambda *command: run_program(["wine", *command], env)
    subprocess.run(["wineserver", "--kill"], env=env, check=False)  # only this prefix's
    shutil.rmtree(env["WINEPREFIX"], ignore_errors=True)
