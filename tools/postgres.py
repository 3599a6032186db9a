"""A private PostgreSQL cluster on loopback, for the tests and the benchmark."""

import os
import secrets
import shutil
import signal
import socket
import stat
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tools.paths import ROOT, TOOLCHAIN
from tools.shell import ToolError
from tools.steps import step
from tools.toolchain import conda

SPEC = "postgresql >=15"
PREFIX = TOOLCHAIN / "postgres"
USUAL_PLACES = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)
NOBODY = 65534
START_SECONDS, START_TRIES = 60, 3


@contextmanager
def cluster() -> Iterator[str]:
    """Gives the URL of its `postgres` database. All is deleted afterwards."""
    with tempfile.TemporaryDirectory(prefix="quintet-postgres-") as name:
        folder, password = Path(name), secrets.token_hex(16)
        programs = installed() or fetched(folder)
        _create(programs, folder, password)
        process, port = _start(programs, folder)
        try:
            yield f"postgresql://quintet:{password}@127.0.0.1:{port}/postgres"
        finally:
            _stop(process)


def installed() -> Path | None:
    """The folder of the programs. Some systems have the client's alone on the PATH."""
    on_path = [Path(found).resolve().parent for found in [shutil.which("initdb")] if found]
    others = [place for pattern in USUAL_PLACES for place in sorted(Path("/").glob(pattern))[::-1]]
    complete = (
        folder
        for folder in (*on_path, *others)
        if all(shutil.which(program, path=folder) for program in ("initdb", "postgres"))
    )
    return next(complete, None)


def fetched(scratch: Path) -> Path:
    """Root's checkout may be closed to the user that we run it as. It then goes in `scratch`."""
    if _as_user() and any(
        not folder.stat().st_mode & stat.S_IXOTH for folder in (ROOT, *ROOT.parents)
    ):
        conda.install(scratch / "postgres", [SPEC])
        return scratch / "postgres" / "bin"
    programs = PREFIX / ("Library/bin" if sys.platform == "win32" else "bin")
    message = "Fetching PostgreSQL"
    step("postgres", message, lambda: conda.install(PREFIX, [SPEC]), key=SPEC, makes=[programs])
    return programs


def _as_user() -> dict[str, Any]:
    """PostgreSQL refuses to run as root."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return {"user": NOBODY, "group": NOBODY, "extra_groups": []} if is_root else {}


def _create(programs: Path, folder: Path, password: str) -> None:
    (folder / "password").write_text(password)
    if _as_user():
        for path in (folder, folder / "password"):
            os.chown(path, NOBODY, NOBODY)
    flags = ["--username=quintet", "--pwfile=password", "--auth=scram-sha-256", "--no-sync"]
    command = [str(programs / "initdb"), *flags, "--encoding=UTF8", "--locale=C", "data"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, **_as_user())
    if done.returncode != 0:
        raise ToolError(f"initdb failed:\n{done.stderr}")


def _start(programs: Path, folder: Path) -> tuple["subprocess.Popen[bytes]", int]:
    log = folder / "log"
    for _ in range(START_TRIES):  # another program may take the port first
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        with log.open("wb") as output:
            command = [str(programs / "postgres"), *flags]
            process = subprocess.Popen(command, cwd=folder, stderr=output, **_as_user())
        deadline = time.monotonic() + START_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            if b"ready to accept connections" in log.read_bytes():
                return process, port
            time.sleep(0.05)
        _stop(process)
    raise ToolError(f"PostgreSQL did not start:\n{log.read_text(errors='replace')}")


def _stop(process: "subprocess.Popen[bytes]") -> None:
    # SIGQUIT waits for no client and writes no checkpoint.
    process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGQUIT)
    process.wait()
