"""Brings each catalogue up to date with the source. `CODE` as an argument starts a new one."""

import re
import sys
from io import BytesIO
from pathlib import Path

import budoux
from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from tools.languages.extract import template
from tools.paths import ROOT
from tools.shell import say

FOLDER = ROOT / "assets" / "translations"
HEADER = """\
# Quintet in {language}. The translations are model-made and unreviewed.
# After an edit, run the commands in docs/languages.md.
msgid ""
msgstr ""
"Language: {code}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"

"""
LINE_MAY_BREAK = "\u200b"
WORD_FINDERS = {
    "ja": budoux.load_default_japanese_parser(),
    "zh_Hans": budoux.load_default_simplified_chinese_parser(),
}
# No line may break inside a name, a number or a placeholder, or beside a mark that clings.
WRONG_BREAK = re.compile(
    f"(?<=[ -~]){LINE_MAY_BREAK}(?=[ -~])|(?<=[ (“「\uff08]){LINE_MAY_BREAK}"
    f"|{LINE_MAY_BREAK}(?=[ 、。」”…ー\uff01\uff09\uff0c\uff1a\uff1b\uff1f])"
)
AFTER_A_CLAUSE = re.compile("(?<=[、。\uff01\uff0c\uff1a\uff1b\uff1f])(?=.)")

Translations = dict[str, str]


def codes() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.po"))


def path_of(code: str) -> Path:
    return FOLDER / f"{code}.po"


def read(code: str) -> Translations:
    """A fuzzy entry counts as untranslated, as it does for Godot."""
    with path_of(code).open("rb") as file:
        messages = read_po(file, abort_invalid=True)
    return {str(it.id): "" if it.fuzzy else str(it.string) for it in messages if it.id}


def write(code: str, source: Catalog, translations: Translations) -> None:
    """Has the texts of the source, in its order."""
    catalogue, entries = Catalog(), BytesIO()
    for message in filter(lambda it: it.id, source):
        text = with_breaks(code, translations.get(str(message.id), ""))
        catalogue.add(message.id, text, locations=message.locations)
    write_po(entries, catalogue, width=0, omit_header=True, include_lineno=False)
    header = HEADER.format(code=code, language=Locale.parse(code).english_name)
    path_of(code).write_bytes(header.encode() + entries.getvalue().rstrip() + b"\n")


def with_breaks(code: str, text: str) -> str:
    """Without ICU, Godot breaks lines only at spaces, so these scripts get spaces of no width."""
    if code not in WORD_FINDERS:
        return text
    clauses = AFTER_A_CLAUSE.split(text.replace(LINE_MAY_BREAK, ""))
    words = (word for clause in clauses for word in WORD_FINDERS[code].parse(clause))
    return WRONG_BREAK.sub("", LINE_MAY_BREAK.join(words))


def main(new_codes: list[str]) -> None:
    source = template()
    for code in sorted({*codes(), *new_codes}):
        write(code, source, read(code) if path_of(code).exists() else {})
        missing = [english for english, text in read(code).items() if not text]
        say(f"{code}: {len(missing)} of {len(source)} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
