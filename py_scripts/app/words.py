"""Text for the player, in the player's language."""

from math import log10

from godot import TranslationServer

from py_scripts.core.text import Cause, InputError

ENGLISH = "en"
# Each has a catalogue in assets/translations, except English. The codes are stored in profiles.
LANGUAGES = {
    "id": "Bahasa Indonesia",
    "de": "Deutsch",
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pl": "Polski",
    "pt": "Português",
    "tr": "Türkçe",
    "ru": "Русский",
    "ja": "日本語",
    "zh_Hans": "简体中文",
}
LONGEST_FIGURE = 10**12
LINE_MAY_BREAK = "\u200b"  # stands between the words of Japanese and Chinese


def language_for(*locales: str) -> str:
    """Our language for the first locale that we speak, whatever its country or script."""
    ours = {code.partition("_")[0]: code for code in LANGUAGES}
    spoken = (TranslationServer.standardize_locale(each).partition("_")[0] for each in locales)
    return next((ours[language] for language in spoken if language in ours), ENGLISH)


def tr(english: str, **values: object) -> str:
    """Translates, and then fills in the `{names}`."""
    text = TranslationServer.translate(english)
    return text.format(**values) if values else text


def explain(cause: object, opens: bool = True) -> str:
    """Translates an InputError or a Cause, and those within it. Other text stays as it is."""
    if isinstance(cause, InputError):
        cause = cause.cause
    if not isinstance(cause, Cause):
        return str(cause)
    text = tr(cause.template)
    if opens:  # with a capital, unless a value comes first: that may be a file's name
        is_dotted = text.startswith("i") and TranslationServer.get_locale() == "tr"
        text = ("İ" if is_dotted else text[:1].upper()) + text[1:]
    values = {
        name: explain(value, opens and text.startswith(f"{{{name}}}"))
        for name, value in cause.values.items()
    }
    return text.format_map(values) if values else text


def unbreakable_parts(text: str) -> list[str]:
    """Unlike `str.split`, this keeps a no-break space whole."""
    return text.replace(LINE_MAY_BREAK, " ").replace("\n", " ").split(" ")


def grouped(number: int) -> str:
    """12 345, which reads the same in every language."""
    return f"{number:,}".replace(",", "\u00a0") if number >= 10_000 else str(number)


def figure(number: int) -> str:
    """Like `grouped`, but short enough for a card at any size, as 1.23e15."""
    if number < LONGEST_FIGURE:
        return grouped(number)
    exponent = int(log10(number))
    return f"{number * 100 // 10**exponent / 100}e{exponent}"


def minutes(milliseconds: int) -> str:
    return "{}:{:02}".format(*divmod(milliseconds // 1000, 60))
