"""Names in scripts that the game's fonts lack, on a leaderboard in Chromium."""

import os

from py_scripts.core.daily import today
from tests.exports.browser import NO_OFFLINE_COPY, Tab
from tests.server.harness import Server, by_hints

OURS, OTHERS = ["Zoë", "Олена"], ["مريم", "Αλέξης", "שרה 🙂", "'); alert('\u0630"]
NOTE_DRAWINGS = """
const {fillText} = CanvasRenderingContext2D.prototype;
window.drawn = [];
CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    drawn.push(text);
    fillText.call(this, text, ...rest);
};
"""


def test_the_browser_draws_the_names_that_our_fonts_lack(hosting_folder, phone):
    phone.add_init_script(NOTE_DRAWINGS)
    phone.add_init_script(NO_OFFLINE_COPY)
    save = by_hints("dots", f"challenge={today()}").save()
    with Server(hosting_folder) as server:
        for name in OURS + OTHERS:
            server.post(server.player(name), save).raise_for_status()
        tab = Tab(phone)
        tab.open(f"{server.url}/?probe")
        tab.press("leaderboard")
        probe = tab.shows(lambda probe: set(OURS) <= set(probe["texts"]))
        if folder := os.environ.get("QUINTET_SHOTS"):
            tab.page.screenshot(path=f"{folder}/web-names.png")
        assert not set(OTHERS) & set(probe["texts"])
        assert set(OTHERS) <= set(tab.value("drawn"))
