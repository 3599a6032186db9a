"""The site's files, and what the page says when the game can't start."""

import json

import brotli
import pytest
from PIL import Image

from tests.exports.browser import Tab
from tests.exports.self_test import LICENCES, licences_in
from tools.export.web_packs import is_late

# The best brotli takes minutes. Quality 5 takes seconds, and the ratio is as measured on the site.
QUICK_QUALITY, BEST_OVER_QUICK = 5, 0.87
LARGEST_DOWNLOAD, LARGEST_BEFORE_HOME = 10_000_000, 6_000_000


def test_the_download_stays_small(exported):
    sizes = {
        file.name: len(brotli.compress(file.read_bytes(), quality=QUICK_QUALITY, lgwin=24))
        for file in exported("web").iterdir()
        if file.is_file()
    }
    early = sum(size for name, size in sizes.items() if not is_late(name))
    late = sum(sizes.values()) - early  # counted as it is, since sound and pictures gain nothing
    assert early * BEST_OVER_QUICK <= LARGEST_BEFORE_HOME, sizes
    assert early * BEST_OVER_QUICK + late <= LARGEST_DOWNLOAD, sizes


def test_it_carries_its_icons_and_licences(exported):
    folder = exported("web")
    icons = json.loads((folder / "manifest.json").read_text())["icons"]
    for icon in icons:
        with Image.open(folder / icon["src"]) as picture:
            assert f"{picture.width}x{picture.height}" == icon["sizes"]
            assert (picture.mode == "RGB") == (icon.get("purpose") == "maskable")
    assert licences_in(folder) >= LICENCES


@pytest.mark.parametrize(
    ("lack", "cause"),
    [
        ("HTMLCanvasElement.prototype.getContext = () => null", "WebGL 2"),
        ("WebAssembly.validate = (module) => !module.includes(0xfd)", "Safari 16.4"),  # no SIMD
    ],
)
def test_a_browser_that_lacks_something_is_told_and_downloads_no_engine(site, phone, lack, cause):
    phone.add_init_script(lack)
    tab, requests = Tab(phone), []
    tab.page.on("request", lambda request: requests.append(request.url))
    tab.page.goto(site.url)
    assert cause in tab.message()
    assert not [url for url in requests if url.endswith(".wasm")]


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("loader.js", "missing"),
        ("index.js", "missing"),
        ("index.pck", "missing"),
        ("index.side.wasm", "cut"),
        ("libgodot_python.web.wasm32.wasm", "cut"),
    ],
)
def test_a_failed_download_says_so(site, phone, name, fault):
    site.faults[name] = fault
    tab = Tab(phone)
    tab.page.goto(site.url)
    assert "download failed" in tab.message()
    assert tab.page.is_visible("#again")


def test_a_call_to_the_server_follows_no_redirect(site, phone):
    site.faults |= {"index.js": "missing", "v1/me": "moved", "old.svg": "moved"}
    tab = Tab(phone)
    tab.page.goto(site.url)
    tab.message()
    fetching = "fetch('{}').then((reply) => reply.status, () => 'refused')"
    assert tab.value(fetching.format(f"{site.url}old.svg")) == 200
    assert tab.value(fetching.format(f"{site.url}v1/me")) == "refused"


def test_trying_again_starts_the_game(site, phone):
    site.faults["index.pck"] = "cut"
    tab = Tab(phone)
    tab.page.goto(f"{site.url}?probe")
    tab.message()
    site.faults.clear()
    tab.page.tap("#again")
    assert tab.shows(lambda probe: probe["screen"] == "home")
