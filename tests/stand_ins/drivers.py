"""Draws the same boards with a desktop's OpenGL and a phone's, and compares them."""

from ctypes.util import find_library
from pathlib import Path

from PIL import Image, ImageChops

from tests.engine.plugin import Engine, troubles
from tests.stand_ins.pictures import keep

GALLERY = Path(__file__).with_name("gallery.py")
DESKTOP, PHONE = "opengl3", "opengl3_es"
PACKAGES = "libegl1, libegl-mesa0 and libgles2"
NOTICEABLE = 8  # of 255, in any colour
MOST_CHANGED = 0.001  # of the pixels


def draw(godot, display, folder, driver, *scenes):
    """Runs functions of gallery.py, each a name with its arguments. Gives the pictures by name."""
    assert find_library("EGL_mesa") and find_library("GLESv2"), f"install {PACKAGES}"
    shots = folder / driver
    # Most of the time goes into compiling shaders, so Mesa does not optimise them.
    engine = Engine(godot, folder, display | {"QUINTET_SHOTS": str(shots), "GALLIVM_PERF": "nopt"})
    engine.command[1:1] = ["--rendering-driver", driver]
    try:
        for scene, arguments in [("begin", {"driver": driver}), *scenes]:
            request = {"file": str(GALLERY), "test": scene, "folder": str(shots)}
            failure, log = engine.run(request | {"fixtures": arguments})
            assert not (failure or troubles(log)), "\n".join([*log, failure])
    finally:
        engine.close()
    files = list(shots.glob("*.png"))
    return {it.stem: keep(it.rename(it.with_stem(f"{it.stem}-{driver}"))) for it in files}


def share_changed(first, second):
    with Image.open(first) as one, Image.open(second) as other:
        assert len(one.getcolors(1 << 24)) > 500, f"{first.name} is nearly blank"
        red, green, blue = ImageChops.difference(one.convert("RGB"), other.convert("RGB")).split()
    counts = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
    return sum(counts[NOTICEABLE + 1 :]) / sum(counts)


def unlike(desktop, phone):
    """The pictures that differ, each with the share of its pixels that do."""
    assert desktop.keys() == phone.keys()
    shares = {name: share_changed(desktop[name], phone[name]) for name in desktop}
    return {name: share for name, share in shares.items() if share > MOST_CHANGED}
