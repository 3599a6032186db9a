"""The page and the game speak the player's language, and others arrive after the home screen."""

from py_scripts.games import NAMES
from tests.exports.browser import NO_OFFLINE_COPY, PHONE, Tab
from tools.export.web_words import TITLES, WORDS
from tools.languages import catalogues


def said(code, key):
    return catalogues.read(code).get(WORDS[key]) or WORDS[key]


def test_the_page_and_the_game_follow_the_browsers_language(chromium, site):
    with chromium.new_context(**PHONE, locale="zh-Hans-CN") as context:
        tab, held = Tab(context), []
        tab.page.route("**/fonts.pck", lambda route: held.append(route))
        tab.page.goto(f"{site.url}?probe", wait_until="domcontentloaded")
        tab.until(lambda: held, "the fonts to be asked for with the engine")
        assert tuple(TITLES) == NAMES
        titles = [said("zh_Hans", game) for game in NAMES]
        assert tab.page.locator("#games li").all_inner_texts() == titles != list(TITLES.values())
        assert tab.page.inner_text("#doing") == said("zh_Hans", "downloading")
        held[0].continue_()
        tab.press("Settings")
        assert tab.shows(lambda probe: probe["dialog"])["dialog"] == "设置"


def test_a_language_chosen_before_it_arrives_is_spoken_when_it_does(site, phone):
    phone.add_init_script(NO_OFFLINE_COPY)
    site.faults |= {"catalogues.pck": "missing", "fonts.pck": "missing"}
    tab = Tab(phone)
    tab.open(f"{site.url}?probe")
    for name in ("Settings", "Language", "de"):
        tab.press(name)
    tab.shows(lambda probe: probe["dialog"] == "Settings")
    site.faults.clear()
    tab.value("dispatchEvent(new Event('online'))")
    tab.page.keyboard.press("Escape")
    tab.shows(lambda probe: said("de", "dots") in probe["texts"])

    site.faults["loader.js"] = "missing"
    tab.ask("Network.clearBrowserCache")
    tab.page.close()  # with its copy of the script
    tab = Tab(phone)
    tab.page.goto(site.url)
    assert tab.message() == said("de", "download")
    assert tab.value("document.documentElement.lang") == "de"
