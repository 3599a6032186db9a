"""Serves the web build, from its precompressed copies where the browser takes them."""

import asyncio
import mimetypes
import re
import stat
import threading
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Scope

from .copies import CODINGS, Copies

# The page works the address out, since only it knows the name and path in front of any proxy.
ANNOUNCEMENT = b'<script>window.QUINTET_SERVER = new URL(".", location.href).href;</script>'
HEAD = re.compile(rb"<head(\s[^>]*)?>|(?=<script)|\Z", re.IGNORECASE)
TYPES = {".wasm": "application/wasm", ".js": "text/javascript"}
HEADERS = {
    "Cache-Control": "no-cache",  # the names don't change with a release, so ask each time
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}
NO_BUILD = (
    "there is no web build here: make one with `python3 run.py export web`. The API is at /docs"
)


class WebBuild(StaticFiles):
    def __init__(self, folder: Path, cache: Path) -> None:
        super().__init__(directory=folder, check_dir=False)
        self._folder, self._copies = folder, Copies(cache)

    def compress_ahead(self) -> None:
        threading.Thread(target=self._copies.make_all, args=[self._folder], daemon=True).start()

    async def check_config(self) -> None:
        """The build may be exported later."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["path"].startswith("/v1/"):
            raise HTTPException(404, "there is no such route; /docs lists them")
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405)
        # asyncio's threads, not the routes': a download may have to wait for its copy.
        return await asyncio.to_thread(self._respond, path, Headers(scope=scope))

    def _respond(self, path: str, asked: Headers) -> Response:
        file = self._find("index.html" if path == "." else path)
        if file is None:
            raise HTTPException(404, NO_BUILD if path == "." else None)
        if file.name == "index.html":
            page = HEAD.sub(lambda head: head[0] + ANNOUNCEMENT, file.read_bytes(), count=1)
            return HTMLResponse(page, headers=HEADERS)
        kind = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
        copy, coding = self._smallest_copy(file, asked.get("accept-encoding", ""))
        response = FileResponse(copy, 200, HEADERS | coding, kind, stat_result=copy.stat())
        if self.is_not_modified(response.headers, asked):
            return NotModifiedResponse(response.headers)
        return response

    def _find(self, path: str) -> Path | None:
        if any(part[0] == "." and part != ".well-known" for part in Path(path).parts):
            return None  # such as .git, .env, or another server's data
        try:
            found, status = self.lookup_path(path)  # it never leaves the folder
        except (OSError, ValueError):
            return None
        return Path(found) if status and stat.S_ISREG(status.st_mode) else None

    def _smallest_copy(self, file: Path, accept_encoding: str) -> tuple[Path, dict[str, str]]:
        offers = accept_encoding.lower().replace(" ", "").split(",")
        weighed = (offer.partition(";q=") for offer in offers)
        accepted = {name for name, _, weight in weighed if not weight or weight.strip("0.")}
        for coding in CODINGS:
            if coding.name in accepted and (copy := self._copies.of(file, coding)):
                return copy, {"Content-Encoding": coding.name}
        return file, {}
