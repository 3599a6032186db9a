"""The browser's Back button, in Chromium."""

from py_scripts.core.codes import code_of
from py_scripts.core.round import Round
from py_scripts.games import find_game
from tests.exports.browser import Tab


def wait_for(tab, screen, has_dialog=False):
    """Also waits for the page to stand at its place in the history."""
    tab.shows(lambda probe: (probe["screen"], bool(probe["dialog"])) == (screen, has_dialog))
    is_home = screen == "home" and not has_dialog
    tab.until(lambda: (tab.value("history.state.depth") == 0) == is_home, "the history to settle")


def back(tab, to, has_dialog=False):
    tab.value("history.back()")
    wait_for(tab, to, has_dialog)


def test_back_pauses_closes_and_goes_home_and_from_there_leaves_the_site(site, phone):
    tab = Tab(phone)
    tab.page.goto(f"{site.url}icon.svg")  # where the player came from
    tab.open(f"{site.url}?probe")
    tab.press("daily")
    wait_for(tab, "daily")
    back(tab, "home")

    tab.press("merge-free")
    save = tab.play(1)
    tab.value("history.pushState = () => { throw new Error('Chrome would skip this page') }")
    back(tab, "merge", has_dialog=True)
    back(tab, "merge")
    assert tab.your_turn()["save"] == save
    tab.value("delete history.pushState")

    tab.value(f"location.hash = '{code_of(Round.new(find_game('boa'), 'level=1'))}'")
    tab.shows(lambda probe: probe["screen"] == "boa")
    tab.your_turn()
    back(tab, "boa", has_dialog=True)
    tab.press("Home")
    wait_for(tab, "home")
    tab.value("history.back()")
    tab.page.wait_for_url("**/icon.svg")
