"""A friend's links, opened in Chromium by someone who has never played."""

from py_scripts.online.marks import Mark, code_with
from tests.app.friend import Friend
from tests.exports.browser import Tab
from tests.server.harness import Server, finished


def test_a_link_leads_into_a_match_and_another_to_a_score(hosting_folder, phone):
    with Server(hosting_folder) as server:
        tab, bo = Tab(phone), Friend(server.url)
        tab.open(bo.invite().replace("#", "?probe#"))
        tab.shows(lambda probe: probe["dialog"] == "Your name")
        tab.page.keyboard.type("Zoe", delay=20)
        tab.press("OK")
        tab.shows(lambda probe: "Waiting for Bo" in probe["texts"])
        bo.draw(0)
        tab.shows(lambda probe: "Your turn" in probe["texts"])
        for _ in range(2):  # the first shows the cursor
            tab.page.keyboard.press("Enter", delay=100)
        tab.until(lambda: len(bo.match["moves"]) == 2, "the line to be sent")
        assert bo.match["names"] == ["Bo", "Zoe"]

        tab.page.goto(f"{server.url}/?probe#{code_with(finished('tentrix'), [Mark('Ada', 77)])}")
        probe = tab.shows(lambda probe: probe["dialog"] == "Beat my score")
        assert {"Ada", "77"} <= set(probe["texts"])
