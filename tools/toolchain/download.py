"""Downloads that resume, and are checked before they are used."""

import hashlib
import ssl
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from tools.shell import ToolError, say

TIMEOUT_SECONDS = 60
CHUNK_BYTES = 1 << 16


def download(url: str, folder: Path, sha: str) -> Path:
    """`sha` is the file's SHA-256 or SHA-512, in hex."""
    name = url.rpartition("/")[2]
    target, partial = folder / name, folder / f"{name}.part"
    if target.exists():
        return target
    folder.mkdir(parents=True, exist_ok=True)
    with _fetching(name):
        _resume(url, partial)
    with partial.open("rb") as file:
        actual = hashlib.file_digest(file, "sha256" if len(sha) == 64 else "sha512").hexdigest()
    if actual != sha:
        partial.unlink()
        raise ToolError(f"{name} does not match its published checksum, and was thrown away.")
    return partial.replace(target)


def download_listed(folder_url: str, name: str, folder: Path) -> Path:
    """Fetches a file whose checksum is published beside it in SHA512-SUMS.txt."""
    if (folder / name).exists():
        return folder / name
    with _fetching(name), urlopen(f"{folder_url}/SHA512-SUMS.txt", timeout=TIMEOUT_SECONDS) as sums:
        lines: list[str] = sums.read().decode(errors="replace").splitlines()
    for words in map(str.split, lines):
        if words[1:] == [name]:
            return download(f"{folder_url}/{name}", folder, words[0])
    raise ToolError(f"no checksum is published for {name}.")


@contextmanager
def _fetching(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, HTTPException) as error:
        raise ToolError(f"{name} was not downloaded ({error}). {_advice(error)}") from error


def _advice(error: Exception) -> str:
    cause = error.reason if isinstance(error, URLError) else error
    if not isinstance(cause, ssl.SSLCertVerificationError):
        return "Run again to resume."
    if sys.platform == "darwin":  # python.org's installer leaves this step to the user
        folder = f"/Applications/Python {sys.version_info.major}.{sys.version_info.minor}"
        script = f"{folder}/Install Certificates.command"
        return f'This Python may have no root certificates: run "{script}".'
    return "Check this machine's root certificates and its clock."


def _resume(url: str, partial: Path) -> None:
    have = partial.stat().st_size if partial.exists() else 0
    try:
        reply = urlopen(Request(url, headers={"Range": f"bytes={have}-"}), timeout=TIMEOUT_SECONDS)
    except HTTPError as error:
        if error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return  # all of it is here already
        raise
    resumed = reply.status == HTTPStatus.PARTIAL_CONTENT
    with reply, partial.open("ab" if resumed else "wb") as file:
        total = file.tell() + int(reply.headers.get("Content-Length", 0))
        tenths_shown = 0
        while chunk := reply.read(CHUNK_BYTES):
            file.write(chunk)
            if total and (tenths := file.tell() * 10 // total) > tenths_shown:
                tenths_shown = tenths
                say(f"  {tenths * 10}% of {total / 1e6:.0f} MB")
        if file.tell() < total:
            raise ConnectionError("the connection closed early")
