"""Coverage-guided fuzzing of our own parsers. Only an InputError may come out of them.

.toolchain/python/bin/python3 -m tests.stress.fuzz CORPUS_FOLDER -max_total_time=120
"""

import sys
from binascii import crc32
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["py_scripts"]):
    from py_scripts.boa.rules.levels import parse_pack
    from py_scripts.cli import Terminal, describe
    from py_scripts.core import codes
    from py_scripts.core.assets import read_asset
    from py_scripts.core.profile import Profile
    from py_scripts.core.round import Round
    from py_scripts.core.save import checksum
    from py_scripts.core.text import InputError, single_spaced
    from py_scripts.games import NAMES, find_game, load_round, round_from_code
    from py_scripts.mahjong.rules.layouts import parse_family

    GAMES = [find_game(name) for name in NAMES]

SAMPLES = Path(__file__).parents[1] / "samples"


def read_save(text):
    """With the right checksum, or the fuzzer would never get past it."""
    body = single_spaced(text)
    played = load_round(f"{body}~{checksum(body)}")
    describe(played)
    played.undo()
    Round.replay(played.game, played.save())


def read_code(text):
    with suppress(InputError):
        round_from_code(text)
    data = text.encode() + crc32(text.encode()).to_bytes(4)
    digits = codes.to_digits(int.from_bytes(data), codes.digits_for(len(data)))
    round_from_code(f"QT1{codes.to_digits(len(data), 3)}{digits}")


def read_commands(text):
    terminal = Terminal()
    for line in text.splitlines()[:6]:
        terminal.answer(line)


def read_layouts(text):
    parse_family("shapes", text)


READERS = read_save, read_code, read_commands, parse_pack, read_layouts, Profile.parse


def examples():
    for line in (SAMPLES / "saves-1.txt").read_text().splitlines():
        played = load_round(line.split(" ", 2)[2])
        name, log = played.game.name, played.log
        yield read_save, str(played.save()).rpartition("~")[0]
        yield read_code, f"{name} 1~{played.options}~{';'.join(log[:5])}"
        yield read_commands, f"setup {name} seed=1 : {played.start}\nmove {log[0]}\nundo\nsave"
    yield parse_pack, read_asset("boa/levels.txt")[:1500]
    yield read_layouts, read_asset("mahjong/shapes.txt")[:1500]
    yield Profile.parse, (SAMPLES / "profile-1.json").read_text()


def try_one(data):
    if data:
        with suppress(InputError):
            READERS[data[0] % len(READERS)](data[1:].decode(errors="replace"))


if __name__ == "__main__":
    for number, (reader, text) in enumerate(examples()):
        Path(sys.argv[1], str(number)).write_bytes(bytes([READERS.index(reader)]) + text.encode())
    atheris.Setup([*sys.argv, f"-artifact_prefix={sys.argv[1]}/", "-timeout=20"], try_one)
    atheris.Fuzz()
