"""The `key=value` options of a round."""

from collections.abc import Mapping
from typing import NamedTuple

from py_scripts.core.rng import MAX_SEED
from py_scripts.core.text import InputError, quoted, whole_number

Value = int | str


class Number(NamedTuple):
    default: int
    low: int
    high: int

    def parse(self, key: str, text: str) -> int:
        return whole_number(text, key, self.low, self.high)


class Choice(NamedTuple):
    default: str
    choices: tuple[str, ...]

    def parse(self, key: str, text: str) -> str:
        if text not in self.choices:
            raise InputError(f"{key} must be one of {', '.join(self.choices)}, not {quoted(text)}")
        return text


Option = Number | Choice

SEED = Number(0, 0, MAX_SEED)


class Options:
    """A checked value for every option of a game. Never changed once made."""

    def __init__(self, values: Mapping[str, Value]) -> None:
        self.values: Mapping[str, Value] = dict(sorted(values.items()))

    def number(self, key: str) -> int:
        return int(self.values[key])

    def word(self, key: str) -> str:
        return str(self.values[key])

    @property
    def seed(self) -> int:
        return self.number("seed")

    @property
    def daily(self) -> str:
        """The date of a daily round, else the empty text."""
        return str(self.values.get("daily", ""))

    def __str__(self) -> str:
        return join_pairs(self.values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Options) and self.values == other.values

    def __hash__(self) -> int:
        return hash(str(self))


def split_pairs(text: str) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for word in text.lower().split():
        key, equals, value = word.partition("=")
        if not equals:
            raise InputError(f"expected key=value, not {quoted(word)}")
        if key in pairs:
            raise InputError(f"the option {quoted(key)} is given twice")
        pairs[key] = value
    return pairs


def parse_values(known: Mapping[str, Option], pairs: Mapping[str, str]) -> dict[str, Value]:
    for key in pairs:
        if key not in known:
            names = ", ".join(sorted([*known, "daily"]))
            raise InputError(f"unknown option {quoted(key)}; the options are {names}")
    return {key: known[key].parse(key, text) for key, text in pairs.items()}


def join_pairs(pairs: Mapping[str, Value]) -> str:
    return " ".join(f"{key}={value}" for key, value in pairs.items())


def changed(options: str, changes: str) -> str:
    return join_pairs(split_pairs(options) | split_pairs(changes))
