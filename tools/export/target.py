"""What an export needs to know about a platform."""

import shutil
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from tools.build import scons
from tools.paths import ADDON, ROOT
from tools.shell import Environment
from tools.toolchain.templates import Template

LICENCES = Path(__file__).with_name("licences")

Options = dict[str, str | int]  # of a preset


@dataclass
class Target(ABC):
    platform: ClassVar[str]  # also the name of its preset in export_presets.cfg
    program: ClassVar[str]
    arch: ClassVar[str] = "x86_64"
    start_up_modules: ClassVar[tuple[str, ...]] = ()  # what its CPython imports by itself
    export_flags: ClassVar[tuple[str, ...]] = ()

    editor: Path
    template: Template
    lean: bool = False  # as the project says

    @staticmethod
    @abstractmethod
    def check_tools() -> None:
        """Names a missing program before anything slow begins."""

    @abstractmethod
    def python_prefix(self) -> Path:
        """Where the platform's CPython is. It is fetched or built on the first call."""

    def standard_library(self) -> Path:
        return self.python_prefix() / "lib" / "python3.13"

    @abstractmethod
    def python_licence(self) -> Path: ...

    def compiler_environment(self) -> Environment:
        return {}

    def bundling_environment(self) -> Environment:
        return {}

    def build_extension(self) -> None:
        self.compile(self.arch, self.python_prefix())

    def compile(self, arch: str, python: Path, *more: str) -> None:
        options = {"platform": self.platform, "arch": arch, "python": python, "godot": self.editor}
        arguments = [f"{name}={value}" for name, value in options.items()]
        scons("extension", *arguments, *more, env=self.compiler_environment())

    def libraries(self) -> Path:
        """The folder that holds the built extension."""
        return ADDON / "bin"

    def prepare(self, stage: Path) -> None:  # noqa: B027 (most platforms need nothing)
        """Adds to the copy of the project that is exported."""

    def exports(self) -> dict[str, Options]:
        """The files that Godot writes, each with the options that the preset cannot hold."""
        return {self.program: {"custom_template/release": self.template.file.as_posix()}}

    def export_environment(self) -> Environment:
        return {}

    def write_licences(self, stage: Path, folder: Path) -> None:
        shutil.copytree(LICENCES, folder)
        shutil.copy(ROOT / "LICENSE", folder / "Quintet.txt")
        shutil.copy(self.python_licence(), folder / "CPython.txt")
        for licence in stage.glob("assets/fonts/*.txt"):
            shutil.copy(licence, folder)

    def caveat(self) -> str:
        """Why this build is not fit for release."""
        return self.template.caveat

    @abstractmethod
    def finish(self, release: Path) -> None:
        """Adds what Godot's export leaves out."""

    def archive(self, release: Path) -> Path | None:
        """Packs the release for download, beside its folder."""
        return None
