"""The catalogues against the source, and the fonts against the catalogues."""

from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from tools.languages import catalogues, fonts
from tools.languages.catalogues import LINE_MAY_BREAK, with_breaks
from tools.languages.extract import template

UPDATE = "see docs/languages.md"
LONGEST_UNBROKEN_RUN = 15  # characters of 16 px, in a dialog on the narrowest phone
LISTS = ("January ", "Mo Tu ")  # the calendar splits these at spaces

every_language = pytest.mark.parametrize("code", catalogues.codes())
unspaced_languages = pytest.mark.parametrize("code", catalogues.WORD_FINDERS)


@pytest.fixture(scope="module")
def english():
    return {message.id for message in template() if message.id}


def placeholders(text):
    return sorted(part[1:] for part in Formatter().parse(text) if part[1] is not None)


def test_each_kind_of_source_is_read(english):
    one_of_each = {"Undo", "Par {par}", "Close", "Safe lines", "Ouroboros", "Starfighter"}
    assert one_of_each | {"A mouse is worth 25 points, and a rabbit 10."} <= english
    assert not {"Quintet", "G5 C6"} & english


@every_language
def test_nothing_is_missing_or_stale(code, english):
    translations = catalogues.read(code)
    missing = sorted(text for text in english if not translations.get(text))
    assert (missing, sorted(set(translations) - english)) == ([], []), UPDATE


@every_language
def test_placeholders_and_lists_survive(code):
    for source, text in catalogues.read(code).items():
        assert placeholders(text) == placeholders(source), text
        assert not source.startswith(LISTS) or len(text.split()) == len(source.split()), text


@every_language
def test_the_header_names_the_language_and_says_how_it_was_made(code):
    header = catalogues.path_of(code).read_text("utf-8").partition("\n\n")[0]
    assert f"Language: {code}\\n" in header and "model-made and unreviewed" in header


@every_language
@pytest.mark.parametrize("weight", ["Bold", "Black"])
def test_every_character_has_a_glyph_in_the_languages_own_fonts(code, weight, english):
    glyphs = fonts.characters_in(fonts.FOLDER / f"Nunito-{weight}.ttf")
    if code in fonts.SOURCES:
        glyphs |= fonts.characters_in(fonts.font_of(code))
    assert not set().union(*english, *catalogues.read(code).values()) - glyphs, UPDATE


@unspaced_languages
def test_lines_can_break_without_icu(code):
    for text in catalogues.read(code).values():
        assert text == with_breaks(code, text), UPDATE
        for run in text.replace(LINE_MAY_BREAK, " ").split():
            assert sum(0.5 if it.isascii() else 1 for it in run) <= LONGEST_UNBROKEN_RUN, run
            assert run[0] not in "、。」”ー\uff01\uff09\uff0c\uff1a\uff1f", text


def test_breaks_go_between_words_and_never_into_a_placeholder():
    marked = with_breaks("zh_Hans", "游戏结束。比分{first}比{second}。")
    assert f"。{LINE_MAY_BREAK}比" in marked
    assert marked.format(first=7, second=2).replace(LINE_MAY_BREAK, "") == "游戏结束。比分7比2。"
    assert with_breaks("de", "Neues Spiel") == "Neues Spiel"


@pytest.mark.parametrize("weight", ["Bold", "Black"])
def test_a_break_takes_no_room(weight):
    with TTFont(fonts.FOLDER / f"Nunito-{weight}.ttf") as font:
        assert font["hmtx"][font.getBestCmap()[ord(LINE_MAY_BREAK)]][0] == 0


def test_an_update_keeps_what_is_translated_and_drops_what_is_stale(tmp_path, monkeypatch, english):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    entries = 'msgid "Undo"\nmsgstr "Ångra"\n\nmsgid "Long gone"\nmsgstr "Borta"\n'
    catalogues.path_of("sv").write_text(entries, "utf-8")
    catalogues.main(["nl"])
    assert catalogues.read("nl") == dict.fromkeys(english, "")
    assert catalogues.read("sv") == dict.fromkeys(english, "") | {"Undo": "Ångra"}
