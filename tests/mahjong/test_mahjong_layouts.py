import pytest

from py_scripts.core.assets import read_asset
from py_scripts.core.rng import seed_from
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.core.text import InputError
from py_scripts.mahjong.game import GAME
from py_scripts.mahjong.rules.layouts import FAMILIES, all_layouts, family, parse_family
from py_scripts.mahjong.rules.moves import Shuffle
from tools.mahjong_grade import clear_rate, dealt

HEADING = "= Box | difficulty 1 | traps 0\n"
BOX = "2 2 2 2\n2 2 2 2\n2 2 2 2\n"


def test_there_are_twenty_named_layouts_a_family():
    layouts = all_layouts()
    assert [layout.level for layout in layouts] == list(range(1, 101))
    assert [len(family(name)) for name in FAMILIES] == [20] * 5
    names = {layout.name for layout in layouts}
    assert len(names) == 100
    assert {"Turtle", "Pyramid"} <= names


def test_most_layouts_fit_a_phone():
    extents = [layout.extent for layout in all_layouts()]
    assert sum(width <= 16 for width, _ in extents) >= 80
    assert all(width <= 22 and height <= 24 for width, height in extents)


def test_no_two_outlines_are_equal_even_mirrored():
    seen = set()
    for layout in all_layouts():
        right, bottom = (side - 2 for side in layout.extent)
        mirrors = {
            frozenset((abs(left - x), abs(top - y)) for x, y, z in layout.places if z == 0)
            for left in (0, right)
            for top in (0, bottom)
        }
        assert seen.isdisjoint(mirrors), layout.name
        seen |= mirrors


@pytest.mark.parametrize("level", range(1, 101))
def test_following_hints_wins_twenty_deals(level):
    for seed in range(20):
        board = dealt(level, seed)
        while match := finish(GAME.hint(board)):
            board, _ = GAME.play(board, match)
        assert board.status == "won"


def test_a_random_player_mostly_loses_the_hardest_and_wins_the_easiest():
    hardest = [layout.level for layout in all_layouts() if layout.difficulty == 5]
    assert len(hardest) >= 10
    assert all(clear_rate(level, 40) < 0.5 for level in hardest)
    assert clear_rate(1, 40) > 0.7


def test_deals_and_shuffles_are_frozen():
    boards = [dealt(level, 7) for level in range(1, 101)]
    assert seed_from(" ".join(map(str, boards))) == 0x1D5335C83A384C7A
    assert (
        seed_from(" ".join(str(board.play(Shuffle())[0]) for board in boards[::9]))
        == 0xEDDD9C24D1FFEF7E
    )


def test_the_date_chooses_a_layout():
    days = ["0001-01-01", "2027-01-01", "2027-01-02", "9999-12-31"]
    levels = [Round.new(GAME, f"daily={day}").options.number("level") for day in days]
    assert levels == [85, 91, 94, 17]


def test_a_drawing_has_stacks_lowered_stacks_bridges_and_caps():
    (layout,) = parse_family("shapes", HEADING + "3+3 . b\n3*3\n3 3 . 2")
    tops = {"1,0,3", "1,3,3", "6,1,1", "6,4,1"}
    assert tops <= {str(place) for place in layout.places}
    assert len(layout.places) == 24


def test_line_ends_and_trailing_spaces_change_nothing():
    text = read_asset("mahjong/rivers.txt").replace("\n", " \t\r\n\r\n")
    assert parse_family("rivers", text) == family("rivers")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BOX, "line 1: expected a heading"),
        ("= Box\n" + BOX, "line 1: expected a heading"),
        (HEADING.replace("1", "6") + BOX, "line 1: difficulty must be"),
        (HEADING, "line 1: 'Box' has 0 stones"),
        (HEADING + BOX + "1", "line 1: 'Box' has 25 stones"),
        (HEADING + BOX.replace("2", "1") * 2, "line 1: 'Box' has one layer"),
        (HEADING + BOX + "11", "line 5: the stack in column 2 overlaps"),
        (HEADING + BOX + "1\t1", r"line 5: '\\t' in column 2"),
        (HEADING + BOX + "1+2", r"line 5: the \+ in column 2 needs level stones"),
        (HEADING + BOX + "1 " * 99, "line 5: a drawing has at most"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(InputError, match=f"shapes.txt, {message}"):
        parse_family("shapes", text)
