import io
import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from py_scripts.cli import LONGEST_LINE, Terminal, replies
from py_scripts.games import NAMES


def talk(*lines):
    return list(replies(io.BytesIO("\n".join(lines).encode())))


def test_each_reply_is_flushed_before_the_next_command():
    command = [sys.executable, str(Path(__file__).parents[2] / "run.py"), "cli"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as cli:
        for line, boxes in ((b"setup dots : 1 1 1110\n", [0, 0]), (b"move 3\n", [1, 0])):
            cli.stdin.write(line)
            cli.stdin.flush()
            assert json.loads(cli.stdout.readline())["boxes"] == boxes
    assert cli.returncode == 0


def test_case_spaces_and_line_ends_do_not_matter():
    plain = talk("new merge seed=7 spawn=classic", "hint")
    assert talk("\ufeff  NEW   Merge\tSEED=7  spawn=CLASSIC \r", "", " \r", "Hint\r") == plain


@pytest.mark.parametrize("name", NAMES)
def test_a_save_comes_back_with_its_undo_history(name):
    terminal = Terminal()
    start = terminal.answer(f"new {name} seed=5")
    hinted = terminal.answer("hint")
    assert hinted == start | {"hint": hinted["hint"]}
    moved = terminal.answer(f"move {hinted['hint']}")
    loaded, undone = talk(f"load {terminal.answer('save')['save']}", "undo")
    assert loaded == moved
    assert undone["position"] == start["position"] != moved["position"]


@pytest.mark.parametrize(
    "line, cause",
    [
        ("dance", "unknown command 'dance'"),
        ("new chess", "unknown game 'chess'"),
        ("new dots colour=red", "unknown option 'colour'"),
        ("new dots rows=9", "rows must be a whole number from 2 to 8"),
        ("new dots rows=3 rows=4", "given twice"),
        ("new dots level", "expected key=value"),
        ("new dots seed=" + "9" * 5000, "seed must be a whole number"),
        ("new dots daily=2027-02-30", "daily must be a date"),
        ("new dots daily=20270203", "daily must be a date"),
        ("setup dots 1 1 0000", "expected setup GAME"),
        ("move 0", "line 0 is already drawn"),
        ("move ٣", "must be a whole number"),
        ("undo 2", "takes nothing"),
        ("load quintet 1~dots", "cut off"),
        ("load hello", "not a Quintet save"),
        pytest.param("move " + "1" * 2 * LONGEST_LINE, "longer than 4 MB", id="too long"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_command_names_its_cause_and_changes_nothing(line, cause):
    *_, before, error, after = talk("new dots", "move 0", "save", line, "save")
    assert list(error) == ["error"]
    assert cause in error["error"]
    assert after == before


def test_commands_need_a_round():
    assert talk("hint") == [{"error": "no round is in play: send new, setup or load first"}]


@given(st.sampled_from(["", "new ", "new dots ", "setup boa : ", "move ", "load "]), st.binary())
def test_any_bytes_get_a_reply_and_the_program_goes_on(opening, noise):
    stream = io.BytesIO(b"new dots\n" + opening.encode() + noise + b"\nnew dots rows=2 cols=2")
    assert list(replies(stream))[-1]["position"] == "2 2 000000000000"
