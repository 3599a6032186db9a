import subprocess
import sys

import pytest

from tools import steps
from tools.paths import ROOT
from tools.steps import fingerprint, step


@pytest.fixture(autouse=True)
def private_state(tmp_path, monkeypatch):
    monkeypatch.setattr(steps, "STATE", tmp_path / "steps")


def test_a_step_runs_again_only_for_a_new_key_or_a_lost_output(tmp_path):
    output, runs = tmp_path / "output", []

    def make(key):
        step("make", "Making", lambda: (runs.append(key), output.touch()), key=key, makes=[output])

    for key in "aabb":
        make(key)
    output.unlink()
    make("b")
    assert runs == ["a", "b", "b"]


def test_an_interrupted_step_does_not_count_even_for_the_key_before():
    def interrupt():
        raise KeyboardInterrupt

    runs = []
    step("make", "Making", lambda: runs.append(1), key="a")
    with pytest.raises(KeyboardInterrupt):
        step("make", "Making", interrupt, key="b")
    step("make", "Making", lambda: runs.append(2), key="a")
    assert runs == [1, 2]


def start_step(tmp_path, work):
    code = (
        "import pathlib, time; from tools import steps\n"
        f"steps.STATE = pathlib.Path({str(tmp_path / 'steps')!r})\n"
        f"steps.step('make', 'Making', lambda: {work}, key='a')"
    )
    return subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, stdout=subprocess.PIPE)


def test_of_several_processes_one_does_the_work(tmp_path):
    processes = [start_step(tmp_path, "(print('worked'), time.sleep(0.3))") for _ in range(3)]
    assert sorted(process.communicate()[0] for process in processes) == [b"", b"", b"worked\n"]
    assert [process.returncode for process in processes] == [0, 0, 0]


def test_a_killed_process_leaves_no_lock(tmp_path):
    runs = []
    with start_step(tmp_path, "(print(flush=True), time.sleep(60))") as process:
        process.stdout.readline()
        process.kill()
    step("make", "Making", lambda: runs.append(1), key="a")
    assert runs == [1]


def test_a_fingerprint_follows_edits_and_new_files(tmp_path):
    seen = set()
    for name, text in [("a", "1"), ("a", "22"), ("b", "")]:
        (tmp_path / name).write_text(text)
        seen |= {fingerprint(tmp_path.iterdir()), fingerprint(tmp_path.iterdir())}
    assert len(seen) == 3
