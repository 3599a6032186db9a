"""Exports from a copy that holds only what ships, so that no stray file can end up in a release."""

import json
import re
import shutil
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from tools.export.target import Options, Target
from tools.paths import ADDON, ROOT, WORK
from tools.shell import Command, ToolError, run, say
from tools.steps import empty_folder
from tools.toolchain.python import python

PRESETS = ROOT / "export_presets.cfg"


class Project(NamedTuple):
    root: Path
    patterns: tuple[str, ...]  # of the files that may ship
    packages: tuple[str, ...]
    lean: bool = False  # on the web, it has only as much of Godot and Python as Quintet uses


QUINTET = Project(
    ROOT,
    ("project.godot", "assets/**/*", "py_scripts/**/*", "scenes/**/*"),
    ("py_scripts",),
    lean=True,
)


class Stage:
    def __init__(self, project: Project, target: Target) -> None:
        self.target = target
        self.folder = empty_folder(WORK / "stage" / target.platform)
        self._copy_project(project)
        self._copy_extension()
        self._bundle_bytecode(project)
        target.prepare(self.folder)

    def export(self) -> Path:
        """Returns the folder that Godot wrote the release in."""
        release = empty_folder(self.folder / ".release")
        for name, options in self.target.exports().items():
            self._write_presets(options)
            self._run_godot(release / name)
        self.target.write_licences(self.folder, release / "licences")
        return release

    def _write_presets(self, options: Options) -> None:
        """Godot merges a section that comes twice, and the later value wins."""
        section = f"[{_preset(self.target.platform)[0]}.options]"
        values = [f"{key}={json.dumps(it, ensure_ascii=False)}" for key, it in options.items()]
        lines = [PRESETS.read_text(encoding="utf-8"), section, *values, ""]
        (self.folder / PRESETS.name).write_text("\n".join(lines), encoding="utf-8")

    def _run_godot(self, output: Path) -> None:
        target = self.target
        editor: Command = [target.editor, "--headless", "--path", self.folder, *target.export_flags]
        command: Command = [*editor, "--export-release", target.platform, output]
        log = run(command, env=target.export_environment())
        # Godot's exit status does not tell of errors.
        if errors := re.findall(r"^.*ERROR:.*(?:\n\s+at: .*)?", log, re.MULTILINE):
            raise ToolError("\n".join(["Godot could not export the project:", *errors]))

    def _copy_project(self, project: Project) -> None:
        for name in shipped_files(project, self.target.platform):
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(project.root / name, self.folder / name)
        if (imported := project.root / ".godot" / "imported").exists():
            shutil.copytree(imported, self.folder / ".godot" / "imported")

    def _copy_extension(self) -> None:
        addon = self.folder / ADDON.relative_to(ROOT)
        # The editor needs its own. Where both have a library, the target's wins.
        for libraries in dict.fromkeys([ADDON / "bin", self.target.libraries()]):
            shutil.copytree(libraries, addon / "bin", dirs_exist_ok=True)
        shutil.copy(ADDON / "python.gdextension", addon)
        (self.folder / ".godot").mkdir(exist_ok=True)
        shutil.copy(ROOT / ".godot" / "extension_list.cfg", self.folder / ".godot")

    def _bundle_bytecode(self, project: Project) -> None:
        """Our modules, and of the standard library those that any of ours imports."""
        options: Command = ["--project", self.folder, "--stdlib", self.target.standard_library()]
        options = [*options, "--modules", *self.target.start_up_modules]
        options = [*options, "--platform", f"{self.target.platform}.{self.target.arch}"]
        options = [*options, "--packages", *project.packages]
        command = [python(), ADDON / "tools" / "bundle.py", *options]
        for note in run(command, env=self.target.bundling_environment()).splitlines():
            say(f"Note: {note}")


def _preset(name: str) -> tuple[str, str]:
    """Its section's name, and its exclude filter."""
    pattern = rf'\[(preset\.\d+)\]\s+name="{name}".*?exclude_filter="(.*?)"'
    found = re.search(pattern, PRESETS.read_text(encoding="utf-8"), re.DOTALL)
    if not found:
        raise ToolError(f"{PRESETS.name} has no preset named {name}.")
    return found[1], found[2]


def shipped_files(project: Project, preset: str) -> list[str]:
    """The project's files, without those that the preset excludes."""
    excluded = [pattern.strip() for pattern in _preset(preset)[1].split(",")]
    files = [file for pattern in project.patterns for file in project.root.glob(pattern)]
    names = [file.relative_to(project.root).as_posix() for file in files if file.is_file()]
    unwanted = [*excluded, "*/__pycache__/*", "*/.*"]
    return [name for name in names if not any(fnmatch(name, pattern) for pattern in unwanted)]
