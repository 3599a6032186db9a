"""Makes python.zip, the bytecode that an exported game imports from. Run it with CPython 3.13."""

import argparse
import ast
import importlib.util
import marshal
import shutil
import sys
import sysconfig
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from godot_imports import Python, files_in, find, is_native, is_standard, statements, statements_in

# What start-up imports, and what a traceback needs.
ESSENTIAL = ["encodings", "encodings.aliases", "encodings.utf_8", "traceback", "ast"]
ESSENTIAL += ["encodings.ascii", "encodings.latin_1", "encodings.utf_8_sig"]
# What the standard library imports inside functions that programs commonly call.
LATE_IMPORTS = {
    "argparse": ["copy", "shutil", "textwrap"],
    "collections": ["copy", "heapq"],
    "dataclasses": ["copy"],
    "datetime": ["_pydatetime", "_strptime"],
    "functools": ["typing", "weakref"],
    "linecache": ["tokenize"],
    "pathlib": ["glob"],
    "re": ["warnings"],
    "time": ["_strptime"],
    "typing": ["contextlib", "inspect", "re", "warnings"],
}
UNCHECKED_PYC = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
OUR_MODULES = ("godot", "_godot")


def imports(node: ast.AST, package: str, in_functions: bool) -> Iterator[str]:
    """The modules that this code may import. Some are only names from `from … import`."""
    return (name for name, _ in statements(node, package, in_functions))


def imports_of(root: Path, file: Path, in_functions: bool) -> list[str]:
    return [name for name, _ in statements_in(root, file, in_functions)]


def library_files(stdlib: Path, modules: Iterable[str]) -> list[Path]:
    """The files of these modules and of all that they import as they load."""
    return sorted(filter(None, _standard_modules(Python("", stdlib), modules).values()))


def _standard_modules(python: Python, modules: Iterable[str]) -> dict[str, Path | None]:
    found: dict[str, Path | None] = {}
    while missing := set(filter(is_standard, modules)) - found.keys():
        found |= python.reach(missing, only_needed=False)
        modules = [late for name in found for late in LATE_IMPORTS.get(name, [])]
    return {name: file for name, file in found.items() if is_standard(name)}


def project_files(project: Path, packages: Iterable[str]) -> list[Path]:
    files = []
    for package in packages:
        stem = project.joinpath(*package.split("."))
        found = sorted(stem.rglob("*.py")) if stem.is_dir() else [stem.with_suffix(".py")]
        if not found or not found[0].is_file():
            raise SystemExit(f"{project} has no package or module named {package}")
        files += found
    return files


def _bytecode(file: Path, shown_as: str, optimize: int = 0) -> bytes:
    with warnings.catch_warnings(action="ignore"):
        code = compile(file.read_bytes(), shown_as, "exec", dont_inherit=True, optimize=optimize)
    return UNCHECKED_PYC + marshal.dumps(code)


class Bundle:
    """What a project needs of Python on one platform, and what it can't have there."""

    def __init__(
        self,
        project: Path,
        files: Iterable[Path],
        python: Python,
        modules: Iterable[str] = (),
        *,
        whole_library: bool = False,
    ) -> None:
        self.project, self.python, self.files = project, python, list(files)
        self.errors: list[str] = []  # the game will fail on these
        self.warnings: list[str] = []
        wanted = self._wanted(modules)
        usable = [name for name, places in wanted.items() if self._check(name, places)]
        self.packages = python.package_entries(it for it in usable if not is_standard(it))
        # Packages import by computed names and from C, so no scan finds all that they need.
        if whole_library or self.packages:
            self.standard, self.natives = python.standard_sources(), [*python.natives.values()]
        else:
            found = _standard_modules(python, [*ESSENTIAL, *wanted])
            self.standard = sorted(filter(None, found.values()))
            self.natives = [file for name, file in python.natives.items() if name in found]

    def _wanted(self, modules: Iterable[str]) -> dict[str, dict[str, bool]]:
        """Each module from outside the project, who imports it, and whether they need it."""
        wanted = {name: {"the export's list of modules": True} for name in modules}
        for file in self.files:  # it grows, as when a module is in a folder that Godot ignores
            place = f"res://{file.relative_to(self.project).as_posix()}"
            for name, needed in statements_in(self.project, file, in_functions=True):
                parts = name.split(".")
                own = [find(self.project, ".".join(parts[: at + 1])) for at in range(len(parts))]
                self.files += [
                    it for it in own if it and it.suffix == ".py" and it not in self.files
                ]
                if parts[0] not in OUR_MODULES and own[0] in (None, file):
                    places = wanted.setdefault(name, {})
                    places[place] = places.get(place) or needed
        # A folder needs no __init__.py, and a script may put any folder on sys.path.
        ours = {part for it in self.files for part in it.relative_to(self.project).parts}
        ours = {it.removesuffix(".py") for it in ours}
        return {
            name: places
            for name, places in wanted.items()
            if is_standard(name) or self.python.site_of(name) or name.split(".")[0] not in ours
        }

    def _check(self, name: str, places: dict[str, bool]) -> bool:
        if reason := self.python.obstacle(name):
            place = max(places, key=lambda it: places[it])
            message = f"{name.partition('.')[0]} can't be exported for {place}: {reason}."
            notes = self.errors if places[place] else self.warnings
            if message not in notes:
                notes.append(message)
        return not reason

    def package_files(self, *, beside: bool) -> dict[str, Path]:
        """A package with native code for the platform goes beside the program, not in the zip."""
        chosen: dict[str, Path] = {}
        for entries in self.packages:
            files = {it: entry.parent for entry in entries for it in files_in(entry, ["tests"])}
            natives = set(filter(is_native, files))
            if any(map(self.python.can_load, natives)) != beside:
                continue
            if natives and not beside:
                self.warnings.append(
                    f"{entries[0].name} is exported without its native code, "
                    "which is not built for this platform."
                )
                files = {it: site for it, site in files.items() if it not in natives}
            chosen |= {it.relative_to(site).as_posix(): it for it, site in files.items()}
        return chosen

    def _zipped_packages(self) -> dict[str, bytes]:
        """The game unpacks them once, into a folder that is named after what it holds."""
        contents = {}
        for name, file in sorted(self.package_files(beside=False).items()):
            code = _package_bytecode(file, name)
            contents[f"{name}c" if code else name] = code or file.read_bytes()
        key = importlib.util.source_hash(b"".join(it.encode() + contents[it] for it in contents))
        return {f"site-packages-{key.hex()}/{name}": data for name, data in contents.items()}

    def write(self, output: Path) -> None:
        contents = self._zipped_packages()
        for file in self.standard:
            name = file.relative_to(self.python.stdlib).as_posix()
            contents[f"{name}c"] = _bytecode(file, name, optimize=2)
        for file in self.files:
            name = file.relative_to(self.project).as_posix()
            try:
                contents[f"res/{name}c"] = _bytecode(file, f"res://{name}")
            except SyntaxError as error:
                self.errors.append(f"res://{name}:{error.lineno} does not compile: {error.msg}.")
        output.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(output, "w") as bundle:
            for name, data in contents.items():
                bundle.writestr(zipfile.ZipInfo(name), data)

    def copy_natives(self, folder: Path) -> None:
        """Fills the folder `python` beside a desktop program, in the layout of a CPython prefix."""
        files = self.python.places_of(self.natives)
        files |= {f"site-packages/{to}": it for to, it in self.package_files(beside=True).items()}
        for name, file in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            copy = Path(shutil.copy(file, folder / name))
            if code := _package_bytecode(file, name):
                (copy.parent / "__pycache__").mkdir(exist_ok=True)
                (copy.parent / f"__pycache__/{copy.stem}.cpython-313.pyc").write_bytes(code)


def _package_bytecode(file: Path, name: str) -> bytes | None:
    try:
        return _bytecode(file, name) if file.suffix == ".py" else None
    except SyntaxError:  # a template, or code for another Python: it ships as data
        return None


def write_bundle(
    output: Path, project: Path, files: Iterable[Path], stdlib: Path, modules: Iterable[str] = ()
) -> None:
    """Bundles the project's `files`, with `modules` and what they all need of `stdlib`."""
    Bundle(project, files, Python("", stdlib, sites_for(project, "")), modules).write(output)


def sites_for(project: Path, platform: str) -> list[Path]:
    """The project's packages for this platform and for any, then those of the running Python."""
    own = project / "site-packages"
    return [own / platform, own, Path(sysconfig.get_path("purelib"))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--project", type=Path, default=Path())
    parser.add_argument("--packages", nargs="*", default=[], help="the project's, to precompile")
    parser.add_argument("--modules", nargs="*", default=[], help="more that the game imports")
    parser.add_argument("--stdlib", type=Path, help="the platform's; default: this Python's")
    parser.add_argument("--platform", default="", help="such as linux.x86_64 or web.wasm32")
    parser.add_argument("--beside", type=Path, help="the program's folder, for native modules")
    parser.add_argument("--output", type=Path, help="default: PROJECT/addons/python/bin/python.zip")
    options = parser.parse_args()
    if sys.version_info[:2] != (3, 13):
        parser.error("run this with CPython 3.13, whose bytecode the game reads")
    this_machine = {"linux-x86_64": "linux.x86_64", "linux-aarch64": "linux.arm64"}
    this_machine |= {"win-amd64": "windows.x86_64"}
    guess = "" if options.stdlib else this_machine.get(sysconfig.get_platform(), "")
    project, platform = options.project, options.platform or guess
    stdlib = options.stdlib or Path(sysconfig.get_path("stdlib"))
    python = Python(platform, stdlib, sites_for(project, platform))
    bundle = Bundle(project, project_files(project, options.packages), python, options.modules)
    bundle.write(options.output or project / "addons/python/bin/python.zip")
    if options.beside:
        bundle.copy_natives(options.beside / "python")
    elif names := {it.partition("/")[0] for it in bundle.package_files(beside=True)}:
        listed = ", ".join(sorted(names))
        bundle.errors.append(f"Native code can't go in the zip, so pass --beside for: {listed}.")
    for note in (*bundle.errors, *bundle.warnings):
        print(note, file=sys.stderr)


if __name__ == "__main__":
    main()
