"""Reads and writes Godot 4.6's .pck: a header, the files, then their directory."""

import hashlib
import struct
from pathlib import Path

Files = dict[str, bytes]

OFFSETS, OFFSETS_AT = struct.Struct("<QQ"), 24  # of the first file and of the directory
ENTRY = struct.Struct("<QQ16sI")  # after the name: start, size, MD5 and flags
COUNT = struct.Struct("<I")


def files_in_pack(file: Path) -> Files:
    data = file.read_bytes()
    base, at = OFFSETS.unpack_from(data, OFFSETS_AT)
    [count], at, files = COUNT.unpack_from(data, at), at + COUNT.size, {}
    for _ in range(count):
        [length], at = COUNT.unpack_from(data, at), at + COUNT.size
        name = data[at : at + length].rstrip(b"\0").decode()
        start, size, _, _ = ENTRY.unpack_from(data, at + length)
        files[name] = data[base + start : base + start + size]
        at += length + ENTRY.size
    return files


def write_pack(file: Path, files: Files, *, like: Path) -> None:
    """`like` is a pack that Godot wrote, whose header names the engine's version."""
    model = like.read_bytes()
    base, _ = OFFSETS.unpack_from(model, OFFSETS_AT)
    pack, directory = bytearray(model[:base]), bytearray(COUNT.pack(len(files)))
    for name, data in files.items():
        path, checksum = name.encode(), hashlib.md5(data, usedforsecurity=False).digest()
        path += bytes(-len(path) % 4)
        directory += COUNT.pack(len(path)) + path
        directory += ENTRY.pack(len(pack) - base, len(data), checksum, 0)
        pack += data
    OFFSETS.pack_into(pack, OFFSETS_AT, base, len(pack))
    file.write_bytes(pack + directory)
