"""Lets programs written against a released Quintet import modules that have since moved."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

PACKAGE = "py_scripts."

# Each old module, and the modules that hold its names today.
MOVED: dict[str, tuple[str, ...]] = {
    # Dots & Boxes
    "dots.adaptive": ("dots.ai.adaptive", "dots.rules.options"),
    "dots.ai": ("dots.ai.opponent",),
    "dots.captures": ("dots.ai.captures",),
    "dots.coach": ("dots.ai.coach",),
    "dots.expert": ("dots.ai.expert",),
    "dots.grid": ("dots.rules.grid",),
    "dots.lessons": ("dots.view.lessons",),
    "dots.proof": ("dots.ai.proof",),
    "dots.rules": ("dots.rules.board",),
    "dots.solver": ("dots.ai.solver",),
    "dots.strands": ("dots.ai.strands",),
    # TenTrix
    "tentrix.dealer": ("tentrix.rules.dealer",),
    "tentrix.game": ("tentrix.rules.notation",),
    "tentrix.grid": ("tentrix.rules.grid",),
    "tentrix.layout": ("tentrix.view.layout",),
    "tentrix.rules": ("tentrix.rules.board",),
    "tentrix.shapes": ("tentrix.rules.shapes",),
    "tentrix.solver": ("tentrix.ai.solver",),
    # Boa
    "boa.board": ("boa.rules.board",),
    "boa.estimates": ("boa.ai.estimates",),
    "boa.events": ("boa.rules.events",),
    "boa.greedy": ("boa.ai.greedy",),
    "boa.hints": ("boa.ai.hints",),
    "boa.levels": ("boa.rules.levels",),
    "boa.notation": ("boa.rules.notation",),
    "boa.rules": ("boa.rules.run",),
    "boa.solver": ("boa.ai.solver",),
    # Merge and Double
    "merge.dealer": ("merge.rules.dealer",),
    "merge.grid": ("merge.rules.grid",),
    "merge.labels": ("merge.view.labels",),
    "merge.moves": ("merge.rules.moves",),
    "merge.rules": ("merge.rules.board",),
    "merge.solver": ("merge.ai.solver",),
    # Number Mahjong
    "mahjong.dealer": ("mahjong.rules.dealer",),
    "mahjong.geometry": ("mahjong.view.geometry",),
    "mahjong.layouts": ("mahjong.rules.layouts",),
    "mahjong.moves": ("mahjong.rules.moves",),
    "mahjong.notation": ("mahjong.rules.notation",),
    "mahjong.rules": ("mahjong.rules.board",),
    "mahjong.solver": ("mahjong.ai.solver",),
    "mahjong.table": ("mahjong.rules.table",),
    "mahjong.thumbnail": ("mahjong.view.thumbnail",),
}


def keep_old_names(old: str) -> None:
    """Makes the module `old` answer for the names in its row of the table.

    A folder that took the name of a released module calls this from its `__init__.py`.
    """
    module = sys.modules[old]
    homes = [PACKAGE + home for home in MOVED[old.removeprefix(PACKAGE)]]

    def look_up(name: str) -> object:
        if name == "__all__":
            return [key for home in homes for key in vars(import_module(home)) if key[0] != "_"]
        # `from folder import submodule` asks here first, and must not import the homes.
        if not name.startswith("_") and not _has_submodule(module, name):
            for home in map(import_module, homes):
                if hasattr(home, name):
                    return getattr(home, name)
        raise AttributeError(f"module {old!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = look_up


def _has_submodule(module: ModuleType, name: str) -> bool:
    folders, full_name = vars(module).get("__path__"), f"{module.__name__}.{name}"
    return bool(folders) and any(finder.find_spec(full_name, folders) for finder in sys.meta_path)


class MovedModules:
    """An import finder and loader that makes a stand-in for each old module."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name.startswith(PACKAGE) and name.removeprefix(PACKAGE) in MOVED:
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        keep_old_names(module.__name__)
