"""Phones draw with OpenGL ES 3, whose shaders are stricter and may be less precise."""

import pytest

from py_scripts.games import NAMES
from tests.stand_ins.drivers import DESKTOP, PHONE, draw, unlike
from tools.paths import ROOT


@pytest.mark.parametrize("game", NAMES)
def test_every_skin_looks_as_it_does_on_a_desktop(godot, display, tmp_path, game):
    skins = [file.stem for file in ROOT.glob(f"scenes/{game}/skins/*.tres")]
    scene = "board", {"game": game, "skins": skins}
    desktop, phone = (draw(godot, display, tmp_path, it, scene) for it in (DESKTOP, PHONE))
    assert len(phone) == len(skins) > 0
    assert unlike(desktop, phone) == {}


def test_the_home_screen_looks_as_it_does_on_a_desktop(godot, display, tmp_path):
    desktop, phone = (draw(godot, display, tmp_path, it, ("home", {})) for it in (DESKTOP, PHONE))
    assert list(phone) == ["home"]
    assert unlike(desktop, phone) == {}


def test_every_shader_compiles(godot, display, tmp_path):
    draw(godot, display, tmp_path, PHONE, ("every_shader", {}))
