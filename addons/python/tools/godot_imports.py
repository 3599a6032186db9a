"""Follows imports through a project, its packages and the CPython that an export will run on."""

import ast
import importlib.util
import re
import sys
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

NEVER_SHIPPED = """
    _curses _curses_panel _tkinter ensurepip idlelib pydoc_data readline test turtledemo venv
"""
_WINDOWS_ONLY = "_overlapped _winapi _wmi msvcrt nt winreg winsound"
_UNIX_ONLY = "_posixshmem _posixsubprocess fcntl grp posix pwd resource syslog termios"
# What a CPython that is linked into the extension lacks: the web's, the phones' and a Mac app's.
LEAN_LACKS = """
    _asyncio _bz2 _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _csv
    _ctypes _decimal _elementtree _hashlib _lsprof _lzma _multibytecodec _multiprocessing _pickle
    _posixshmem _posixsubprocess _socket _sqlite3 _ssl _uuid _zoneinfo cmath fcntl grp mmap pyexpat
    resource select syslog termios unicodedata zlib
"""
_DYNLOAD = "lib/python3.13/lib-dynload"
_NATIVE = re.compile(r"\.(so(\.[\d.]+)?|pyd|dll|dylib)$")
# In an imported module. numpy and its kin ask the last of these around all their imports.
_NEVER_TRUE = re.compile(r"== '__main__'$|^[\w.]*TYPE_CHECKING$|^__\w+_SETUP__$")
_ELF_MACHINES = {0x3E: "x86_64", 0xB7: "arm64"}


def statements(
    node: ast.AST, package: str, in_functions: bool, needed: bool = True
) -> Iterator[tuple[str, bool]]:
    """Each module that the code may import, and whether the code fails without it.

    Some are only names from `from … import`.
    """
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    if isinstance(node, ast.Import):
        yield from ((alias.name, needed) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.level <= package.count(".") + bool(package):
        base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from ((it, needed) for it in (base, *(f"{base}.{it.name}" for it in node.names)))
    elif isinstance(node, ast.If):
        never_runs = _NEVER_TRUE.search(ast.unparse(node.test))
        children, needed = (node.orelse, needed) if never_runs else (children, False)
    elif isinstance(node, ast.Try):
        passes_it_on = all(isinstance(it.body[-1], ast.Raise) for it in node.handlers)
        needed = needed and passes_it_on
    elif isinstance(node, ast.With | ast.ExceptHandler):
        needed = False
    elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.expr) and not in_functions:
        return
    elif name := _imported_by_call(node):
        yield name, needed
    for child in children:
        yield from statements(child, package, in_functions, needed)


def _imported_by_call(node: ast.AST) -> str:
    match node:
        case ast.Call(
            ast.Name("import_module" | "__import__") | ast.Attribute(attr="import_module"),
            [ast.Constant(str(name)), *_],
        ) if not name.startswith("."):
            return name
    return ""


def statements_in(root: Path, file: Path, in_functions: bool) -> list[tuple[str, bool]]:
    package = ".".join(file.parent.relative_to(root).parts)
    try:
        return list(statements(ast.parse(file.read_bytes(), str(file)), package, in_functions))
    except (SyntaxError, ValueError):  # compiling it will tell
        return []


def is_native(file: Path) -> bool:
    return bool(_NATIVE.search(file.name))


def files_in(entry: Path, left_out: Iterable[str] = ()) -> list[Path]:
    """A file itself, or a folder's files, without bytecode and the folders of these names."""
    found = [entry] if entry.is_file() else []
    for folder, folders, files in entry.walk(follow_symlinks=True):
        folders[:] = set(folders) - {"__pycache__", *left_out}
        found += [folder / name for name in files]
    return sorted(found)


@dataclass
class Python:
    """The CPython of an export. Its name is like "linux.x86_64", or empty if it is not known."""

    name: str
    stdlib: Path
    sites: list[Path] = field(default_factory=list)  # the folders of installed packages
    _imports: dict[Path, list[tuple[str, bool]]] = field(default_factory=dict)

    def can_load(self, native: Path) -> bool:
        with native.open("rb") as file:
            start = file.read(20)
        built_for = "windows.x86_64" if start.startswith(b"MZ") else None
        if start.startswith(b"\x7fELF"):
            built_for = f"linux.{_ELF_MACHINES.get(start[18])}"
        return built_for == self.name and not re.search(r"\.cp(ython-)?3(?!13-)", native.name)

    @cached_property
    def natives(self) -> dict[str, Path]:
        """The standard modules that are libraries of their own."""
        files = [*self.stdlib.glob("lib-dynload/*"), *self.stdlib.parent.glob("DLLs/*.pyd")]
        found = {it.name.partition(".")[0]: it for it in files if self.can_load(it)}
        shipped = sys.stdlib_module_names - set(NEVER_SHIPPED.split())
        return {name: file for name, file in found.items() if name in shipped}

    @cached_property
    def lacks(self) -> set[str]:
        foreign = _UNIX_ONLY if self.name.startswith("windows") else _WINDOWS_ONLY
        lean = "" if self.natives else LEAN_LACKS
        return set(f"{NEVER_SHIPPED} {foreign} {lean}".split()) if self.name else set()

    def standard_sources(self) -> list[Path]:
        others = ["site-packages", "lib-dynload", *NEVER_SHIPPED.split(), "tkinter"]
        others += [it.name for it in self.stdlib.glob("config-*")]
        return [it for it in files_in(self.stdlib, others) if it.suffix == ".py"]

    def places_of(self, natives: Collection[Path]) -> dict[str, Path]:
        """Where in a CPython prefix these standard modules go, with the libraries that they use."""
        is_windows = self.name.startswith("windows")
        modules, libraries = ("DLLs", "DLLs") if is_windows else (_DYNLOAD, "lib")
        places = {f"{modules}/{it.name}": it for it in natives}
        return places | {f"{libraries}/{it.name}": it for it in self._libraries_for(natives)}

    def _libraries_for(self, modules: Iterable[Path]) -> set[Path]:
        """The libraries of CPython's own prefix whose names occur in these native modules."""
        above = self.stdlib.parent
        files = [*above.glob("*.so.*"), *above.glob("Library/bin/*.dll"), *above.glob("DLLs/*.dll")]
        provided = ("libpython", "api-ms", "vcruntime", "ucrtbase", "zlib.dll")  # elsewhere
        files = [it for it in files if not it.name.startswith(provided)]
        found: set[Path] = set()
        pending = list(modules)
        while pending:
            data = pending.pop().read_bytes()
            more = {it for it in files if b"\0%b\0" % it.name.encode() in data} - found
            found |= more
            pending += more
        return found

    def site_of(self, name: str) -> Path | None:
        top = name.partition(".")[0]
        return next((it for it in self.sites if (it / top).is_dir() or find(it, top)), None)

    def imports_of(self, root: Path, file: Path) -> list[tuple[str, bool]]:
        if file not in self._imports:
            self._imports[file] = statements_in(root, file, in_functions=False)
        return self._imports[file]

    def reach(self, names: Iterable[str], *, only_needed: bool) -> dict[str, Path | None]:
        """These modules and all that they import as they load, each with its file if it has one."""
        pending, found = list(names), dict[str, Path | None]()
        while pending:
            name = pending.pop()
            if not name or name in found:
                continue
            root = self.stdlib if is_standard(name) else self.site_of(name)
            found[name] = file = root and find(root, name)
            pending.append(name.rpartition(".")[0])
            if root and file and file.suffix == ".py":
                imports = self.imports_of(root, file)
                pending += [it for it, needed in imports if needed or not only_needed]
        return found

    def obstacle(self, module: str) -> str:
        """Why the module can't be imported in the export, if it can't."""
        if not is_standard(module) and not self.site_of(module):
            return "it is not installed"
        for name, file in self.reach([module], only_needed=True).items():
            if name in self.lacks:
                return f"it needs {name}, which Python for {self.name} lacks"
            if file and is_native(file) and not self.can_load(file):
                return f"it needs the native module {name}, which is not built for this platform"
        return ""

    def package_entries(self, modules: Iterable[str]) -> list[list[Path]]:
        """For each package behind these modules, its top folders and files. Dependencies follow."""
        reached = self.reach(modules, only_needed=True)
        pending = {it.partition(".")[0] for it in reached if not is_standard(it)}
        packages, seen = dict[Path, list[Path]](), set[str]()
        while pending:
            seen.add(top := pending.pop())
            if not (site := self.site_of(top)):
                continue
            owners = [it for it in self._installed if it.site == site and top in it.modules]
            for package in owners:
                packages[package.record] = package.entries
                needs = [it for it in self._installed if it.name in package.requires]
                pending |= {module for it in needs for module in it.modules} - seen
            if not owners:  # copied in by hand, so only its imports tell what it needs
                entry = site / top if (site / top).is_dir() else find(site, top) or site / top
                packages[entry] = [entry]
                sources = [it for it in files_in(entry, ["tests"]) if it.suffix == ".py"]
                names = [name for it in sources for name, _ in statements_in(site, it, True)]
                pending |= {it.partition(".")[0] for it in names if not is_standard(it)} - seen
        return list(packages.values())

    @cached_property
    def _installed(self) -> "list[Installed]":
        """Of two with one name, the one in the earlier site."""
        found = [Installed(it) for site in self.sites for it in site.glob("*.dist-info/RECORD")]
        return list({it.name: it for it in reversed(found)}.values())


class Installed:
    """A package that pip installed."""

    def __init__(self, record: Path) -> None:
        from importlib.metadata import PathDistribution

        self.record, self.site = record, record.parents[1]
        described = PathDistribution(record.parent)
        self.name = _plain_name(record.parent.name.partition("-")[0])
        self.requires = {_plain_name(it) for it in described.requires or () if "extra ==" not in it}
        rows = record.read_text(encoding="utf-8").splitlines()
        tops = {re.split("[/,]", row.strip('"'))[0] for row in rows} - {"", "..", "__pycache__"}
        self.entries = sorted(self.site / top for top in tops)
        self.modules = {it.partition(".")[0] for it in tops if not it.endswith(".dist-info")}


def _plain_name(requirement: str) -> str:
    return re.sub(r"[-_.]+", "_", re.split(r"[^\w.-]", requirement)[0]).lower()


def is_standard(name: str) -> bool:
    return name.partition(".")[0] in sys.stdlib_module_names


def find(root: Path, name: str) -> Path | None:
    """A module's source below `root`, or else its native library."""
    stem = root.joinpath(*name.split("."))
    sources = [it for it in (stem / "__init__.py", stem.with_suffix(".py")) if it.is_file()]
    natives = () if sources else filter(is_native, stem.parent.glob(f"{stem.name}.*"))
    return next(iter(sources or natives), None)
