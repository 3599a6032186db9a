"""What goes into an export, and what is named as left out."""

import sysconfig
import zipfile
from pathlib import Path

import pytest

from tests.extension.packages import install
from tools.paths import ADDON
from tools.toolchain import cpython_source, device_python

LINUX_LIBRARY = b"\x7fELF" + bytes(14) + b"\x3e\0"
WINDOWS_LIBRARY = b"MZ" + bytes(18)


@pytest.fixture
def plan(tmp_path, monkeypatch):
    """Bundles a main.py. Packages go in `plan.site`, and the zip's names come out."""
    monkeypatch.syspath_prepend(ADDON / "tools")
    from bundle import Bundle
    from godot_imports import Python

    def bundled(source, platform="web.wasm32"):
        (tmp_path / "main.py").write_text(source)
        site = bundled.site
        python = Python(platform, Path(sysconfig.get_path("stdlib")), [site / platform, site])
        bundle = Bundle(tmp_path, [tmp_path / "main.py"], python)
        bundle.standard = bundle.natives = []  # slow to write, and the exports' tests have them
        bundle.write(tmp_path / "python.zip")
        bundle.copy_natives(tmp_path / platform)
        names = zipfile.ZipFile(tmp_path / "python.zip").namelist()
        bundle.names = {it.partition("/")[2] for it in names if ".dist-info" not in it}
        return bundle

    bundled.site = tmp_path / "site-packages"
    return bundled


@pytest.mark.parametrize(
    "source",
    [
        "import one",
        "from one.part import thing",
        "def later():\n import one",
        "try:\n import one\nexcept ImportError:\n pass",
        "import importlib\nimportlib.import_module('one.part')",
    ],
)
def test_a_package_ships_whole_with_what_it_requires(plan, source):
    files = {"one/__init__.py": "import undeclared", "one/part.py": "", "one/data/a.json": "{}"}
    install(plan.site, "one", files, "Two.Words (>=1)", "extra; extra == 'test'")
    install(plan.site, "two_words", {"space/two.py": "", "space/form.py": "{{ not python"})
    install(plan.site, "extra", {"extra.py": ""})
    (plan.site / "undeclared.py").write_text("")
    bundle = plan(source)
    assert (bundle.errors, bundle.warnings) == ([], [])
    assert bundle.names == {
        *("main.pyc", "one/__init__.pyc", "one/part.pyc", "one/data/a.json"),
        *("space/two.pyc", "space/form.py", "undeclared.pyc"),
    }


def test_what_only_a_type_checker_imports_stays_out(plan):
    install(plan.site, "one", {"one.py": ""})
    bundle = plan("import typing\nif typing.TYPE_CHECKING:\n import one, absent")
    assert (bundle.names, bundle.errors, bundle.warnings) == ({"main.pyc"}, [], [])


@pytest.mark.parametrize(
    ("module", "reason"),
    [
        ("absent", "it is not installed"),
        ("gzip", "it needs zlib, which Python for web.wasm32 lacks"),
        ("packer", "it needs zlib, which Python for web.wasm32 lacks"),
        ("fast", "it needs the native module fast.core, which is not built for this platform"),
    ],
)
def test_what_cannot_ship_is_named_with_its_reason(plan, module, reason):
    install(plan.site, "packer", {"packer.py": "import gzip"})
    init = "try:\n from . import core\nexcept ImportError:\n raise ImportError('broken')"
    install(plan.site, "fast", {"fast/__init__.py": init, "fast/core.abi3.so": LINUX_LIBRARY})
    message = f"{module} can't be exported for res://main.py: {reason}."
    assert plan(f"import {module}").errors == [message]
    optional = plan(f"try:\n import {module}\nexcept ImportError:\n pass")
    assert (optional.errors, optional.warnings, optional.names) == ([], [message], {"main.pyc"})


def test_optional_native_code_ships_only_where_it_fits(plan, tmp_path):
    init = {"fast/__init__.py": "try:\n from . import core\nexcept ImportError:\n pass"}
    install(plan.site, "fast", init | {"fast/core.abi3.so": LINUX_LIBRARY})
    install(plan.site / "windows.x86_64", "fast", init | {"fast/core.pyd": WINDOWS_LIBRARY})
    web = plan("import fast")
    assert web.names == {"main.pyc", "fast/__init__.pyc"}
    assert "fast is exported without its native code" in web.warnings[0]
    for platform, native in {"linux.x86_64": "core.abi3.so", "windows.x86_64": "core.pyd"}.items():
        assert plan("import fast", platform).names == {"main.pyc"}
        copied = {it.name for it in (tmp_path / platform / "site-packages/fast").iterdir()}
        assert copied == {"__init__.py", "__pycache__", native}


def test_the_projects_own_modules_win_and_a_broken_one_is_named(plan, tmp_path):
    install(plan.site, "one", {"one/__init__.py": ""})
    (tmp_path / "one.py").write_text("thing = 1")
    (tmp_path / "select.py").write_text("\ndef (:")
    bundle = plan("from one import thing\nimport select")
    assert bundle.names == {"main.pyc", "one.pyc"}
    assert bundle.errors == ["res://select.py:2 does not compile: invalid syntax."]


def test_the_list_of_lacking_modules_follows_the_builds(plan):
    left_out = (cpython_source.LEFT_OUT + device_python.ALSO_LEFT_OUT).split()
    unused = ("xx", "_ctypes_test", "_interp", "_dbm", "_gdbm", "_scproxy")
    assert {it for it in left_out if not it.startswith(unused)} <= plan("").python.lacks
