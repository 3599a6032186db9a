"""Godot's own downloads, from a stand-in for its release server on this machine."""

import hashlib
import io
import os
import ssl
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.error import URLError

import pytest

from tools import steps
from tools.shell import ToolError
from tools.toolchain import debian, download, godot, hosts, slim_template, templates

EDITOR = "Godot_v4.6.3-stable_linux.x86_64.zip"
TEMPLATES = "Godot_v4.6.3-stable_export_templates.tpz"
WEB_SCRIPT = (
    "function _godot_js_emscripten_get_version(){const p=GodotRuntime.allocString('4.0.20');"
)


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def fake_editor(version):
    return f"#!/bin/sh\necho {version}.stable.official.0123abc\n"


class Releases(BaseHTTPRequestHandler):
    def do_GET(self):
        server, name = self.server, self.path.removeprefix("/4.6.3-stable/")
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        server.asked.append((name, start))
        body = server.files[name][start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: server.cuts.pop(name, None)])

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def releases(tmp_path, monkeypatch):
    server = HTTPServer(("127.0.0.1", 0), Releases)
    web = zipped({"godot.js": WEB_SCRIPT})
    server.asked, server.cuts = [], {}
    server.files = {
        EDITOR: zipped({EDITOR.removesuffix(".zip"): fake_editor("4.6.3")}),
        TEMPLATES: zipped({f"templates/{name}": web for name in templates.FILE_NAMES.values()}),
    }
    sums = [f"{hashlib.sha512(data).hexdigest()}  {name}" for name, data in server.files.items()]
    server.files["SHA512-SUMS.txt"] = "\n".join(sums).encode()
    monkeypatch.setattr(godot, "RELEASES", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr(hosts.platform, "machine", lambda: "x86_64")
    monkeypatch.setattr(godot, "CACHE", tmp_path / "cache")
    monkeypatch.setattr(godot, "FOLDER", tmp_path / "godot")
    monkeypatch.setattr(godot, "OWN_COPY", tmp_path / "godot/usr/bin/godot")
    monkeypatch.setattr(templates, "FOLDER", tmp_path / "templates")
    monkeypatch.setattr(steps, "STATE", tmp_path / "steps")
    monkeypatch.setattr(debian, "is_host", lambda: False)
    monkeypatch.delenv("GODOT", raising=False)
    for variable in ("PATH", "XDG_DATA_HOME", "QUINTET_PREBUILT"):
        monkeypatch.setenv(variable, str(tmp_path / "bin"))
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def install(folder, name, version):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(fake_editor(version))
    (folder / name).chmod(0o755)
    return folder / name


def test_the_editor_is_fetched_once(releases):
    assert godot.version_of(godot.editor()) == "4.6.3"
    assert os.access(godot.editor(), os.X_OK)
    assert releases.asked == [("SHA512-SUMS.txt", 0), (EDITOR, 0)]


def test_a_broken_download_resumes(releases):
    releases.cuts[EDITOR] = 100
    with pytest.raises(ToolError, match="Run again to resume"):
        godot.editor()
    assert godot.version_of(godot.editor()) == "4.6.3"
    assert releases.asked[-1] == (EDITOR, 100)


@pytest.mark.parametrize(
    ("system", "advice"), [("darwin", "Install Certificates.command"), ("linux", "its clock")]
)
def test_a_certificate_that_cannot_be_checked_gets_its_own_advice(
    monkeypatch, tmp_path, system, advice
):
    def refuse(*_, **__):
        raise URLError(ssl.SSLCertVerificationError(1, "unable to get local issuer certificate"))

    monkeypatch.setattr(download, "urlopen", refuse)
    monkeypatch.setattr(download.sys, "platform", system)
    with pytest.raises(ToolError, match=advice) as refused:
        download.download_listed(godot.RELEASES, EDITOR, tmp_path)
    assert "resume" not in str(refused.value)


def test_a_download_with_the_wrong_checksum_is_not_used_or_kept(releases, tmp_path):
    releases.files[EDITOR] += b"!"
    with pytest.raises(ToolError, match="checksum"):
        godot.editor()
    assert not list(tmp_path.rglob("Godot_v*"))


def test_the_variable_comes_before_path_and_other_versions_are_passed_over(
    releases, tmp_path, monkeypatch
):
    install(tmp_path / "bin", "godot", "3.5.2")
    on_path = install(tmp_path / "bin", "godot4", "4.6")
    assert godot.editor() == on_path
    monkeypatch.setenv("GODOT", str(install(tmp_path, "mine", "4.6.1")))
    assert godot.editor() == tmp_path / "mine"
    monkeypatch.setenv("GODOT", str(install(tmp_path, "old", "4.5.1")))
    with pytest.raises(ToolError, match=r"old, which is not a Godot 4\.6"):
        godot.editor()
    assert releases.asked == []


def test_with_no_template_at_hand_the_official_ones_are_fetched_once(releases, capsys):
    editor = godot.editor()
    assert templates.template_at_hand("web", editor) is None
    found = [templates.template(name, editor, official=False) for name in ("web", "linux", "web")]
    assert [template.caveat for template in found] == ["", "", ""]
    assert templates.emscripten_version(found[0].file) == "4.0.20"
    assert releases.asked.count((TEMPLATES, 0)) == 1
    assert "over 1 GB" in capsys.readouterr().err


def test_debians_template_comes_with_a_warning_unless_official_ones_are_asked_for(tmp_path):
    editor = install(tmp_path / "debian", "godot", "4.6.3")
    editor.with_name("godot-template-release").touch()
    assert "debug template" in templates.template("linux", editor, official=False).caveat
    assert templates.template("linux", editor, official=True).caveat == ""


def test_with_no_cache_debian_builds_the_lean_web_template_once(tmp_path, monkeypatch):
    editor, builds = install(tmp_path / "debian", "godot", "4.6.3"), []
    editor.with_name("godot-template-release").touch()

    def build(platform, *, lean):
        builds.append(slim_template.build_options(platform, lean=lean))
        return editor

    monkeypatch.setattr(templates, "build_slim_template", build)
    lean, again, slim = (
        templates.template("web", editor, official=False, lean=it) for it in (True, True, False)
    )
    assert lean == again != slim
    assert [f"build_profile={slim_template.LEAN_PROFILE}" in it for it in builds] == [True, False]
    assert ["module_gdscript_enabled=yes" in it for it in builds] == [False, True]
