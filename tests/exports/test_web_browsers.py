"""The site in Firefox and WebKit, played with the mouse. QUINTET_GAMES=all self-tests all five."""

import io
import os

import numpy as np
import pytest
from PIL import Image

from py_scripts.games import NAMES
from tests.exports.browser import PHONE, Site, Tab
from tests.exports.self_test import SEED, outcome_in, report_in
from tools.browsers.firefox import Firefox
from tools.browsers.webkit import WebKit
from tools.shell import ToolError

GAMES = NAMES if os.environ.get("QUINTET_GAMES") == "all" else ["merge"]
SIZE = PHONE["viewport"]["width"], PHONE["viewport"]["height"]
ROUND, MOVES = f"?probe&game=merge&seed={SEED}", 2  # on a phone, each merge vibrates

FAULTY_PAGE = """<!doctype html><script>
console.warn("a warning");
console.error("an error");
document.createElement("canvas").getContext("webgl2").enable(0);
Promise.reject(new Error("a rejection"));
throw new Error("an exception");
</script>"""


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def visit(request, browser_screen, tmp_path_factory):
    """Opens an address in a new window."""
    try:
        request.param.check_tools()
    except ToolError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))
    mesa = {
        "GALLIVM_PERF": browser_screen["GALLIVM_PERF"],
        "MESA_SHADER_CACHE_DIR": str(tmp_path_factory.mktemp("shaders")),
    }
    return lambda url: request.param.showing(url, SIZE, mesa)


@pytest.fixture(scope="module")
def in_chromium(exported, chromium):
    """A tab in which the same moves have been made."""
    site = Site(exported("web"))
    with chromium.new_context(**PHONE | {"device_scale_factor": 1}) as context:
        tab = Tab(context)
        tab.open(site.url + ROUND)
        tab.play(MOVES)
        yield tab
    site.stop()


def unlike(one, other):
    """The share of pixels that are clearly of another colour."""
    one, other = (np.asarray(it.convert("RGB"), dtype=int) for it in (one, other))
    return (abs(one - other).max(axis=2) > 40).mean()


def picture_of(tab):
    return Image.open(io.BytesIO(tab.page.screenshot()))


def test_each_kind_of_fault_in_the_console_is_noticed(visit, tmp_path):
    (tmp_path / "index.html").write_text(FAULTY_PAGE)
    site = Site(tmp_path)
    with visit(site.url) as window:
        window.until(lambda: len(window.troubles()) >= 5, "five faults")
    site.stop()
    for fault in ("a warning", "an error", "WebGL", "a rejection", "an exception"):
        assert fault in "".join(window.troubles())


@pytest.mark.parametrize("game", GAMES)
def test_the_self_test_plays_the_same_round(visit, site, expected, game):
    with visit(f"{site.url}?self-test={game}&seed={SEED}") as window:
        window.until(lambda: any(line.startswith("EXIT") for line in window.log), "the end", 900)
    assert outcome_in(window.log) == expected(game)
    assert report_in(window.log)["draw_calls"] > 0
    assert "EXIT 0" in window.log
    assert not window.troubles()


def test_a_round_looks_as_in_chromium_outlasts_a_reload_and_never_vibrates(
    visit, site, in_chromium
):
    with visit(site.url + ROUND) as window:
        window.your_turn()
        dealt = window.picture()
        save = window.play(MOVES)
        assert save == in_chromium.your_turn()["save"]
        window.until(
            lambda: unlike(window.picture(), picture_of(in_chromium)) < 0.001, "the same picture"
        )
        assert unlike(window.picture(), dealt) > 0.05

        assert window.reload()["save"] == save
        window.press("Home")
        window.press("Settings")
        switches = window.shows(lambda probe: probe["dialog"] == "Settings")["targets"]
    assert "reduced-motion" in switches
    assert "vibration" not in switches
    assert not [line for line in window.log if "vibration" in line]
    assert not window.troubles()
