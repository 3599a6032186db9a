"""What an export needs to know about a platform."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from tools.build import scons
from tools.shell import Environment
from tools.toolchain.templates import Template


@dataclass
class Target(ABC):
    platform: ClassVar[str]  # also the name of its preset in export_presets.cfg
    program: ClassVar[str]
    arch: ClassVar[str] = "x86_64"

    editor: Path
    template: Template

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

    def build_extension(self) -> None:
        options = {
            "platform": self.platform,
            "arch": self.arch,
            "python": self.python_prefix(),
            "godot": self.editor,
        }
        arguments = [f"{name}={value}" for name, value in options.items()]
        scons("extension", *arguments, env=self.compiler_environment())

    @abstractmethod
    def finish(self, release: Path) -> None:
        """Adds what Godot's export leaves out."""

    def archive(self, release: Path) -> Path | None:
        """Packs the release for download, beside its folder."""
        return None
