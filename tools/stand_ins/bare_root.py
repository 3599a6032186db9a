"""Another Debian release with nothing of ours in it, in which to start the Linux archive."""

from pathlib import Path
from typing import NamedTuple

from tools.paths import TOOLCHAIN
from tools.shell import Command, require
from tools.steps import step
from tools.toolchain import debian

HOME = Path("/home/player")
# Mesa's drivers, and the libraries that a desktop's own programs bring.
DESKTOP = """
    libgl1 libglx-mesa0 libegl1 libegl-mesa0 libgles2 libgl1-mesa-dri
    libfontconfig1 libdbus-1-3 libxkbcommon0 xkb-data libpulse0
"""
X_SOCKETS = "/tmp/.X11-unix"


class Root(NamedTuple):
    suite: str
    is_desktop: bool = True

    @property
    def name(self) -> str:
        return f"{self.suite}-{'desktop' if self.is_desktop else 'minimal'}"

    def folder(self) -> Path:
        folder = TOOLCHAIN / "roots" / self.name
        packages = DESKTOP.split() if self.is_desktop else []
        step(
            f"root-{self.name}",
            f"Installing Debian {self.name} in a folder (a few minutes, once)",
            lambda: debian.Suite(self.suite).install_system(packages, folder),
            key=" ".join(packages),
            makes=[folder],
        )
        return folder

    def entry(self, home: Path, display: str = "") -> Command:
        """Put before a command. An ordinary user runs it, with `home` as theirs and no network."""
        command: Command = [require("bwrap", "bubblewrap"), "--ro-bind", self.folder(), "/"]
        apart = "--unshare-user --uid 1000 --gid 1000 --unshare-net --die-with-parent --clearenv"
        scratch = "--dev /dev --proc /proc --tmpfs /tmp --tmpfs /home"
        command = [*command, *apart.split(), *scratch.split(), "--bind", home, HOME]
        command = [*command, "--setenv", "HOME", HOME, "--setenv", "PATH", "/usr/bin:/bin"]
        screen = ["--ro-bind", X_SOCKETS, X_SOCKETS, "--setenv", "DISPLAY", display]
        return [*command, *(screen if display else [])]
