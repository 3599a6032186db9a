"""Makes Debian's template start on any machine, by putting the libraries that it needs beside it.

lib/ is always used. lib/system/ has those that a desktop has too, and that its graphics driver or
its settings go with. linux_files/launcher.sh uses them only where the machine's own are too old.
"""

import gzip
import re
import shutil
from pathlib import Path

from tools.shell import run
from tools.toolchain import bootstrap

FILES = Path(__file__).with_name("linux_files")
USUAL_LOADER = "/lib64/ld-linux-x86-64.so.2"
COMMON_LICENCES = Path("/usr/share/common-licenses")
# With all that they link to.
SYSTEM_LIBRARIES = """
    libc.so.6 libm.so.6 libmvec.so.1 libstdc++.so.6 libzstd.so.1 libdrm.so.2 libgbm.so.1
    libX11.so.6 libX11-xcb.so.1 libXext.so.6 libxcb-shm.so.0 libwayland-client.so.0
    libxkbcommon.so.0 libfontconfig.so.1
"""
# The engine needs none of these. A driver may, and an older glibc's would not work with ours.
REST_OF_GLIBC = "libdl.so.2 libpthread.so.0 libresolv.so.2 librt.so.1 libutil.so.1"
NOTICE = """\
quintet.x86_64, quintet.loader and the files in lib/ come from Debian's packages. Only the paths at
which they look for libraries were changed, and you may replace them with builds of your own.

This folder has their copyright files, and may have some of packages that are not shipped.
common-licenses/ has the licences that they refer to. Debian's snapshot archive keeps the source of
each package, under these names and versions:

"""


def bundle(program: Path, system: Path) -> None:
    """`program` is the exported template, and `system` the root that it was unpacked in."""
    release, engine = program.parent, program.with_suffix(".x86_64")
    loader = system / "usr/lib/x86_64-linux-gnu" / Path(USUAL_LOADER).name
    program.rename(engine)
    named = [loader.with_name(it) for it in f"{SYSTEM_LIBRARIES} {REST_OF_GLIBC}".split()]
    shared = {*named, *(needed for library in named for needed in _needs(library, loader))}
    own = _needs(engine, loader) - shared
    _copy(shared, release / "lib" / "system")
    _copy(own, release / "lib")
    shutil.copy(loader, program.with_suffix(".loader"))
    shutil.copy(FILES / "launcher.sh", program)
    _write_licences(_package_docs(system, shared | own), release / "licences" / "Debian")

    # It names one of Debian's folders, which would keep it from looking in ours.
    patchelf("--remove-rpath", release / "lib" / "libpulse.so.0")
    patchelf("--set-interpreter", USUAL_LOADER, engine)
    patchelf("--force-rpath", "--set-rpath", "$ORIGIN/lib", engine)


def patchelf(*arguments: str | Path) -> None:
    run([bootstrap.packages() / "bin" / "patchelf", *arguments])


def _needs(file: Path, loader: Path) -> set[Path]:
    """Every library that loading the file brings in."""
    folders = f"{loader.parent}:{loader.parent / 'pulseaudio'}"
    listing = run([loader, "--inhibit-cache", "--library-path", folders, "--list", file])
    return {Path(it) for it in re.findall(r"^\s*lib\S+ => (.*) \(0x", listing, re.MULTILINE)}


def _copy(libraries: set[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for library in libraries:
        shutil.copy(library, folder)


def _package_docs(system: Path, libraries: set[Path]) -> list[Path]:
    """An unpacked root holds only the engine's packages, and has no record of their files."""
    docs = system / "usr/share/doc"
    if system != Path("/"):
        return list(docs.iterdir())
    owners = run(["dpkg-query", "--search", *(library.resolve() for library in libraries)])
    names = {"godot-template-release", *(line.partition(":")[0] for line in owners.splitlines())}
    return [docs / name for name in names]


def _write_licences(packages: list[Path], folder: Path) -> None:
    shutil.copytree(COMMON_LICENCES, folder / COMMON_LICENCES.name)
    sources = set()
    for docs in packages:
        shutil.copy(docs / "copyright", folder / f"{docs.name}.txt")
        logs = docs / "changelog.Debian.gz", docs / "changelog.gz"  # a native package has one
        with gzip.open(next(filter(Path.exists, logs)), "rt", encoding="utf-8") as lines:
            sources.add(" ".join(next(lines).split()[:2]) + "\n")
    (folder / "README").write_text(NOTICE + "".join(sorted(sources)), encoding="utf-8")
