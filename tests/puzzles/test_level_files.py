"""A journey's file, as a person would edit it."""

import pytest

from py_scripts.core.goals import Goal
from py_scripts.core.levels import journey_text, parse_journey
from py_scripts.core.text import InputError

CLEAN = """\
chapter: First steps

level: 1
goal: tile 16, score 20
limit: 4
par: 2
route: tap 0 0; tap 1 1
board:
  2 2
  4 8
"""


def test_a_level_is_read_and_written_back_the_same():
    (level,) = parse_journey(CLEAN)
    assert level[:5] == (
        ("2 2", "4 8"),
        (Goal("tile", 16), Goal("score", 20)),
        *(2, 4),
        ("tap 0 0", "tap 1 1"),
    )
    assert journey_text([level]) == CLEAN


@pytest.mark.parametrize(
    "old, new",
    [
        ("\n", "\r\n"),
        ("\n", "  \n"),
        ("  ", "\t"),
        (" ", "\u00a0"),
        (": ", " : "),
        ("goal: tile", "GOAL: Tile"),
        ("limit: 4", "limit: 4 // generous"),
    ],
)
def test_a_file_as_people_type_it_reads_the_same(old, new):
    assert parse_journey(CLEAN.replace(old, new)) == parse_journey(CLEAN)


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("limit: 4", "limit: 1", "line 5: limit"),
        ("limit", "limmit", "line 5: unknown key"),
        ("tile 16", "tyle 16", "line 4: unknown goal"),
        ("par: 2\n", "", "line 3: level 1 has no par"),
        ("par: 2", "par: 2\npar: 3", "line 7: par is given twice"),
        ("level: 1", "level: 2", "line 3: expected level 1"),
        ("limit: 4", "four moves", "line 5: expected key: value"),
        ("First steps", "x" * 1_000_000, "at most 1000000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(old, new, cause):
    with pytest.raises(InputError, match=cause):
        parse_journey(CLEAN.replace(old, new))
