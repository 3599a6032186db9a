"""A round as one line of text. docs/formats.md describes it."""

from binascii import crc32
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from py_scripts.core.text import (
    InputError,
    damage,
    single_spaced,
    stored,
    whole_number,
    words,
)

FORMAT = 1
MAGIC = "quintet"
LONGEST_SAVE = 4_000_000
HIGHEST_VERSION = 999_999
FIELD, ITEM = "~", ";"


class NewerVersionError(InputError):
    """The text is sound, but a later release wrote it."""


class Save(NamedTuple):
    game: str
    rules: int
    options: str
    is_dealt: bool  # False when the round began from a position that someone gave
    start: str
    log: Sequence[str]
    checkpoints: Mapping[int, str]  # a snapshot for some counts of moves that stand

    def __str__(self) -> str:
        body = FIELD.join(
            (
                f"{MAGIC} {FORMAT}",
                f"{self.game} {self.rules}",
                self.options,
                "dealt" if self.is_dealt else "given",
                self.start,
                ITEM.join(self.log),
                ITEM.join([f"{depth}:{state}" for depth, state in self.checkpoints.items()]),
            )
        )
        return body + FIELD + checksum(body)


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def parse_save(text: str) -> Save:
    if len(text) > LONGEST_SAVE:
        raise InputError(damage(f"a save has at most {LONGEST_SAVE} characters"))
    body, _, check = single_spaced(text).rpartition(FIELD)
    if not text.lstrip().startswith(MAGIC):
        raise InputError(damage("this is not a Quintet save"))
    if check != checksum(body):
        raise InputError(damage("the save is cut off or damaged: its checksum is wrong"))
    header, *fields = body.split(FIELD)
    version = whole_number(
        words(header, "quintet FORMAT")[1], stored("the format"), 1, HIGHEST_VERSION
    )
    if version > FORMAT:
        raise NewerVersionError(
            "the save has format {version}, from a newer Quintet", version=version
        )
    if len(fields) != 6 or fields[2] not in ("dealt", "given"):
        raise InputError(damage("the save does not have the fields of its format"))
    title, options, origin, start, log, checkpoints = fields
    game, rules = words(title, "GAME RULES")
    return Save(
        game,
        whole_number(rules, stored("the rules version"), 1, HIGHEST_VERSION),
        options,
        origin == "dealt",
        start,
        log.split(ITEM) if log else [],
        dict(map(parse_checkpoint, checkpoints.split(ITEM))) if checkpoints else {},
    )


def parse_checkpoint(text: str) -> tuple[int, str]:
    depth, _, snapshot = text.partition(":")
    return whole_number(depth, stored("a checkpoint's move"), 0, LONGEST_SAVE), snapshot
