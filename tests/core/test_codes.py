import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from py_scripts.core.codes import code_of
from py_scripts.core.round import Round
from py_scripts.core.text import InputError
from py_scripts.games import NAMES, find_game, round_from_code

MERGE = Round.new(find_game("merge"), "seed=123456789012 size=5")
CODE = code_of(MERGE)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("options", ["seed=99", "daily=2027-03-04"])
def test_a_code_opens_the_same_round(name, options):
    played = Round.new(find_game(name), options)
    played.play(played.game.moves(played.state)[0])
    assert len(code_of(played)) < 64
    assert round_from_code(code_of(played)).position == played.start
    assert round_from_code(code_of(played, with_moves=True)).save() == played.save()


@pytest.mark.parametrize(
    "message",
    [
        f"  Try this, it's on QT5!: “{CODE}”. Good luck",
        f"https://example.org/quintet/#{CODE}?from=chat",
        "\r\n> ".join(textwrap.wrap(CODE, 17)),
        "\u200b".join(CODE.lower()),
        "%0A".join(textwrap.wrap(CODE, 20)),
        f"`{CODE.replace('0', 'O')}`",
    ],
)
def test_a_wrapped_or_padded_code_still_opens(message):
    assert round_from_code(message).save() == MERGE.save()


@given(st.integers(4, len(CODE) - 1))
def test_a_cut_or_mistyped_code_is_refused(at):
    for damaged in (CODE[:at], CODE[:at] + "XY"[CODE[at] == "X"] + CODE[at + 1 :]):
        with pytest.raises(InputError, match="cut off or damaged"):
            round_from_code(damaged)


@pytest.mark.parametrize(
    "text, cause",
    [("hello", "no code"), (CODE * 2000, "too long"), ("QT2" + CODE[3:], "newer Quintet")],
    ids=["none", "oversized", "newer"],
)
def test_what_is_no_code_gets_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        round_from_code(text)


def test_the_codes_of_format_1_open():
    for line in (Path(__file__).parents[1] / "samples/codes-1.txt").read_text().splitlines():
        code, position = line.split(" ", 1)
        assert round_from_code(code).position == position
