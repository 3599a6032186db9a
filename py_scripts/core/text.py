"""Reading text that came from outside, and saying what is wrong with it."""

LONGEST_QUOTE = 40
MOST_DIGITS = 100


class InputError(ValueError):
    """A command, option, position, move or file is wrong. The message names the cause."""


def quoted(text: str) -> str:
    """Outside text for an error message, cut short so that the message stays readable."""
    return repr(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "...")


def whole_number(text: str, name: str, low: int, high: int) -> int:
    """Plain digits only: `int` would also take signs, underscores and other scripts' digits."""
    is_plain = text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS
    if not is_plain or not low <= int(text) <= high:
        raise InputError(f"{name} must be a whole number from {low} to {high}, not {quoted(text)}")
    return int(text)


def words(text: str, form: str) -> list[str]:
    """Splits text that must have as many words as `form`, such as "SLOT ROW COL"."""
    found = text.split()
    if len(found) != len(form.split()):
        raise InputError(f"expected {form}, not {quoted(text)}")
    return found


def single_spaced(text: str) -> str:
    return " ".join(text.split())


def phrase(english: str) -> str:
    """Marks text that players read, so that it gets into the translators' catalogue."""
    return english
