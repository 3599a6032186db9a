"""Makes python.zip, the bytecode that an exported game imports from. Run it with CPython 3.13."""

import argparse
import ast
import importlib.util
import marshal
import sys
import sysconfig
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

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


def imports(node: ast.AST, package: str, in_functions: bool) -> Iterator[str]:
    """The modules that this code may import. Some are only names from `from … import`."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            yield from (alias.name for alias in child.names)
        elif isinstance(child, ast.ImportFrom):
            base = importlib.util.resolve_name("." * child.level + (child.module or ""), package)
            yield from (base, *(f"{base}.{alias.name}" for alias in child.names))
        elif isinstance(child, ast.If) and "__main__" in ast.unparse(child.test):
            continue
        elif in_functions or not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            yield from imports(child, package, in_functions)


def imports_of(root: Path, file: Path, in_functions: bool) -> list[str]:
    package = ".".join(file.parent.relative_to(root).parts)
    return list(imports(ast.parse(file.read_bytes(), str(file)), package, in_functions))


def library_files(stdlib: Path, modules: Iterable[str]) -> list[Path]:
    """The files of these modules and of all that they import as they load."""
    pending, seen, files = list(modules), {""}, []
    while pending:
        name = pending.pop()
        if name in seen:
            continue
        seen.add(name)
        pending += [name.rpartition(".")[0], *LATE_IMPORTS.get(name, [])]
        stem = stdlib.joinpath(*name.split("."))
        for file in (stem / "__init__.py", stem.with_suffix(".py")):
            if file.is_file():
                files.append(file)
                pending += imports_of(stdlib, file, in_functions=False)
    return sorted(files)


def project_files(project: Path, packages: Iterable[str]) -> list[Path]:
    files = []
    for package in packages:
        stem = project.joinpath(*package.split("."))
        found = sorted(stem.rglob("*.py")) if stem.is_dir() else [stem.with_suffix(".py")]
        if not found or not found[0].is_file():
            raise SystemExit(f"{project} has no package or module named {package}")
        files += found
    return files


def write_bundle(
    output: Path, project: Path, files: Iterable[Path], stdlib: Path, modules: Iterable[str] = ()
) -> None:
    """Bundles the project's `files`, with `modules` and what they all need of `stdlib`."""
    ours = {file: file.relative_to(project).as_posix() for file in files}
    needed = [name for file in ours for name in imports_of(project, file, in_functions=True)]
    output.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(output, "w") as bundle:

        def add(file: Path, entry: str, shown_as: str, optimize: int) -> None:
            code = compile(
                file.read_bytes(), shown_as, "exec", dont_inherit=True, optimize=optimize
            )
            bundle.writestr(zipfile.ZipInfo(f"{entry}c"), UNCHECKED_PYC + marshal.dumps(code))

        for file in library_files(stdlib, [*ESSENTIAL, *modules, *needed]):
            name = file.relative_to(stdlib).as_posix()
            add(file, name, name, optimize=2)
        for file, name in ours.items():
            add(file, f"res/{name}", f"res://{name}", optimize=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--project", type=Path, default=Path())
    parser.add_argument("--packages", nargs="*", default=[], help="the project's, to precompile")
    parser.add_argument("--modules", nargs="*", default=[], help="more of the standard library")
    parser.add_argument("--stdlib", type=Path, default=Path(sysconfig.get_path("stdlib")))
    parser.add_argument("--output", type=Path, help="default: PROJECT/addons/python/bin/python.zip")
    options = parser.parse_args()
    if sys.version_info[:2] != (3, 13):
        parser.error("run this with CPython 3.13, whose bytecode the game reads")
    output = options.output or options.project / "addons/python/bin/python.zip"
    files = project_files(options.project, options.packages)
    write_bundle(output, options.project, files, options.stdlib, options.modules)


if __name__ == "__main__":
    main()
