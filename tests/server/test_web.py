import gzip
import os

import brotli
import pytest

from py_scripts.core.text import InputError
from server.main import check_not_served

PROGRAM = b"\0asm" * 1000


@pytest.fixture
def site(proxied):
    web = proxied.folder / "web"
    web.mkdir(exist_ok=True)
    (web / "index.html").write_text('<!doctype html><head lang="en"><script src="index.js">')
    (web / "index.wasm").write_bytes(PROGRAM)
    (web / "index.wasm.br").write_bytes(brotli.compress(PROGRAM))
    (web / "index.wasm.gz").write_bytes(gzip.compress(PROGRAM))
    return proxied.http


def test_without_a_build_the_page_says_how_to_make_one(server):
    assert "run.py export web" in server.http.get("/").json()["error"]
    assert server.http.get("/docs").is_success


@pytest.mark.parametrize(
    ("accepted", "coding"),
    [("gzip, br", "br"), ("gzip", "gzip"), ("br;q=0, gzip;q=0.5", "gzip"), ("identity", None)],
)
def test_the_browser_gets_the_smallest_copy_that_it_reads(site, accepted, coding):
    reply = site.get("/index.wasm", headers={"Accept-Encoding": accepted})
    assert (reply.headers.get("Content-Encoding"), reply.content) == (coding, PROGRAM)
    assert reply.headers["Content-Type"] == "application/wasm"
    again = {"Accept-Encoding": accepted, "If-None-Match": reply.headers["ETag"]}
    assert site.get("/index.wasm", headers=again).status_code == 304


def test_a_missing_or_outdated_copy_is_made_anew(site, proxied):
    os.utime(proxied.folder / "web" / "index.wasm.br", (0, 0))
    for coding in ("br", "gzip"):
        for program in (PROGRAM * 2, PROGRAM * 3):
            (proxied.folder / "web" / "index.wasm.gz").unlink(missing_ok=True)
            (proxied.folder / "web" / "index.wasm").write_bytes(program)
            reply = site.get("/index.wasm", headers={"Accept-Encoding": coding})
            assert (reply.headers["Content-Encoding"], reply.content) == (coding, program)
    assert len(list((proxied.folder / "data" / "compressed").iterdir())) == 2


def test_the_page_learns_its_server_before_its_own_scripts_run(site):
    for path in ("/", "/index.html", "/?self-test=dots"):
        assert '<head lang="en"><script>window.QUINTET_SERVER = ' in site.get(path).text


def test_nothing_outside_the_build_is_served(site):
    for path in (
        "/%2e%2e/data/quintet.sqlite",
        "/..%2fdata%2fquintet.sqlite",
        "/%00",
        "/" + "a" * 999,
    ):
        assert site.get(path).status_code == 404


def test_other_origins_may_call_and_can_read_refusals(site):
    origin = {"Origin": "https://games.example"}
    asking = {
        "Access-Control-Request-Method": "PUT",
        "Access-Control-Request-Headers": "authorization",
    }
    allowed = site.options("/v1/rounds/0", headers=origin | asking).headers
    assert "authorization" in allowed["Access-Control-Allow-Headers"]
    assert "PUT" in allowed["Access-Control-Allow-Methods"]
    refused = site.post("/v1/players", content=b"{", headers=origin)
    assert (refused.status_code, refused.headers["Access-Control-Allow-Origin"]) == (400, "*")


def test_hidden_files_are_not_served(site, proxied):
    for name in (".env", ".quintet-server/quintet.sqlite", ".well-known/security.txt"):
        (proxied.folder / "web" / name).parent.mkdir(exist_ok=True)
        (proxied.folder / "web" / name).write_text("text")
        reply = site.head(f"/{name}", headers={"Accept-Encoding": "identity"})
        assert reply.is_success == name.startswith(".well-known")


def test_a_web_folder_that_holds_the_database_is_refused_under_any_name(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "link").symlink_to(tmp_path / "site")
    for data, web in [("site", "site"), ("link/a/b", "site"), ("site", "link"), ("new/a", "new")]:
        with pytest.raises(InputError, match="download the database"):
            check_not_served(tmp_path / data / "quintet.sqlite", tmp_path / web)
    check_not_served(tmp_path / "quintet.sqlite", tmp_path / "site")
