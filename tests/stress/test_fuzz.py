import os
import subprocess
import sys

import pytest

from tools.paths import ROOT

RUNS = 2000 * int(os.environ.get("QUINTET_STRESS", 1))


def test_our_parsers_raise_nothing_but_input_errors(tmp_path):
    pytest.importorskip("atheris", reason="atheris is installed on x86-64 Linux only")
    command = [sys.executable, "-m", "tests.stress.fuzz", tmp_path, f"-runs={RUNS}", "-seed=1"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-1000:]
    assert f"Done {RUNS} runs" in done.stderr
