"""Serves the web build, from its precompressed copies where the browser takes them."""

import mimetypes
import os
import re
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Scope

# The page works the address out, since only it knows the name and path in front of any proxy.
ANNOUNCEMENT = b'<script>window.QUINTET_SERVER = new URL(".", location.href).href;</script>'
HEAD = re.compile(rb"<head(\s[^>]*)?>|(?=<script)|\Z", re.IGNORECASE)
ENCODINGS = {"br": ".br", "gzip": ".gz"}
TYPES = {".wasm": "application/wasm", ".js": "text/javascript"}
HEADERS = {
    "Cache-Control": "no-cache",  # the names don't change with a release, so ask each time
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}
COPY_LAG_SECONDS = 2  # copying a folder may give the compressed file a slightly earlier time
NO_BUILD = (
    "there is no web build here: make one with `python3 run.py export web`. The API is at /docs"
)


class WebBuild(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, check_dir=False)

    async def check_config(self) -> None:
        """The build may be exported later."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["path"].startswith("/v1/"):
            raise HTTPException(404, "there is no such route; /docs lists them")
        try:
            return await super().get_response("index.html" if path == "." else path, scope)
        except HTTPException as error:
            if path == "." and error.status_code == 404:
                raise HTTPException(404, NO_BUILD) from None
            raise

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        path, asked = Path(full_path), Headers(scope=scope)
        if path.name == "index.html":
            page = HEAD.sub(lambda head: head[0] + ANNOUNCEMENT, path.read_bytes(), count=1)
            return HTMLResponse(page, headers=HEADERS)
        kind = TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
        copy, coding = smallest_copy(path, asked.get("accept-encoding", ""))
        response = FileResponse(copy, 200, HEADERS | coding, kind, stat_result=copy.stat())
        if self.is_not_modified(response.headers, asked):
            return NotModifiedResponse(response.headers)
        return response


def smallest_copy(path: Path, accept_encoding: str) -> tuple[Path, dict[str, str]]:
    offers = (
        offer.partition(";q=") for offer in accept_encoding.lower().replace(" ", "").split(",")
    )
    accepted = {name for name, _, weight in offers if not weight or weight.strip("0.")}
    made = path.stat().st_mtime - COPY_LAG_SECONDS
    for name, suffix in ENCODINGS.items():
        copy = path.with_name(path.name + suffix)
        if name in accepted and copy.is_file() and copy.stat().st_mtime >= made:
            return copy, {"Content-Encoding": name}
    return path, {}
