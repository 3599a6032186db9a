"""The web build with its server, a friend's link, a profile file and a language, in Chromium."""

import json

from py_scripts.core.codes import code_of
from py_scripts.core.round import Round
from py_scripts.games import find_game
from tests.exports.browser import Tab
from tests.server.harness import Server


def test_a_browser_opts_in_posts_a_score_and_sees_it(hosting_folder, phone):
    code = code_of(Round.new(find_game("boa"), "level=1"))
    with Server(hosting_folder) as server:
        tab, asked = Tab(phone), []
        tab.page.on("request", lambda request: "/v1/" in request.url and asked.append(request.url))
        tab.open(f"{server.url}/?probe")
        assert not asked, "nothing is sent before the player opts in"
        for name in ("leaderboard", "Account", "Name"):
            tab.press(name)
        tab.shows(lambda probe: probe["dialog"] == "Your name")
        tab.page.keyboard.type("Zoe <b>", delay=20)
        tab.press("OK")
        tab.shows(lambda probe: "Link" in probe["targets"])

        tab.page.goto(f"{server.url}/?probe#{code}")  # a link that reaches a page that is open
        probe = tab.your_turn()
        assert (probe["screen"], tab.value("location.hash")) == ("boa", "")
        while "strokes" in probe:
            tab.stroke(probe["strokes"][0])
            probe = tab.shows(lambda it: it["save"] != probe["save"])  # noqa: B023
        tab.shows(lambda probe: probe["notice"] == "Your rank on this leaderboard: 1")
        [entry] = server.board("boa-puzzle-1")["entries"]
        assert entry["name"] == "Zoe <b>"
        tab.shows(lambda probe: probe["dialog"])
        for name in ("Home", "leaderboard", "Boa"):
            tab.press(name)
        tab.shows(lambda probe: {"Zoe <b>", str(entry["score"])} <= set(probe["texts"]))


def test_a_link_opens_its_round_and_a_profile_goes_out_and_in(site, phone, tmp_path):
    shared = Round.new(find_game("merge"), "seed=5")
    tab = Tab(phone)
    tab.open(f"{site.url}?probe#{code_of(shared)}")
    assert tab.your_turn()["save"] == str(shared.save())
    for name in ("Home", "rounds"):
        tab.press(name)
    tab.shows(lambda probe: "may erase" in " ".join(probe["texts"]))
    with tab.page.expect_download() as download:
        tab.press("Export")
    profile = json.loads(download.value.path().read_text())
    assert profile["rounds"] == {"merge/shared.save": str(shared.save())}

    profile["rounds"] = {"dots/shared.save": str(Round.new(find_game("dots")).save())}
    (tmp_path / "profile.json").write_text(json.dumps(profile))
    with tab.page.expect_file_chooser() as chooser:
        tab.press("Import")
    assert chooser.value.element.evaluate("it => it.isConnected"), "or Safari may free it"
    chooser.value.set_files(tmp_path / "profile.json")
    tab.shows(lambda probe: {"dots-shared", "merge-shared"} <= probe["targets"].keys())
    assert tab.page.locator("input[type=file]").count() == 0
