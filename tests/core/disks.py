"""Disks that fail."""

import errno
import resource
import signal
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch


def failing(method, name_start, code):
    real = getattr(Path, method)

    def attempt(path, *arguments):
        if path.name.startswith(name_start):
            raise OSError(code, "the disk failed")
        return real(path, *arguments)

    return patch.object(Path, method, attempt)


def failing_reads(name_start):
    return failing("read_bytes", name_start, errno.EIO)


def failing_writes(name_start):
    return failing("write_bytes", name_start, errno.ENOSPC)


@contextmanager
def files_limited_to(size):
    """As `ulimit -f` does: a longer write fails halfway."""
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)  # it would end the engine
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
