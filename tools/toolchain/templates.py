"""Godot's export templates: the engine without the editor. One must match the editor's version."""

import lzma
import os
import re
import shutil
import zipfile
from dataclasses import dataclass, replace
from pathlib import Path

from tools.paths import TOOLCHAIN
from tools.shell import ToolError
from tools.steps import step
from tools.toolchain import godot, pins
from tools.toolchain.hosts import host
from tools.toolchain.prebuilt import prebuilt
from tools.toolchain.slim_template import PLATFORM_OPTIONS, build_slim_template

FOLDER = TOOLCHAIN / "templates"
FILE_NAMES = {
    "linux": "linux_release.x86_64",
    "windows": "windows_release_x86_64.exe",
    "web": "web_dlink_nothreads_release.zip",
    "android": "android_source.zip",
    "ios": "ios.zip",
    "macos": "macos.zip",
}
LEAN_WEB = "web_lean_release.zip"
USE_OFFICIAL = "For a release, export with --official-templates."
CAVEATS = {
    "linux": "This build uses Debian's debug template, and is large because it carries that"
    " template's libraries. For a smaller one, export with --official-templates.",
    "windows": "This build uses a slim template with no TLS, gamepads or screen reader."
    f" {USE_OFFICIAL}",
}


@dataclass(frozen=True)
class Template:
    file: Path
    caveat: str = ""  # why a build with it is not fit for release
    system: Path | None = None  # the root of the Debian whose libraries it needs


def template(platform: str, editor: Path, *, official: bool, lean: bool = False) -> Template:
    """One at hand. Failing that, Debian builds its own and other systems download Godot's.

    `lean` asks for the web template that has only the classes that Quintet uses.
    """
    version, lean = godot.version_of(editor), lean and platform == "web"
    if not official and (found := template_at_hand(platform, editor, lean=lean)):
        return _without_false_errors(found, editor)
    if not official and platform in PLATFORM_OPTIONS and _debian_template(editor).exists():
        built = _slim_folder(version) / (LEAN_WEB if lean else FILE_NAMES[platform])
        step(
            "template-web-lean" if lean else f"template-{platform}",
            f"Building Godot's {platform} template (up to 25 minutes on two cores, once)",
            lambda: _place(build_slim_template(platform, lean=lean), built),
            key=version,
            makes=[built],
        )
        return Template(built, CAVEATS.get(platform, ""))
    return Template(_official_at_hand(platform, version) or download_official(platform, version))


def template_at_hand(platform: str, editor: Path, *, lean: bool = False) -> Template | None:
    """One that needs no download and no build."""
    version, lean = godot.version_of(editor), lean and platform == "web"
    if lean and (smallest := _slim_at_hand(LEAN_WEB, version)).exists():
        return Template(smallest)
    if official := _official_at_hand(platform, version):
        return Template(official)
    name = LEAN_WEB if lean else FILE_NAMES[platform]
    own = _debian_template(editor) if platform == "linux" else _slim_at_hand(name, version)
    if not own.exists():
        return None
    system = own.parents[2] if platform == "linux" else None  # it is in usr/bin
    return Template(own, CAVEATS.get(platform, ""), system)


def _without_false_errors(found: Template, editor: Path) -> Template:
    """Debian's release template logs a failed disconnect whenever a container loses a child."""
    debug = found.file.with_name("godot-template-debug")
    is_debian = found.file == _debian_template(editor)
    return replace(found, file=debug) if is_debian and debug.exists() else found


def emscripten_version(web_template: Path) -> str:
    with zipfile.ZipFile(web_template) as archive:
        script = archive.read("godot.js").decode()
    found = re.search(r"emscripten_get_version\(\)\s*\{[^}]*?[\"'](\d+\.\d+\.\d+)", script)
    if not found:
        raise ToolError(f"{web_template} does not name the Emscripten that built it.")
    return found[1]


def download_official(platform: str, version: str) -> Path:
    name = FILE_NAMES[platform]
    target = FOLDER / f"official-{version}" / name

    def fetch() -> None:
        with zipfile.ZipFile(godot.download_official(version, "export_templates.tpz")) as archive:
            _place(Path(archive.extract(f"templates/{name}", FOLDER / "unpacked")), target)

    message = "Fetching Godot's templates (over 1 GB: some minutes, once)"
    step("templates-official", message, fetch, key=f"{version} {name}", makes=[target])
    return target


def _official_at_hand(platform: str, version: str) -> Path | None:
    installed_by_editor = host().godot_data() / "export_templates" / f"{version}.stable"
    files = [
        folder / FILE_NAMES[platform]
        for folder in (FOLDER / f"official-{version}", installed_by_editor)
    ]
    return next(filter(Path.exists, files), None)


def _debian_template(editor: Path) -> Path:
    return editor.resolve().with_name("godot-template-release")


def _slim_folder(version: str) -> Path:
    return FOLDER / f"slim-{version}"


def _slim_at_hand(name: str, version: str) -> Path:
    target = _slim_folder(version) / name
    cached = prebuilt(name) or prebuilt(f"{name}.xz")
    if cached and version == pins.version("godot") and not target.exists():
        _place(cached, target)
    return target


def _place(source: Path, target: Path) -> None:
    """Copies, unpacking an .xz. The target appears whole or not at all."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f"{target.name}.{os.getpid()}.part")
    opened = lzma.open(source) if source.suffix == ".xz" else source.open("rb")  # noqa: SIM115
    with opened as reader, partial.open("wb") as writer:
        shutil.copyfileobj(reader, writer)
    partial.replace(target)
