"""Choosing a language, and every screen in each."""

import re
from itertools import product

from godot import Button, Label, TextServer, TranslationServer

from py_scripts.app import settings
from py_scripts.app.services.appearance import font
from py_scripts.app.widgets.game_card import Standing
from py_scripts.app.widgets.level_map import LevelMap
from py_scripts.app.widgets.make import instance
from py_scripts.app.words import LANGUAGES, language_for, tr, unbreakable_parts
from py_scripts.core.journey import Journey
from py_scripts.games import NAMES
from tests.app.tour import layout_faults, showing, stops

SMALLEST_PHONE = 320, 568, 2
SAME_IN_CHINESE = re.compile(
    r"Quintet|TenTrix|WASD|Linux|QT\S+|\dx\d|\dK|"
    + r"http\S+|\b[0-9A-Z]{4}\b|"
    + "|".join(LANGUAGES.values())
)


async def faults_in_front(player, *more_checks):
    await player.frames(4)
    return [fault for check in (layout_faults, cut_words, *more_checks) for fault in check(player)]


def shown_texts(player):
    """As they are drawn."""
    return {each: each.atr(each.text) for each in showing(player, Label | Button) if each.text}


def cut_words(player):
    """A word that is wider than its label is broken, or clipped, wherever the room ends."""
    for control, text in shown_texts(player).items():
        wraps = control.autowrap_mode != TextServer.AUTOWRAP_OFF
        face, size = control.get_theme_font("font"), control.get_theme_font_size("font_size")
        room = control.size.x - control.get_theme_stylebox("normal").get_minimum_size().x
        for word in unbreakable_parts(text) if wraps else text.split("\n"):
            is_link = wraps and word.startswith("http")
            if face.get_string_size(word, 0, -1, size).x > room + 1 and not is_link:
                yield f"{word!r} is cut in {control.name}"


def english_left(player):
    spoken = [each.tr(each.accessibility_name) for each in showing(player)]
    for text in (*shown_texts(player).values(), *spoken):
        if re.search("[A-Za-z]{2}", SAME_IN_CHINESE.sub("", text)):
            yield f"{text!r} is not translated"


async def assert_tours_are_faultless(
    player, languages, *more_checks, screen=SMALLEST_PHONE, tour=stops
):
    player.storage.change(settings.REDUCED_MOTION, True)
    await player.resize(*screen)
    faults = {}
    for language in languages:
        player.storage.change(settings.LANGUAGE, language)
        async for stop in tour(player):
            found = await faults_in_front(player, *more_checks)
            faults |= {f"{language}: {fault}": stop for fault in found}
    assert not faults, "\n".join(f"{fault} ({stop})" for fault, stop in faults.items())


async def test_every_screen_fits_in_every_language(player):
    await assert_tours_are_faultless(player, sorted(set(LANGUAGES) - {"en", "zh_Hans"}))


async def test_every_screen_fits_in_chinese_and_shows_no_english(player):
    await assert_tours_are_faultless(player, ["zh_Hans"], english_left)


async def test_every_screen_fits_with_larger_text_in_the_widest_languages(player):
    player.storage.change(settings.LARGER_TEXT, True)
    await assert_tours_are_faultless(player, ["de", "ja", "ru"])


async def test_every_screen_fits_the_lowest_window_with_larger_text_in_the_longest_language(player):
    player.storage.change(settings.LARGER_TEXT, True)
    await assert_tours_are_faultless(player, ["de"], screen=(568, 320, 2))


async def test_every_level_has_room_for_its_name(player):
    await player.resize(*SMALLEST_PHONE)
    faults = []
    for language, game in product(LANGUAGES, ("boa", "mahjong")):
        player.storage.change(settings.LANGUAGE, language)
        view = await player.start(game)
        cards = view.menus.level_cards(
            player.round.options, player.storage.library.profile.progress
        )
        level_map = instance("app/level_map", LevelMap)
        player.overlay.ask("", content=level_map)
        for number in {card.group: card.number for card in cards}.values():
            level_map.fill(cards, number)
            faults += [f"{language}: {fault}" for fault in await faults_in_front(player)]
    assert not faults, "\n".join(faults)


async def test_the_cards_hold_their_words_on_every_screen(player):
    faults = []
    for is_larger, language in product((False, True), LANGUAGES):
        player.storage.change(settings.LANGUAGE, language)
        player.storage.change(settings.LARGER_TEXT, is_larger)
        await player.go_home()
        for card in player.screen.cards:
            card.describe(Standing(Journey((3,) * 59 + (0,)), 12_345, is_larger, False))
        for screen in ((320, 568), (390, 844), (568, 320), (1280, 720)):
            await player.resize(*screen)
            found = await faults_in_front(player)
            faults += [f"{language}, {screen}, larger={is_larger}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


async def test_a_locale_leads_to_the_nearest_language(player):
    for language, locales in {
        "pt": ("pt_BR", "pt-PT"),
        "es": ("es_419",),
        "id": ("id_ID", "in_ID"),
        "zh_Hans": ("zh_Hans_CN", "zh-CN", "zh_TW"),
        "en": ("en_GB", "nl_NL", "C", "", "../x", "_"),
    }.items():
        assert {language_for(locale) for locale in locales} == {language}
    assert [language_for(code, "fr") for code in LANGUAGES] == list(LANGUAGES)
    assert language_for("one from a newer Quintet", "fr_CA") == "fr"


async def test_only_the_catalogue_in_use_is_loaded_and_its_own_glyphs_come_first(player):
    height = font("Nunito-Bold").get_height(16)
    for code in LANGUAGES:
        player.storage.change(settings.LANGUAGE, code)
        assert list(TranslationServer.get_loaded_locales()) == [code] * (code != "en")
        assert (tr("Undo") == "Undo") == (code == "en")
        first = font("Nunito-Bold").fallbacks[0].get_font_name()
        assert first.startswith("Noto Sans SC") == (code == "zh_Hans")
        assert all(font("Nunito-Bold").has_char(ord(each)) for each in LANGUAGES[code])
    assert all(other.get_height(16) <= height for other in font("Nunito-Bold").fallbacks)


async def test_the_system_is_followed_until_a_language_is_chosen_which_is_then_kept(player):
    await player.go_home()
    appearance = player.screen.appearance
    usual, appearance.system_locale = appearance.system_locale, "pt_BR"
    try:
        await player.relaunch()
        await player.press("Settings")
        assert player.dialog == "Ajustes"
        await player.press("Language")
        await player.press("de")
        assert (player.dialog, len(player.overlay.dialogs)) == ("Optionen", 1)
        assert player.screen.cards[0].title.text == "Käsekästchen"
        await player.relaunch()
        for name in ("Settings", "Language"):
            await player.press(name)
        assert player.dialog == "Sprache"
        await player.press("System")
        assert player.dialog == "Ajustes"
    finally:
        appearance.system_locale = usual


async def test_a_change_in_the_middle_of_a_game_leaves_no_english_and_keeps_the_round(player):
    for game in NAMES:
        player.storage.change(settings.LANGUAGE, "en")
        await player.start(game, {"boa": "mode=puzzle", "dots": "players=2"}.get(game, ""))
        await player.follow_hints(1)
        assert (line := list(player.round.line)), game
        for name in ("Pause", "Settings", "Language", "zh_Hans"):
            await player.press(name)
        while player.dialog:
            assert not list(english_left(player)), game
            await player.press("Close")
        assert (list(english_left(player)), list(player.round.line)) == ([], line), game
