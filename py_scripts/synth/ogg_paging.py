"""Cuts an Ogg Vorbis file's pages short where a player will seek to.

Godot seeks by decoding from the page before the wanted one, and a usual page holds over a second.
"""

import struct
from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from py_scripts.synth.ogg import SEGMENTS_AT, pages, with_fixed_serial

HEADER = struct.Struct("<4sxBqIIIB")  # the mark, flags, position, serial, number, sum and segments
FIRST, LAST = 2, 4  # flags
FULL = 255  # the size of a segment that does not end its packet, and the most in a page
HEADER_PACKETS, BLOCK_SIZES_AT = 3, 28
RUN_IN = 2048  # samples; the decoder needs one whole block before the wanted one


class Packet(NamedTuple):
    data: bytes
    end: int  # the samples that have been decoded once it is


def with_seek_points(data: bytes, points: Iterable[int]) -> bytes:
    """The same sound, in which each of these samples comes soon after a very short page."""
    packets = list(packets_of(data))
    cuts = sorted(cut for point in points for cut in (point - RUN_IN, point))
    stretches = groupby(packets[HEADER_PACKETS:], lambda packet: bisect(cuts, packet.end))
    groups = [packets[:1], packets[1:HEADER_PACKETS]]
    groups += (group for _, stretch in stretches for group in pagefuls(stretch))
    flags = [FIRST, *[0] * (len(groups) - 2), LAST]
    return b"".join(map(page_of, groups, flags, range(len(groups))))


def packets_of(data: bytes) -> Iterator[Packet]:
    found, total = [b""], 0
    for page in pages(data):
        total, at = HEADER.unpack_from(page)[2], HEADER.size + page[SEGMENTS_AT]
        for size in page[HEADER.size : at]:
            found[-1] += page[at : at + size]
            found += [b""] * (size < FULL)
            at += size
    yield from (Packet(header, 0) for header in found[:HEADER_PACKETS])
    short, long = 1 << (found[0][BLOCK_SIZES_AT] & 15), 1 << (found[0][BLOCK_SIZES_AT] >> 4)
    end = before = 0
    for packet in found[HEADER_PACKETS:-1]:
        block = long if packet[0] & 2 else short  # libvorbis has two modes, named by this bit
        end += (before + block) // 4 if before else 0
        before = block
        yield Packet(packet, min(end, total))


def segments_of(packets: Iterable[Packet]) -> bytes:
    sizes = (divmod(len(packet.data), FULL) for packet in packets)
    return b"".join(bytes([*[FULL] * whole, rest]) for whole, rest in sizes)


def pagefuls(packets: Iterable[Packet]) -> Iterator[list[Packet]]:
    group: list[Packet] = []
    for packet in packets:
        if len(segments_of([*group, packet])) > FULL:
            yield group
            group = []
        group.append(packet)
    yield group


def page_of(packets: list[Packet], flags: int, number: int) -> bytes:
    segments = segments_of(packets)
    header = HEADER.pack(b"OggS", flags, packets[-1].end, 0, number, 0, len(segments))
    return with_fixed_serial(header + segments + b"".join(packet.data for packet in packets))
