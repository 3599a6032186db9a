"""`run.py export addon`: addons/python as a zip for any project, with each platform's CPython."""

import json
import re
import shutil
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

from tools.build import STUBS, build
from tools.export.target import Target
from tools.paths import ADDON, DIST, ROOT, WORK
from tools.shell import ToolError, run, say
from tools.steps import empty_folder, locked
from tools.toolchain.python import python
from tools.toolchain.templates import Template, emscripten_version, template, template_at_hand

NAME = "godot-python.zip"
TEXTS = ("README.md", "TUTORIAL.md", "LICENSE", "python.gdextension.uid")
LIBRARIES = {
    "linux": ("*.linux.*", "libpython*.so*"),
    "windows": ("*.dll",),
    "web": ("*.wasm",),
    "android": ("*.android.*",),
    "ios": ("*.xcframework",),
    "macos": ("*.dylib",),
}


def export_addon(
    kinds: Iterable[type[Target]], dist: Path = DIST, *, official: bool = False
) -> Path:
    """Leaves out, with a note, each platform whose tools this machine lacks."""
    editor = build()
    with locked("export-addon", WORK):
        project = empty_folder(WORK / "stage" / "addon")
        addon = project / ADDON.relative_to(ROOT)
        (addon / "bin").mkdir(parents=True)
        for kind in kinds:
            try:
                kind.check_tools()
            except ToolError as error:
                say(f"Leaving out {kind.platform}: {str(error).splitlines()[0]}")
                continue
            say(f"Building the extension for {kind.platform}...")
            _add_platform(addon, _target(kind, editor, official=official))
        if sys.platform == "darwin":
            _add_mac_editor(addon)
        _add_common_files(project, addon)
        archive = _zip(project, dist)
        shutil.rmtree(project)
    say(f"Exported {archive}")
    return archive


def _target(kind: type[Target], editor: Path, *, official: bool) -> Target:
    """Only the web's library depends on a template, whose Emscripten it must share."""
    if kind.platform != "web":
        return kind(editor, Template(Path()))
    found = template("web", editor, official=official, lean=not template_at_hand("web", editor))
    say(f"  for templates built with Emscripten {emscripten_version(found.file)}")
    return kind(editor, found)


def _add_platform(addon: Path, target: Target) -> None:
    with locked(f"export-{target.platform}", WORK):
        target.build_extension()
    for pattern in LIBRARIES[target.platform]:
        for library in target.libraries().glob(pattern):
            copy = shutil.copytree if library.is_dir() else shutil.copy
            copy(library, addon / "bin" / library.name)
    arch = getattr(target, "architectures", [target.arch])[0]
    runtime = _add_runtime(addon, f"{target.platform}.{arch}", target.standard_library())
    shutil.copy(target.python_licence(), runtime / "licences" / "CPython.txt")
    if target.platform == "linux":
        libraries = [*addon.glob("bin/*.linux.*"), *addon.glob("bin/libpython*.so*")]
        run(["strip", "--strip-unneeded", *libraries, *runtime.rglob("*.so")])


def _add_mac_editor(addon: Path) -> None:
    """A Mac's editor loads a library of its own, which shares the toolchain's CPython."""
    stdlib = python().parents[1] / "lib" / "python3.13"
    for library in ADDON.glob("bin/*.dylib"):
        shutil.copy(library, addon / "bin")
        if name := re.fullmatch(r"libgodot_python\.(.*)\.dylib", library.name):
            runtime = _add_runtime(addon, name[1], stdlib)
            shutil.copytree(stdlib / "lib-dynload", runtime / "lib/python3.13/lib-dynload")
            shutil.copy(stdlib / "LICENSE.txt", runtime / "licences" / "CPython.txt")


def _add_runtime(addon: Path, name: str, stdlib: Path) -> Path:
    """The standard library, its native modules, what those link to, and the licences of all."""
    runtime = addon / "runtime" / name
    run([python(), ADDON / "tools" / "runtime.py", name, stdlib, runtime])
    licences = empty_folder(runtime / "licences")
    shutil.copy(ADDON / "LICENSE", licences / "godot-python.txt")
    shipped = {it.name for it in [*runtime.rglob("*"), *addon.glob("bin/*")] if it.suffix != ".py"}
    for record in stdlib.parents[0 if name.startswith("windows") else 1].glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        libraries = {Path(it).name for it in package["files"] if re.search(r"\.(so\.|dll$)", it)}
        if libraries & shipped and "python" not in package["name"]:
            texts = sorted(Path(package["extracted_package_dir"]).glob("info/licenses/*"))
            heading = f"{package['name']} {package['version']}: {package['license']}\n\n".encode()
            whole = heading + b"\n".join(it.read_bytes() for it in texts if it.is_file())
            (licences / f"{package['name']}.txt").write_bytes(whole)
    return runtime


def _add_common_files(project: Path, addon: Path) -> None:
    for name in TEXTS:
        shutil.copy(ADDON / name, addon)
    shutil.copytree(STUBS, addon / "stubs")
    for folder in ("runtime", "stubs"):
        (addon / folder / ".gdignore").touch()
    # So that an export for a platform that was left out says that there is no library.
    lines = (ADDON / "python.gdextension").read_text(encoding="utf-8").splitlines(keepends=True)
    files = {line: re.search(r'"(bin/.*?)"', line) for line in lines}
    kept = [line for line in lines if not (file := files[line]) or (addon / file[1]).exists()]
    (addon / "python.gdextension").write_text("".join(kept), encoding="utf-8")
    # Without this list, Godot 4.6 crashes as it ends a first `--headless --import`.
    (project / ".godot").mkdir()
    (project / ".godot/extension_list.cfg").write_text("res://addons/python/python.gdextension\n")


def _zip(project: Path, dist: Path) -> Path:
    """A failure leaves the last good zip as it was."""
    dist.mkdir(parents=True, exist_ok=True)
    (dist / ".gdignore").touch()
    partial = dist / f"{NAME}.part"
    with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(filter(Path.is_file, project.rglob("*"))):
            archive.write(file, file.relative_to(project))
    return partial.replace(dist / NAME)
