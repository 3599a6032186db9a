"""A round's options: typed in the code, and `key=value` text in a save, a code or a command."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple, NoReturn, Self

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
            raise InputError(
                "{key} must be one of {known}, not {text}",
                key=key,
                known=", ".join(self.choices),
                text=quoted(text),
            )
        return text


Option = Number | Choice

SEED = Number(0, 0, MAX_SEED)
JOURNEY_LENGTH = 60
DATED = ("daily", "challenge")  # the options whose value is a date


class Declared(NamedTuple):
    kind: Option
    is_added: bool


def option(kind: Option) -> Any:
    """Declares an option that every save of the game names."""
    return Declared(kind, is_added=False)


def added(kind: Option) -> Any:
    """Declares an option that a released game gained later.

    Its default must give the released rules. At its default it is left out of a round's text, so
    stored rounds keep their keys.
    """
    return Declared(kind, is_added=True)


class Options:
    """A round's options, frozen. Each game declares its own in a subclass:

    class MergeOptions(Options):
        size: int = option(Number(4, 4, 5))
    """

    declared: ClassVar[Mapping[str, Declared]] = {
        "seed": option(SEED),
        "journey": added(Number(0, 1, JOURNEY_LENGTH)),
        "attempt": added(Number(0, 0, MAX_SEED)),
    }
    values: Mapping[str, Value]  # those that a save names, in its order

    seed: int = 0
    daily: str = ""  # the date of a daily round
    challenge: str = ""  # the date of a daily challenge
    journey: int = 0  # the number of a journey's level
    attempt: int = 0  # tells a later try at one deal from the first, which is 0

    def __init_subclass__(cls) -> None:
        own = {key: it for key, it in vars(cls).items() if isinstance(it, Declared)}
        cls.declared = {**cls.declared, **own}
        for key, it in own.items():
            setattr(cls, key, it.kind.default)

    def __init__(self, values: Mapping[str, Value]) -> None:
        complete = {key: it.kind.default for key, it in self.declared.items()} | dict(values)
        unsaid = {(key, it.kind.default) for key, it in self.declared.items() if it.is_added}
        named = dict(sorted(pair for pair in complete.items() if pair not in unsaid))
        vars(self).update(complete, values=named)

    @classmethod
    def of(cls, options: Options) -> Self:
        """The same options, with this class's typed fields."""
        return options if isinstance(options, cls) else cls(options.values)

    @classmethod
    def released(cls) -> dict[str, Option]:
        """The game's own options that every save names."""
        own = {key: it for key, it in cls.declared.items() if key not in Options.declared}
        return {key: it.kind for key, it in own.items() if not it.is_added}

    @property
    def chosen(self) -> dict[str, Value]:
        """All of the game's own options, which a player keeps from one round to the next."""
        shared = {*Options.declared, *DATED, "values"}
        return {key: value for key, value in vars(self).items() if key not in shared}

    @property
    def is_puzzle(self) -> bool:
        return bool(self.journey or self.challenge)

    def has(self, pairs: str) -> bool:
        """Whether all of these `key=value`s hold."""
        return all(self.word(key) == value for key, value in split_pairs(pairs).items())

    def but(self, **changes: Value) -> Self:
        return type(self)({**self.values, **changes})

    def number(self, key: str) -> int:
        return int(vars(self)[key])

    def word(self, key: str) -> str:
        return str(vars(self)[key])

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("options are frozen: `but` makes a changed copy")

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
            raise InputError("expected {form}, not {text}", form="key=value", text=quoted(word))
        if key in pairs:
            raise InputError("the option {text} is given twice", text=quoted(key))
        pairs[key] = value
    return pairs


def parse_values(known: Mapping[str, Option], pairs: Mapping[str, str]) -> dict[str, Value]:
    for key in pairs:
        if key not in known:
            names = ", ".join(sorted([*known, *DATED]))
            raise InputError(
                "unknown option {text}; the options are {known}", text=quoted(key), known=names
            )
    return {key: known[key].parse(key, text) for key, text in pairs.items()}


def join_pairs(pairs: Mapping[str, Value]) -> str:
    return " ".join(f"{key}={value}" for key, value in pairs.items())


def changed(options: str, changes: str) -> str:
    return join_pairs(split_pairs(options) | split_pairs(changes))
