"""The C, the workflow and the artwork, checked with real tools."""

import subprocess
import sys

import pytest

from tests.devices.machine import install
from tools.build import scons
from tools.export import phone_artwork
from tools.export.command import TARGETS
from tools.paths import CACHE, ROOT
from tools.toolchain import android_sdk
from tools.toolchain.linters import actionlint

WORKFLOW = ROOT / ".github" / "workflows" / "build.yml"
MACHINE_CODE = {
    "aarch64-linux-musl": (18, b"\xb7\0"),
    "aarch64-macos": (0, b"\xcf\xfa\xed\xfe\x0c\0\0\1"),
    "x86_64-macos": (0, b"\xcf\xfa\xed\xfe\x07\0\0\1"),
}


@pytest.mark.parametrize("target", MACHINE_CODE)
def test_the_extension_compiles_cleanly_with_clang(godot, target, tmp_path):
    """With this machine's Python headers, since all of these are 64-bit Unix systems too."""
    zig = f'exec "{sys.executable}" -m ziglang cc -target {target} "$@" -Qunused-arguments -O0'
    install(tmp_path / "zig", f"#!/bin/sh\n{zig}\n")
    cache = {f"ZIG_{kind}_CACHE_DIR": str(CACHE / "zig") for kind in ("LOCAL", "GLOBAL")}
    scons("objects", f"godot={godot}", f"cc={tmp_path / 'zig'}", f"output={tmp_path}", env=cache)
    objects = list(tmp_path.rglob("*.o"))
    assert len(objects) == len(list(ROOT.glob("addons/python/src/*.c"))) + 1
    at, expected = MACHINE_CODE[target]
    assert all(file.read_bytes()[at:].startswith(expected) for file in objects)


def test_the_workflow_passes_actionlint():
    done = subprocess.run([actionlint(), WORKFLOW], cwd=ROOT, capture_output=True, text=True)
    assert (done.stdout + done.stderr, done.returncode) == ("", 0)


def test_the_workflow_exports_every_platform_and_installs_what_android_asks_for():
    text = WORKFLOW.read_text()
    for platform in TARGETS:
        assert f"platform: {platform}," in text or f"export {platform} --official" in text
    for package in android_sdk.PACKAGES:
        assert f'"{package}"' in text


def test_the_artwork_is_that_of_the_icon():
    committed = {file.name: file.read_text() for file in phone_artwork.ARTWORK.iterdir()}
    assert committed == phone_artwork.drawings(), "run python3 -m tools.export.phone_artwork"
