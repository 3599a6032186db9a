"""The editor's export plugin: it packs Python's modules and puts native ones beside the program."""

from __future__ import annotations

import sys
from fnmatch import fnmatch
from pathlib import Path

from _godot_importer import BUNDLE, PACKAGES, real_path

from godot import _scripts
from godot._classes import engine_class, instantiate, lookup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from _godot_bundle import Bundle

_ADDON, _WORK = "res://addons/python", "res://.godot/python-export"
_PLATFORMS = ("web", "android", "ios", "macos", "windows", "linux")
_START_UP_MODULES = {"android": ["_android_support"], "ios": ["_apple_support"]}
_WHOLE_LIBRARY, _MODULES = "python/whole_standard_library", "python/modules"
_INFO, _WARNING, _ERROR = 1, 2, 3
_BOOL, _STRING = 1, 4


def install() -> None:
    """Only an EditorPlugin can add an export plugin, but it need not be an enabled one."""
    owner, plugin = instantiate("EditorPlugin"), _scripts.construct(Exporter, "EditorExportPlugin")
    owner.call("add_export_plugin", plugin)

    def remove() -> None:
        owner.call("remove_export_plugin", plugin)
        owner.free()

    lookup("Engine").get_main_loop().root.tree_exiting.connect(remove)


class Exporter(engine_class("RefCounted")):  # type: ignore[misc]
    def _get_name(self) -> str:
        return "Python"

    def _supports_platform(self, platform: Any) -> bool:
        return True

    def _get_export_options(self, platform: Any) -> list[dict[str, object]]:
        return [
            {"option": {"name": _WHOLE_LIBRARY, "type": _BOOL}, "default_value": True},
            {"option": {"name": _MODULES, "type": _STRING}, "default_value": ""},
        ]

    def _get_export_options_overrides(self, platform: Any) -> dict[str, object]:
        on_the_web = {"variant/extensions_support": True, "variant/thread_support": False}
        return {**on_the_web} if platform.call("get_os_name") == "Web" else {}

    def _export_begin(self, features: list[str], is_debug: bool, path: str, flags: int) -> None:
        included = self.call("get_export_preset").call("get_include_filter")
        if _matches(BUNDLE, included) and Path(real_path(BUNDLE)).exists():
            self._say(_INFO, f"Using {BUNDLE} as it is, since the include filter names it.")
            return
        self._export_end()
        platform = next((it for it in _PLATFORMS if it in features), "linux")
        arch = next((it for it in ("wasm32", "universal", "arm64") if it in features), "x86_64")
        bundle = self._plan(platform, f"{platform}.{arch}")
        work = Path(real_path(_WORK))
        bundle.write(work / "python.zip")
        self.call("add_file", BUNDLE, (work / "python.zip").read_bytes(), False)
        self._add_beside(bundle, platform, work / "python")
        for kind, notes in {_ERROR: bundle.errors, _WARNING: bundle.warnings}.items():
            for note in notes:
                self._say(kind, note)

    def _export_end(self) -> None:
        import shutil

        shutil.rmtree(real_path(_WORK), ignore_errors=True)

    def _say(self, kind: int, message: str) -> None:
        self.call("get_export_platform").call("add_message", kind, "Python", message)

    def _plan(self, platform: str, name: str) -> Bundle:
        from _godot_bundle import Bundle
        from godot_imports import Python

        project, packages = Path(real_path("res://")), Path(real_path(PACKAGES))
        stdlib = _standard_library(_runtime(name)) or _standard_library(Path(sys.prefix))
        assert stdlib  # the editor is running on it
        others = [Path(it) for it in sys.path if "://" not in str(it) and Path(it) != project]
        others = [
            it for it in others if it.name == "site-packages" or Path(sys.prefix) not in it.parents
        ]
        python = Python(name, stdlib, [packages / name, *others])
        excluded = self.call("get_export_preset").call("get_exclude_filter")
        modules = self.call("get_option", _MODULES).replace(",", " ").split()
        bundle = Bundle(
            project,
            _project_modules(project, excluded),
            python,
            [*modules, *_START_UP_MODULES.get(platform, [])],
            whole_library=self.call("get_option", _WHOLE_LIBRARY),
        )
        shipped = {it.name for entries in bundle.packages for it in entries}
        if unused := sorted({it.name for it in packages.glob("*.dist-info")} - shipped):
            names = ", ".join(it.partition("-")[0] for it in unused)
            hint = f"If a script imports one by a computed name, list it in {_MODULES}."
            self._say(_INFO, f"Installed but not exported: {names}. {hint}")
        return bundle

    def _add_beside(self, bundle: Bundle, platform: str, folder: Path) -> None:
        """Native code and licences. Only Linux and Windows have a folder for them."""
        import shutil

        licences = [*_runtime(bundle.python.name).glob("licences/*")]
        if platform not in ("linux", "windows"):
            for file in licences:
                self.call("add_file", f"{_ADDON}/licences/{file.name}", file.read_bytes(), False)
            return
        (folder / "licences").mkdir(parents=True)
        for file in licences:
            shutil.copy(file, folder / "licences")
        bundle.copy_natives(folder)
        libraries = Path(real_path(_ADDON)).glob("bin/*.dll") if platform == "windows" else ()
        # Godot adds the two that python.gdextension names.
        more = [it for it in libraries if "godot_python" not in it.name and it.stem != "python313"]
        for path in (folder, *more):
            self.call("add_shared_object", path.as_posix(), [], "")


def _runtime(name: str) -> Path:
    """Android's architectures share one."""
    folder = Path(real_path(f"{_ADDON}/runtime"))
    return next(folder.glob("android.*"), folder / name) if "android" in name else folder / name


def _standard_library(prefix: Path) -> Path | None:
    folders = (prefix / "lib/python3.13", prefix / "Lib")
    return next((it for it in folders if (it / "os.py").exists()), None)


def _matches(path: str, filters: str) -> bool:
    """As Godot reads a preset's include or exclude filter."""
    patterns = [it.strip().lower() for it in filters.split(",")]
    names = (path.lower(), path.lower().removeprefix("res://"))
    return any(fnmatch(name, pattern) for name in names for pattern in patterns)


def _project_modules(project: Path, excluded: str) -> list[Path]:
    """All that the editor sees, whatever the preset's mode: a scene's dependencies omit imports."""
    found = []
    for folder, folders, files in project.walk(follow_symlinks=True):
        marks = (".gdignore", "project.godot", "pyvenv.cfg")
        is_ignored = folder.name.startswith(".") or any(it in files for it in marks)
        if folder != project and (is_ignored or folder == project / "site-packages"):
            folders.clear()
        else:
            found += [folder / name for name in files if name.lower().endswith(".py")]
    paths = {file: f"res://{file.relative_to(project).as_posix()}" for file in sorted(found)}
    return [file for file, path in paths.items() if not _matches(path, excluded)]
