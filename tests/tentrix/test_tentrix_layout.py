import pytest

from py_scripts.tentrix.view.layout import Layout, layout_for


@pytest.mark.parametrize(
    ("area", "layout", "far_corner", "last_slot"),
    [
        ((366, 590), (False, 0.9, 0), (10.24, 14.5), (8.56, 12.82)),
        ((420, 304), (True, 0.3, 1.147), (13.9, 11.387), (12.22, 8.56)),
    ],
)
def test_a_whole_board_lies_as_it_was_released(area, layout, far_corner, last_slot):
    found = layout_for(*area)
    assert found[:3] == pytest.approx(layout, abs=1e-3)
    assert found.far_corner == pytest.approx(far_corner, abs=1e-3)
    assert found.middle_of(2) == pytest.approx(last_slot)


@pytest.mark.parametrize("size", [(5, 5), (5, 6), (7, 6), (10, 10)])
@pytest.mark.parametrize("is_beside", [False, True])
def test_each_slot_takes_its_own_touches_and_the_queue_stays_in_sight(size, is_beside):
    layout = Layout(is_beside, size=size, has_plaque=True, has_queue=True)
    assert [layout.slot_at(layout.middle_of(slot)) for slot in range(3)] == [0, 1, 2]
    assert layout.slot_at(layout.middle) is None
    (left, top), (right, bottom) = layout.near_corner, layout.far_corner
    for x, z in (layout.plaque, *(layout.queued(number, 9) for number in range(9))):
        assert left < x < right
        assert top < z < bottom
        assert layout.slot_at((x, z)) is None
