"""An export loads each scene and resource in the editor, which drops a value of the wrong type."""

import re

from tools.paths import ROOT


def found(pattern, *globs):
    files = [file for glob in globs for file in ROOT.glob(glob)]
    return [(file, name) for file in files for name in re.findall(pattern, file.read_text("utf-8"))]


def test_no_list_is_written_as_a_packed_array():
    lists = {name for _, name in found(r"(\w+) = export\(\s*list\[", "py_scripts/**/*.py")}
    packed = found(r"(?m)^(\w+) = Packed\w+Array\(", "scenes/**/*.tres", "scenes/**/*.tscn")
    assert "swatch" in lists
    assert [it for it in packed if it[1] in lists] == [], "write it as Array[Color]([Color(…), …])"
