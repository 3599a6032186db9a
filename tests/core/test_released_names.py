"""Each public name that the first release had outside the engine keeps its path and parameters."""

from collections import defaultdict
from importlib import import_module
from inspect import signature
from operator import attrgetter
from pathlib import Path

import pytest

RELEASED = defaultdict(list)
for line in (Path(__file__).parents[1] / "samples/names-1.txt").read_text().splitlines():
    module, _, name = line.partition(":")
    RELEASED[module].append(name)


def written(parameter):
    stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind, "")
    return stars + parameter.name + "=" * (parameter.default is not parameter.empty)


@pytest.mark.parametrize("module", RELEASED)
def test_a_released_module_keeps_its_names_and_parameters(module):
    for entry in RELEASED[module]:
        name, is_callable, then = entry.removesuffix(")").partition("(")
        value = attrgetter(name)(import_module(module))
        if is_callable:
            then, now = then.split(), list(map(written, signature(value).parameters.values()))
            if then == ["*args", "**kwargs"]:  # a Protocol, which has no constructor
                continue
            assert len(now) >= len(then), name
            assert all(new in (old, f"{old}=") for old, new in zip(then, now, strict=False)), name
            assert all(new[-1] == "=" or new[0] == "*" for new in now[len(then) :]), name


def test_a_star_import_and_a_missing_name_behave_as_they_did():
    names = {}
    exec("from py_scripts.merge.rules import *\nfrom py_scripts.merge.grid import *", names)
    assert {"Board", "grid_of"} <= names.keys()
    with pytest.raises(ImportError):
        exec("from py_scripts.merge.grid import nothing")
