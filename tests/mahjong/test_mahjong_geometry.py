from pathlib import Path

from py_scripts.mahjong.rules.layouts import all_layouts, layout
from py_scripts.mahjong.rules.table import Place, Table
from py_scripts.mahjong.view import footprint, geometry
from py_scripts.mahjong.view.rooms import Part, Room, rooms
from py_scripts.mahjong.view.thumbnail import STAMP, stamp_pixels, stamps

SCENES = Path(__file__).parents[2] / "scenes/mahjong"


def pick_near(place, stones, free, across=0.0, rise=footprint.STEEPEST_RISE):
    x, y, z = geometry.top_of(place)
    return geometry.pick(x + across, z - y * rise, rise, stones, free)


def test_the_middle_of_a_stone_picks_it_whatever_stands_near():
    """Each stone in turn is dug out, with all its neighbours still at full height and free."""
    for level in all_layouts():
        table, rise = Table(level.places), footprint.rise_for(level.places)
        for stone, place in enumerate(level.places):
            near = [
                other
                for index, other in enumerate(level.places)
                if abs(other.x - place.x) <= 4 and not table.above[stone] >> index & 1
            ]
            assert pick_near(place, near, near, rise=rise) == place, level.name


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
    shader = (SCENES / "place.gdshaderinc").read_text()
    assert f"SIZE = vec3(1.0, {geometry.THICKNESS}, {geometry.DEPTH});" in shader
    assert f"LEAN = {geometry.LEAN};" in shader
    assert f"STEPS_A_LAYER = {footprint.STEPS_A_LAYER}.0;" in shader


def test_a_face_moves_into_the_half_that_a_bridge_leaves_bare():
    left, right, bridge = Place(0, 0, 0), Place(2, 0, 0), Place(1, 0, 1)
    assert rooms([left, right, bridge]) == {left: Room(Part.LEFT, 1), right: Room(Part.RIGHT)}
    assert rooms([left, right]) == {}


def test_the_terrace_has_a_slab_for_each_run_of_stones():
    places = [Place(0, 0, 0), Place(2, 0, 0), Place(6, 0, 0), Place(1, 0, 1)]
    assert [(it.x, it.wide) for it in footprint.slabs_of(places)] == [(1, 1), (3.5, 0.5)]


def test_the_map_of_heights_has_a_stack_now_and_before():
    before = stack(0, 0, 2)
    heights = footprint.Heights(before)
    heights.changed_to(before)
    found = heights.changed_to(before[:1])
    assert found.size == (4, 4)
    assert [sum(found.pixels[channel::3]) for channel in range(3)] == [4 * 32, 4 * 64, 4 * 64]


def test_a_thumbnail_holds_every_stone_and_shades_each_layer():
    (width, height), spots = stamps(layout(20))
    assert len(spots) == 144
    assert all(0 <= x <= width - STAMP[0] and 0 <= y <= height - STAMP[1] for x, y, _ in spots)
    assert len({stamp_pixels(layer) for _, _, layer in spots}) == 5
