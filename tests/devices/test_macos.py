"""Godot's own macOS exporter, with stand-ins for Xcode's tools."""

import plistlib

import pytest

from tests.devices.packs import APPLE_LANGUAGES, check_game
from tools.export.macos import Macos
from tools.export.pack import files_in_pack
from tools.shell import ToolError

PLATFORM, ENVIRONMENT = "macos", {}
LIBRARY = "libgodot_python.macos.universal.dylib"
ACCEPTED, REFUSED = (["  status: Accepted", 0], ["  status: Invalid", 0])


def test_cpython_and_the_extension_are_universal(exported):
    [call] = exported.calls("configure")
    assert {"--enable-universalsdk", "--with-universal-archs=universal2"} <= set(call["words"])
    assert {"ac_cv_func_dup3=no", "ac_cv_func_pipe2=no"} <= set(call["words"])
    [library] = (exported.release / "Quintet.app/Contents/Frameworks").iterdir()
    assert library.name == LIBRARY
    oldest = call["env"]["MACOSX_DEPLOYMENT_TARGET"]
    assert f"-arch arm64 -arch x86_64 -mmacosx-version-min={oldest}" in library.read_text()
    assert "python-macos-universal/lib/libpython3.13.a" in library.read_text()


def test_the_bundle_holds_the_game(exported, tmp_path):
    contents = exported.release / "Quintet.app" / "Contents"
    description = plistlib.loads((contents / "Info.plist").read_bytes())
    assert description["CFBundleIdentifier"] == "games.quintet.app"
    assert description["CFBundleLocalizations"] == APPLE_LANGUAGES
    assert (contents / "Resources" / "icon.icns").read_bytes().startswith(b"icns")
    check_game(files_in_pack(contents / "Resources" / "Quintet.pck"), tmp_path)


def test_without_an_identity_it_is_signed_ad_hoc_from_the_inside_out(exported):
    library, app, check = (call["words"] for call in exported.calls("codesign"))
    assert library[:-1] == app[:-1] == ["codesign", "--force", "--sign", "-"]
    assert (library[-1].endswith(LIBRARY), app[-1].endswith("Quintet.app")) == (True, True)
    assert check[1] == "--verify"
    assert (exported.dist / "quintet-macos.zip").exists()


@pytest.fixture
def finish(machine, monkeypatch):
    monkeypatch.setenv("APPLE_SIGNING_IDENTITY", "Developer ID Application: Us")
    monkeypatch.setenv("APPLE_NOTARY_PROFILE", "ours")

    def with_answer(answer):
        machine.answer({"xcrun notarytool": answer})
        Macos(None, None).finish(machine.folder)
        return [line.replace(f"{machine.folder}/", "") for line in machine.commands()]

    return with_answer


def test_with_an_identity_it_is_hardened_notarised_and_stapled(finish):
    assert finish(ACCEPTED) == [
        "codesign --force --sign Developer ID Application: Us --timestamp --options runtime"
        " Quintet.app",
        "codesign --verify --deep --strict Quintet.app",
        "ditto -c -k --keepParent Quintet.app Quintet.zip",
        "xcrun notarytool submit Quintet.zip --keychain-profile ours --wait",
        "xcrun stapler staple Quintet.app",
    ]


def test_a_refusal_by_apple_fails_the_export(finish):
    with pytest.raises(ToolError, match="status: Invalid"):
        finish(REFUSED)
