"""Installs conda-forge packages with py-rattler, so that no conda program is needed."""

import sys
from pathlib import Path

from tools.paths import CACHE
from tools.shell import run
from tools.steps import empty_folder
from tools.toolchain import bootstrap


def install(prefix: Path, specs: list[str], platform: str = "") -> None:
    """Makes the prefix anew. `platform` is a conda name such as win-64; the default is this one."""
    env = {"PYTHONPATH": str(bootstrap.packages())}
    run([sys.executable, "-m", __name__, empty_folder(prefix), platform, *specs], env=env)


async def _install_with_rattler(prefix: str, platform: str, *specs: str) -> None:
    import rattler

    subdir = rattler.Subdir(platform) if platform else rattler.Subdir.current()
    records = await rattler.solve(
        ["conda-forge"],
        specs,
        gateway=rattler.Gateway(cache_dir=CACHE / "conda" / "index"),
        platforms=[subdir, "noarch"],
        virtual_packages=[] if platform else rattler.VirtualPackage.detect(),
    )
    packages = CACHE / "conda" / "packages"
    await rattler.install(records, prefix, packages, platform=subdir, show_progress=False)


if __name__ == "__main__":
    import asyncio
    import os

    asyncio.run(_install_with_rattler(*sys.argv[1:]))
    os._exit(0)  # rattler's worker threads can crash an interpreter that is shutting down
