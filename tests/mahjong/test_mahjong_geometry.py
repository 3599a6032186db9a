import re
from math import tan
from pathlib import Path

from py_scripts.mahjong.rules.layouts import all_layouts, layout
from py_scripts.mahjong.rules.table import Place, Table
from py_scripts.mahjong.view import geometry
from py_scripts.mahjong.view.thumbnail import STAMP, stamp_pixels, stamps

SCENES = Path(__file__).parents[2] / "scenes/mahjong"
PITCH = re.search(r'"Camera".*\nrotation = Vector3\(-([\d.]+)', (SCENES / "view.tscn").read_text())
RISE = 1 / tan(float(PITCH[1]))


def pick_near(place, stones, free, across=0.0):
    x, y, z = geometry.top_of(place)
    return geometry.pick(x + across, z - y * RISE, RISE, stones, free)


def test_the_middle_of_a_stone_picks_it_whatever_stands_near():
    """Each stone in turn is dug out, with all its neighbours still at full height and free."""
    for level in all_layouts():
        table = Table(level.places)
        for stone, place in enumerate(level.places):
            near = [
                other
                for index, other in enumerate(level.places)
                if abs(other.x - place.x) <= 4 and not table.above[stone] >> index & 1
            ]
            assert pick_near(place, near, near) == place, level.name


def test_a_free_stone_reaches_past_its_edge():
    free, blocked = Place(0, 0, 0), Place(2, 0, 0)
    assert pick_near(free, [free, blocked], [free], -0.6) == free
    assert pick_near(free, [free, blocked], [free], 0.65) == free
    assert pick_near(free, [free, blocked], [free], 1.0) == blocked
    assert pick_near(free, [free, blocked], [free], -0.8) is None


def test_the_topmost_free_stone_wins_between_two():
    low, under, high = Place(0, 0, 0), Place(3, 0, 0), Place(3, 0, 1)
    assert pick_near(low, [low, under, high], [low, high], 0.75) == high


def stack(x, y, height):
    return [Place(x, y, z) for z in range(height)]


def test_a_number_makes_room_for_tall_stacks_to_its_right_and_front():
    low = Place(4, 4, 0)
    assert geometry.overhangs([low, *stack(6, 4, 5), *stack(4, 6, 3)])[low] == (4, 2)
    assert geometry.overhangs([low, *stack(6, 6, 9)]) == {low: (4, 0)}
    assert geometry.overhangs([low, *stack(6, 4, 2), *stack(4, 6, 2)]) == {}
    assert low not in geometry.overhangs([low, *stack(2, 4, 5), *stack(4, 2, 5)])


def test_the_shader_and_the_hit_areas_agree():
    shader = (SCENES / "stone.gdshaderinc").read_text()
    assert f"SIZE = vec3(1.0, {geometry.THICKNESS}, {geometry.DEPTH});" in shader
    assert f"LEAN = {geometry.LEAN};" in shader
    assert f"RISE = {RISE:.3f};" in (SCENES / "stone.gdshader").read_text()


def test_a_thumbnail_holds_every_stone_and_shades_each_layer():
    (width, height), spots = stamps(layout(20))
    assert len(spots) == 144
    assert all(0 <= x <= width - STAMP[0] and 0 <= y <= height - STAMP[1] for x, y, _ in spots)
    assert len({stamp_pixels(layer) for _, _, layer in spots}) == 5
