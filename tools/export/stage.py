"""Exports from a copy that holds only what ships, so that no stray file can end up in a release."""

import re
import shutil
from configparser import ConfigParser
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from tools.export.target import Target
from tools.paths import ADDON, ROOT, TOOLCHAIN
from tools.shell import Command, ToolError, run
from tools.steps import empty_folder
from tools.toolchain.python import python

PRESETS = ROOT / "export_presets.cfg"
LICENCES = Path(__file__).with_name("licences")


class Project(NamedTuple):
    root: Path
    patterns: tuple[str, ...]  # of the files that may ship
    packages: tuple[str, ...]


QUINTET = Project(
    ROOT, ("project.godot", "assets/**/*", "py_scripts/**/*", "scenes/**/*"), ("py_scripts",)
)


class Stage:
    def __init__(self, project: Project, target: Target) -> None:
        self.target = target
        self.folder = empty_folder(TOOLCHAIN / "stage" / target.platform)
        self._copy_project(project)
        self._copy_extension()
        self._bundle_bytecode(project)

    def export(self) -> Path:
        """Returns the folder that Godot wrote the release in."""
        release = empty_folder(self.folder / ".release")
        preset, program = self.target.platform, release / self.target.program
        command: Command = [self.target.editor, "--headless", "--path", self.folder]
        log = run([*command, "--export-release", preset, program])
        # Godot's exit status does not tell of errors.
        if errors := re.findall(r"^.*ERROR:.*(?:\n\s+at: .*)?", log, re.MULTILINE):
            raise ToolError("\n".join(["Godot could not export the project:", *errors]))
        self._add_licences(release / "licences")
        return release

    def _copy_project(self, project: Project) -> None:
        for name in shipped_files(project, self.target.platform):
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(project.root / name, self.folder / name)
        if (imported := project.root / ".godot" / "imported").exists():
            shutil.copytree(imported, self.folder / ".godot" / "imported")
        template = f'custom_template/release="{self.target.template.file.as_posix()}"'
        presets = PRESETS.read_text(encoding="utf-8").replace(
            'custom_template/release=""', template
        )
        (self.folder / PRESETS.name).write_text(presets, encoding="utf-8")

    def _copy_extension(self) -> None:
        addon = self.folder / ADDON.relative_to(ROOT)
        shutil.copytree(ADDON / "bin", addon / "bin")
        shutil.copy(ADDON / "python.gdextension", addon)
        (self.folder / ".godot").mkdir(exist_ok=True)
        shutil.copy(ROOT / ".godot" / "extension_list.cfg", self.folder / ".godot")

    def _bundle_bytecode(self, project: Project) -> None:
        """Our modules, and of the standard library those that any of ours imports."""
        options: Command = ["--project", self.folder, "--stdlib", self.target.standard_library()]
        run([python(), ADDON / "tools" / "bundle.py", *options, "--packages", *project.packages])

    def _add_licences(self, folder: Path) -> None:
        shutil.copytree(LICENCES, folder)
        shutil.copy(self.target.python_licence(), folder / "CPython.txt")
        for licence in self.folder.glob("assets/fonts/*.txt"):
            shutil.copy(licence, folder)


def shipped_files(project: Project, preset: str) -> list[str]:
    """The project's files, without those that the preset excludes."""
    presets = ConfigParser(interpolation=None)
    presets.read(PRESETS, encoding="utf-8")
    section = next(it for it in presets.values() if it.get("name") == f'"{preset}"')
    excluded = [pattern.strip() for pattern in section["exclude_filter"].strip('"').split(",")]
    files = [file for pattern in project.patterns for file in project.root.glob(pattern)]
    names = [file.relative_to(project.root).as_posix() for file in files if file.is_file()]
    unwanted = [*excluded, "*/__pycache__/*", "*/.*"]
    return [name for name in names if not any(fnmatch(name, pattern) for pattern in unwanted)]
