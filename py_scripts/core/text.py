"""Reading text that came from outside, and saying what is wrong with it."""

from __future__ import annotations

from functools import cache

LONGEST_QUOTE = 40
MOST_DIGITS = 100


class Cause(str):
    """English text that keeps its template and values, so that the app can translate it.

    A value that is a Cause or an InputError is translated too. Any other stays as it is.
    """

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Cause:
        made = str.__new__(cls, template.format_map(values) if values else template)
        made.template, made.values = template, values
        return made

    def in_place_of(self, english: str) -> Cause:
        """Players read this cause. Programs read `english`, which can't be translated."""
        made = str.__new__(Cause, english)
        made.template, made.values = self.template, self.values
        return made


class InputError(ValueError):
    """A command, option, position, move or file is wrong. The message names the cause.

    It is written as for a Cause: `InputError("there is no level {number}", number=61)`.
    """

    def __init__(self, *message: object, **values: object) -> None:
        super().__init__(*([Cause(str(message[0]), **values)] if values else message))

    @property
    def cause(self) -> Cause:
        message = self.args[0] if self.args else ""
        return message if isinstance(message, Cause) else Cause(str(self))


def damage(english: str) -> Cause:
    """For a fault within a save or a profile, whose details are of no use to a player."""
    return Cause("the saved data is damaged").in_place_of(english)


@cache
def stored(english: str) -> Cause:
    """Likewise for the name of a value in one."""
    return Cause("a saved value").in_place_of(english)


def quoted(text: str) -> str:
    """Outside text for an error message, cut short so that the message stays readable."""
    return repr(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "...")


def whole_number(text: str, name: str, low: int, high: int) -> int:
    """Plain digits only: `int` would also take signs, underscores and other scripts' digits."""
    is_plain = text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS
    if not is_plain or not low <= int(text) <= high:
        raise InputError(
            "{name} must be a whole number from {low} to {high}, not {text}",
            name=name,
            low=low,
            high=high,
            text=quoted(text),
        )
    return int(text)


def words(text: str, form: str) -> list[str]:
    """Splits text that must have as many words as `form`, such as "SLOT ROW COL"."""
    found = text.split()
    if len(found) != len(form.split()):
        raise InputError("expected {form}, not {text}", form=form, text=quoted(text))
    return found


def single_spaced(text: str) -> str:
    return " ".join(text.split())


def phrase(english: str) -> str:
    """Marks text that players read, so that it gets into the translators' catalogue."""
    return english
