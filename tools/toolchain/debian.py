"""Packages of another Debian suite, through this machine's mirror. The system is not changed."""

import getpass
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tools.paths import CACHE
from tools.shell import ToolError, require, run
from tools.steps import empty_folder

KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")


def is_host() -> bool:
    return KEYRING.exists() and bool(shutil.which("apt-get")) and _mirror() is not None


def _mirror() -> str | None:
    listed = run(["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"])
    return next(
        (uri for uri in listed.split() if uri.endswith(("/debian/", "/debian.list/"))), None
    )


def _required_mirror() -> str:
    if mirror := _mirror():
        return mirror
    raise ToolError("apt names no Debian mirror.")


@dataclass(frozen=True)
class Suite:
    name: str
    architecture: str = ""  # such as arm64; the default is this machine's

    @property
    def _state(self) -> Path:
        return CACHE / f"apt-{self.name}{self.architecture and '-'}{self.architecture}"

    def install_system(self, packages: list[str], root: Path) -> None:
        """The least that Debian can be, and the packages. It needs the superuser."""
        options = ["--variant=minbase", f"--keyring={KEYRING}"]
        options += [f"--include={','.join(packages)}"] if packages else []
        program = require("debootstrap", "debootstrap")
        run([program, *options, self.name, empty_folder(root), _required_mirror()])

    def unpack(self, packages: list[str], root: Path) -> None:
        """The packages and all that they depend on."""
        self.update()
        self._apt("autoclean")  # an interrupted run may have left older versions
        self._apt("install", "-y", "--download-only", "--no-install-recommends", *packages)
        for archive in sorted(self._state.glob("cache/archives/*.deb")):
            run(["dpkg-deb", "-x", archive, root])
        self._apt("clean")

    def unpack_alone(self, package: str, root: Path) -> Path:
        self.update()
        self._apt("download", package, cwd=empty_folder(root))
        run(["dpkg-deb", "-x", next(root.glob("*.deb")), root])
        return root

    def unpack_upstream(self, package: str, folder: Path) -> Path:
        """A package's source as its authors released it. Needs `update(sources=True)` first."""
        # Only the tarball is needed, so a patch file that the mirror lacks is no failure.
        with suppress(ToolError):
            self._apt("source", "--download-only", package, cwd=empty_folder(folder))
        archive = next(
            (file for file in folder.glob("*.orig.tar.*z*") if file.suffix != ".asc"), None
        )
        if archive is None:
            raise ToolError(f"Debian {self.name} did not give the source of {package}.")
        run(["tar", "-xf", archive, "--strip-components=1"], cwd=folder)
        return folder

    def unpack_patched(self, package: str, folder: Path) -> Path:
        """A package's source with Debian's patches. Needs `update(sources=True)` first."""
        downloads = empty_folder(self._state / "source")
        self._apt("source", "--download-only", package, cwd=downloads)
        empty_folder(folder).rmdir()
        run([require("dpkg-source", "dpkg-dev"), "-x", next(downloads.glob("*.dsc")), folder])
        return folder

    def update(self, *, sources: bool = False) -> None:
        mirror = _required_mirror()
        for folder in ("lists/partial", "cache/archives/partial"):
            (self._state / folder).mkdir(parents=True, exist_ok=True)
        (self._state / "status").touch()
        kinds = ["deb", "deb-src"] if sources else ["deb"]
        lines = [f"{kind} [signed-by={KEYRING}] {mirror} {self.name} main\n" for kind in kinds]
        (self._state / "sources.list").write_text("".join(lines))
        self._apt("update", "--error-on=any")

    def _apt(self, *arguments: str, cwd: Path | None = None) -> None:
        settings = {
            "Dir::Etc::sourcelist": self._state / "sources.list",
            "Dir::Etc::sourceparts": "/dev/null",
            "Dir::State::lists": self._state / "lists",
            "Dir::State::status": self._state / "status",
            "Dir::Cache": self._state / "cache",
            "Debug::NoLocking": 1,
            "APT::Sandbox::User": getpass.getuser(),
            "Acquire::Retries": 3,
        }
        if self.architecture:
            settings |= dict.fromkeys(
                ("APT::Architecture", "APT::Architectures"), self.architecture
            )
        options = [f"-o{name}={value}" for name, value in settings.items()]
        run(["apt-get", "-qq", *options, *arguments], cwd=cwd or self._state)
