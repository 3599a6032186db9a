import subprocess
import sys

from tests.server.harness import Server

# A schema can't say that a save must replay, so a well-formed request may rightly be refused.
FLAGS = "--exclude-checks positive_data_acceptance --phases examples,coverage,fuzzing"
QUICK = "--max-examples 8 --generation-deterministic --no-color"
LEAVING = "delete_player_v1_me_delete"


def test_schemathesis_finds_no_fault(new_database, tmp_path):
    with Server(tmp_path, new_database(), "--rate-scale", "100") as server:
        token = server.player()["Authorization"]
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
        command += [*FLAGS.split(), *QUICK.split(), "--header", f"Authorization: {token}"]
        command += ["--exclude-operation-id", LEAVING]  # the rest need their player
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
