"""A first visit shows the home screen before the games have arrived."""

import shutil

import pytest

from py_scripts.core.codes import code_of
from py_scripts.core.round import Round
from py_scripts.games import NAMES, find_game
from tests.exports.browser import NO_OFFLINE_COPY, Tab
from tests.exports.test_web_play import play_and_store
from tools.export.web import checksum_of, write_service_worker

COMING, FAILED = "Downloading the games…", "The download failed"
DOORS = "daily", "friends", "awards", "statistics", "leaderboard", "rounds"
# The page neither gives up nor tries again by itself, so a dialog stays until it is tapped.
NO_LONG_TIMERS = """
const later = setTimeout;
window.setTimeout = (run, ms, ...rest) => (ms >= 2000 ? 0 : later(run, ms, ...rest));
"""


def is_coming(probe):
    return probe["dialog"] == COMING and "Retry" not in probe["targets"]


def has_failed(probe):
    return probe["dialog"] == FAILED and "Retry" in probe["targets"]


def test_every_way_out_of_the_home_screen_waits_for_the_games(site, phone):
    phone.add_init_script("window.QUINTET_SERVER = location.origin")  # as on our own server
    phone.add_init_script(NO_LONG_TIMERS)
    site.faults["games.pck"] = "held"
    tab = Tab(phone)
    home = tab.open(f"{site.url}?probe")
    tab.until(lambda: not tab.page.get_by_role("heading").count(), "the loading page to go")
    assert {f"{game}-journey" for game in NAMES} <= home["targets"].keys()
    for name in ("Settings", "Language", "en"):
        tab.press(name)
    tab.shows(lambda probe: probe["dialog"] == "Settings")
    tab.press("Close")
    for door in (*DOORS, "boa", "mahjong-journey"):
        tab.press(door)
        assert tab.shows(is_coming)["screen"] == "home"
        tab.press("Close")
    tab.press("merge-free")
    tab.shows(is_coming)
    assert tab.page.inner_text("#offline") == ""

    site.faults = {"music.pck": "held"}
    assert "spawn=climb" in tab.shows(lambda probe: probe["screen"] == "merge")["save"]
    tab.play(1)
    assert tab.page.inner_text("#offline") == ""
    site.faults.clear()
    tab.until(lambda: tab.page.inner_text("#offline") == "Ready to play offline", "the notice")


def test_a_link_waits_through_a_failed_download_and_an_update(site, phone, tmp_path):
    site.folder = shutil.copytree(site.folder, tmp_path / "site")
    site.faults["games.pck"] = "cut"
    phone.add_init_script(NO_LONG_TIMERS)
    tab = Tab(phone)
    tab.open(f"{site.url}?probe")
    given = Round.new(find_game("merge"), "seed=7")
    tab.value(f"location.hash = '{code_of(given)}'")
    tab.shows(has_failed)
    site.faults["games.pck"] = "held"
    tab.press("Retry")
    tab.shows(is_coming)

    publish_other_games(site.folder)
    site.faults.clear()
    tab.shows(has_failed)  # the new games are not for the old page
    tab.press("Retry")
    tab.shows(lambda probe: probe["screen"] == "merge")
    assert tab.your_turn()["save"] == str(given.save())


def publish_other_games(folder):
    """The same size, and another checksum: one of the header's unused bytes differs."""
    pack, page = folder / "games.pck", folder / "index.html"
    before, data = checksum_of(pack), bytearray(pack.read_bytes())
    data[60] ^= 1
    pack.write_bytes(data)
    page.write_text(page.read_text().replace(before, checksum_of(pack)))
    write_service_worker(folder)


@pytest.mark.parametrize("address", ["?game=dots", "?self-test", "#code"])
def test_an_address_that_needs_the_games_fetches_them_with_the_engine(site, phone, address):
    site.faults["games.pck"] = "missing"
    tab = Tab(phone)
    tab.page.goto(site.url + address)
    assert tab.message().startswith(FAILED)


def test_a_player_with_saves_starts_with_the_games(site, phone):
    phone.add_init_script(NO_OFFLINE_COPY)
    tab = Tab(phone)
    tab.open(f"{site.url}?probe&game=dots")
    save = play_and_store(tab, 1)
    site.faults["games.pck"] = "missing"
    tab.page.goto(f"{site.url}?probe")
    assert tab.message().startswith(FAILED)
    site.faults.clear()
    tab.open(f"{site.url}?probe")
    tab.press("dots-free")
    assert tab.your_turn()["save"] == save
