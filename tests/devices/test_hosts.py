"""Set-up on a Mac and on Windows, with archives laid out as Godot's are."""

import os
import platform
import zipfile

import pytest

from tools.toolchain import godot, hosts, templates

MAC_EDITOR = "Godot.app/Contents/MacOS/Godot"
WINDOWS_FILES = {
    "Godot_v4.6.3-stable_win64_console.exe": "godot_console.exe",
    "Godot_v4.6.3-stable_win64.exe": "godot.exe",
}


@pytest.mark.parametrize(
    ("system", "download", "files"),
    [
        ("Darwin", "macos.universal.zip", {MAC_EDITOR: MAC_EDITOR}),
        ("Windows", "win64.exe.zip", WINDOWS_FILES),
    ],
)
def test_the_official_editor_is_unpacked(system, download, files, tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / download, "w") as archive:
        for name in files:
            archive.writestr(name, name)
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(godot, "download_official", lambda _, ending: tmp_path / ending)
    godot.unpack_official(tmp_path / "godot")
    assert [(tmp_path / "godot" / name).read_text() for name in files.values()] == list(files)
    assert os.access(tmp_path / "godot" / hosts.host().editor, os.X_OK)


@pytest.mark.parametrize(
    ("system", "data"),
    [("Darwin", "Library/Application Support/Godot"), ("Windows", "Roaming/Godot")],
)
def test_templates_that_the_editor_installed_are_used(system, data, tmp_path, monkeypatch):
    installed = tmp_path / data / "export_templates" / "4.6.3.stable" / "macos.zip"
    installed.parent.mkdir(parents=True)
    installed.touch()
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(godot, "version_of", lambda _: "4.6.3")
    monkeypatch.setattr(templates, "FOLDER", tmp_path / "none")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("APPDATA", str(tmp_path / "Roaming"))
    assert templates.template("macos", tmp_path / "godot", official=False).file == installed
