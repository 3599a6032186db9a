import pytest

from py_scripts.boa.ai.greedy import greed_wins
from py_scripts.boa.daily import daily_level
from py_scripts.boa.game import GAME
from py_scripts.boa.rules.levels import LEVEL_COUNT, level_at, level_names, parse_pack
from py_scripts.boa.rules.notation import board_text, route_text
from py_scripts.core.round import Round
from py_scripts.core.save import checksum
from py_scripts.core.text import InputError

NUMBERS = range(1, LEVEL_COUNT + 1)
PACK = "; a note\nlevel: Tiny\ntip: Go: right.\n>@.r\n#..#\npar: 2\nroute: R2\n"


def test_one_arcade_run_replays_every_route_at_par():
    played = Round.new(GAME, "mode=arcade")
    for number in NUMBERS:
        for step in level_at(number).route:
            played.play(step)
        assert GAME.details(played.state) == {"lives": 3, "level": number, "stars": 3}
        if not played.is_over:
            played.play("next")
    assert played.is_over


def test_levels_and_names_differ():
    assert len({board_text(level_at(n).start) for n in NUMBERS}) == len(set(level_names())) == 60


def test_each_new_thing_comes_alone_and_with_a_tip():
    known = set()
    for level in map(level_at, NUMBERS):
        maze = level.start.maze
        new = set(maze.menu.values()) - known
        assert len(new) <= bool(level.tip), level.name
        assert bool(maze.keys) == bool(maze.gates), level.name
        known |= new
    assert len(known) == 5


def test_from_level_20_the_nearest_food_is_mostly_wrong():
    assert sum(greed_wins(level_at(number).start) for number in NUMBERS[19:]) == 3


def test_par_rises_with_every_ten_levels():
    pars = [sum(level_at(n).par for n in NUMBERS[ten : ten + 10]) for ten in range(0, 60, 10)]
    assert pars == sorted(pars)


@pytest.mark.parametrize("text", [PACK, "\ufeff" + PACK.replace("\n", " \r\n\r\n\t")])
def test_a_pack_is_read_however_it_is_spaced(text):
    (level,) = parse_pack(text)
    assert board_text(level.start) == "...r/#..# | 0,1 0,0"
    assert level[1:] == ("Tiny", 2, ("right", "right"), "Go: right.")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("; a note", "a note", "line 1 .*expected level: NAME"),
        ("Tiny", "", "line 2 .*no name"),
        ("tip:", "top:", "line 3 .*unknown field 'top'"),
        ("tip:", "par:", "line 6 .*second par"),
        ("#..#", "#.#", "line 5 .*has 3 cells"),
        ("#..#", "#x.#", "line 5 .*'x' is not a cell"),
        ("#..#", "#.<#", "line 5 .*1,2 is not in one chain"),
        ("#..#", "#@.#", "line 4 .*one head"),
        (">@.r", ">@..", "line 4 .*no food"),
        (">@.r\n#..#", "@" + "r" * 15, "line 4 .*at most 15"),
        (">@.r\n#..#", "", "line 2 .*no grid"),
        ("par: 2", "", "line 2 .*no par"),
        ("par: 2", "par: 1", "line 6 .*par must be a whole number from 2"),
        ("R2", "X2", "line 7 .*runs such as"),
        ("R2", "R U", "line 7 .*step 2 of the route is not safe"),
        ("R2", "R3", "line 7 .*step 3 of the route comes after the win"),
        ("R2", "R", "line 7 .*leaves food at 0,3"),
        (PACK, "", "no level"),
    ],
)
def test_a_bad_pack_names_its_line_and_cause(old, new, message):
    with pytest.raises(InputError, match=message):
        parse_pack(PACK.replace(old, new))


@pytest.mark.parametrize("day", ["0001-01-01", "2026-12-25", "2028-02-29", "9999-12-31"])
def test_a_daily_level_is_mirrored_needs_a_plan_and_can_be_won(day):
    played = Round.new(GAME, f"daily={day}")
    assert all(row == row[::-1] for row in played.position.split()[0].split("/"))
    assert not greed_wins(played.state.board)
    for step in played.state.level.route:
        played.play(step)
    assert (played.status, played.state.stars, played.is_over) == ("won", 3, True)


def test_the_daily_generator_is_frozen():
    levels = map(daily_level, range(20))
    text = "".join(board_text(level.start) + route_text(level.route) for level in levels)
    assert checksum(text) == "79cda173"
