"""Exports from a copy that holds only what ships, so that no stray file can end up in a release."""

import re
import shutil
from configparser import ConfigParser
from fnmatch import fnmatch
from pathlib import Path

from tools.export.target import Target
from tools.paths import ADDON, ROOT, TOOLCHAIN
from tools.shell import ToolError, run
from tools.steps import empty_folder
from tools.toolchain.python import python

PRESETS = ROOT / "export_presets.cfg"
LICENCES = Path(__file__).with_name("licences")
SHIPPED_FOLDERS = ("assets", "py_scripts", "scenes")


class Stage:
    def __init__(self, project: Path, target: Target) -> None:
        self.target = target
        self.folder = empty_folder(TOOLCHAIN / "stage" / target.platform)
        self._copy_project(project)
        self._copy_extension()
        self._bundle_bytecode()

    def export(self) -> Path:
        """Returns the folder that Godot wrote the release in."""
        release = empty_folder(self.folder / ".release")
        preset, program = self.target.platform, release / self.target.program
        command = [self.target.editor, "--headless", "--path", self.folder]
        log = run([*command, "--export-release", preset, program])
        # Godot's exit status does not tell of errors.
        if errors := re.findall(r"^.*ERROR:.*(?:\n\s+at: .*)?", log, re.MULTILINE):
            raise ToolError("\n".join(["Godot could not export the project:", *errors]))
        self._add_licences(release / "licences")
        return release

    def _copy_project(self, project: Path) -> None:
        for name in shipped_files(project, self.target.platform):
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(project / name, self.folder / name)
        if (imported := project / ".godot" / "imported").exists():
            shutil.copytree(imported, self.folder / ".godot" / "imported")
        template = f'custom_template/release="{self.target.template.file.as_posix()}"'
        presets = PRESETS.read_text(encoding="utf-8").replace('custom_template/release=""', template)
        (self.folder / PRESETS.name).write_text(presets, encoding="utf-8")

    def _copy_extension(self) -> None:
        addon = self.folder / ADDON.relative_to(ROOT)
        shutil.copytree(ADDON / "bin", addon / "bin")
        shutil.copy(ADDON / "python.gdextension", addon)
        (self.folder / ".godot").mkdir(exist_ok=True)
        shutil.copy(ROOT / ".godot" / "extension_list.cfg", self.folder / ".godot")

    def _bundle_bytecode(self) -> None:
        """Our modules, and of the standard library those that any of ours imports."""
        options = ["--project", self.folder, "--stdlib", self.target.standard_library()]
        run([python(), ADDON / "tools" / "bundle.py", *options, "--packages", "py_scripts"])

    def _add_licences(self, folder: Path) -> None:
        shutil.copytree(LICENCES, folder)
        shutil.copy(self.target.python_licence(), folder / "CPython.txt")
        for licence in self.folder.glob("assets/fonts/*.txt"):
            shutil.copy(licence, folder)


def shipped_files(project: Path, preset: str) -> list[str]:
    """The files of the shipped folders, without those that the preset excludes."""
    presets = ConfigParser(interpolation=None)
    presets.read(PRESETS, encoding="utf-8")
    section = next(it for it in presets.values() if it.get("name") == f'"{preset}"')
    excluded = [pattern.strip() for pattern in section["exclude_filter"].strip('"').split(",")]
    files = [file for folder in SHIPPED_FOLDERS for file in (project / folder).rglob("*")]
    names = [file.relative_to(project).as_posix() for file in files if file.is_file()]
    unwanted = [*excluded, "*/__pycache__/*", "*/.*"]
    return ["project.godot", *(it for it in names if not any(fnmatch(it, no) for no in unwanted))]
