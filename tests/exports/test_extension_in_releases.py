"""The extension's own checks in the Windows and web release builds, which check no arguments."""

import json

from tests.exports.browser import Site, Tab
from tests.extension.test_extension import HERE, QUIET_CASES, assert_passed, checks_in
from tools.export.stage import Project

CASES = [case for case in QUIET_CASES if case != "whole_api"]  # a slim template has a part
CHECKS = Project(HERE / "project", ("**/*",), ("cases", "things"))


def test_on_windows(exported, wine):
    log = wine(exported("windows", CHECKS) / "quintet.exe", "--headless", "--", *CASES)
    assert_passed("\n".join(log), *checks_in(*CASES))


def test_on_the_web(exported, phone):
    folder = exported("web", CHECKS)
    loader = folder / "loader.js"
    loader.write_text(loader.read_text().replace("...appArguments()", f"...{json.dumps(CASES)}"))
    site, tab = Site(folder), Tab(phone)
    try:
        tab.page.goto(site.url)
        tab.until(lambda: "EXIT 0" in tab.log, "the checks to end")
    finally:
        site.stop()
    possible = [check for check in checks_in(*CASES) if "engine_thread" not in check]
    assert_passed("\n".join(tab.log), *possible)
