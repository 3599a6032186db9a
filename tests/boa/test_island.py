from py_scripts.boa.rules.notation import parse_board
from py_scripts.boa.view.island import Shape, block_quarters, island_of, rim_quarters


def test_enclosing_walls_become_the_rim_and_the_others_stay_blocks():
    island, blocks = island_of(parse_board("#####/#.#r#/#...#/##..#/##### | 2,1 1,1"))
    assert blocks == {(2, 1)}
    assert island == {(x, z) for x in (1, 2, 3) for z in (1, 2, 3)} - {(1, 3)}


def test_a_lone_square_has_four_corners_as_a_block_and_as_an_island():
    assert [it.shape for it in block_quarters({(0, 0)})] == [Shape.CONVEX] * 4
    rim = sorted(it.shape for it in rim_quarters({(0, 0)}))
    assert rim == [Shape.STRAIGHT] * 8 + [Shape.CONCAVE] * 4
