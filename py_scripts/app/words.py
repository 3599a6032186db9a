"""Text for the player, in the player's language."""

from godot import TranslationServer


def tr(english: str, **values: object) -> str:
    """Translates, and then fills in the `{names}`."""
    text = TranslationServer.translate(english)
    return text.format(**values) if values else text


def grouped(number: int) -> str:
    """12 345, which reads the same in every language."""
    return f"{number:,}".replace(",", "\u00a0") if number >= 10_000 else str(number)


def minutes(milliseconds: int) -> str:
    return "{}:{:02}".format(*divmod(milliseconds // 1000, 60))
