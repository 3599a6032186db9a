"""The solver and the shuffle, against a brute force that shares no code with them."""

from collections import Counter
from functools import cache
from itertools import combinations

from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.games import load_round
from py_scripts.mahjong.ai.solver import advise
from py_scripts.mahjong.game import GAME
from py_scripts.mahjong.rules.moves import Shuffle
from py_scripts.mahjong.rules.table import Place


def overlap(one, other):
    return abs(one.x - other.x) < 2 and abs(one.y - other.y) < 2


def is_free(place, places):
    beside = {p.x - place.x for p in places if p.z == place.z and abs(p.y - place.y) < 2}
    return not any(p.z > place.z and overlap(p, place) for p in places) and not {-2, 2} <= beside


def legal_pairs(stones):
    places = [place for place, _ in stones]
    free = [stone for stone in stones if is_free(stone[0], places)]
    return [(one, other) for one, other in combinations(free, 2) if one[1] == other[1]]


@cache
def can_clear(stones):
    return not stones or any(can_clear(stones - set(pair)) for pair in legal_pairs(stones))


def stones_of(board):
    return frozenset(board.stones.items())


def small_board(seed):
    """Drops stones at random on a small table."""
    rng, places = Rng(seed), []
    pairs, width, kinds = 2 + rng.below(6), 3 + rng.below(10), 1 + rng.below(4)
    for _ in range(2 * pairs):
        spot = Place(rng.below(width), rng.below(4), 0)
        z = max((place.z + 1 for place in places if overlap(place, spot)), default=0)
        places.append(spot._replace(z=z))
    faces = rng.shuffled([1 + rng.below(kinds) for _ in range(pairs)] * 2)
    position = " ".join(f"{place}={face}" for place, face in zip(places, faces, strict=True))
    return Round.setup(GAME, f"seed={seed}", position).state


def follow_hints(board):
    while match := finish(GAME.hint(board)):
        board, _ = board.play(match)
    return board.status


def test_moves_and_advice_agree_with_brute_force():
    verdicts = Counter()
    for board in map(small_board, range(1500)):
        expected = {frozenset((one[0], other[0])) for one, other in legal_pairs(stones_of(board))}
        assert {frozenset(match[:2]) for match in board.matches} == expected
        advice = finish(advise(board))
        verdicts[advice.verdict] += 1
        assert advice.verdict == ("winnable" if can_clear(stones_of(board)) else "lost")
        if advice.match:
            assert can_clear(stones_of(board.play(advice.match)[0]))
    assert min(verdicts["winnable"], verdicts["lost"]) > 200


def test_a_shuffle_wins_keeps_the_faces_and_moves_stones_only_if_it_must():
    for board in map(small_board, range(800)):
        places_will_do = can_clear(frozenset((place, 1) for place in board.stones))
        assert board.can_shuffle == (not places_will_do or len(set(board.stones.values())) > 1)
        if board.can_shuffle:
            after, _ = board.play(Shuffle())
            assert sorted(after.stones.values()) == sorted(board.stones.values())
            assert (after.stones.keys() == board.stones.keys()) == places_will_do
            assert after.stones != board.stones
            assert follow_hints(after) == "won"


def test_the_tallest_tower_is_shuffled_into_a_win():
    tower = " ".join(f"0,0,{z}={z // 2 % 9 + 1}" for z in range(288))
    after, events = Round.setup(GAME, "", tower).state.play(Shuffle())
    assert len(events[0].moved) == 144
    assert follow_hints(after) == "won"


def test_a_spent_budget_is_not_called_a_loss():
    played = Round.setup(GAME, "", Round.new(GAME, "level=20").position)
    assert finish(advise(played.state, budgets=(5,))) == ("unknown", None)


def test_the_winning_line_survives_a_shuffle_and_a_save():
    played = Round.new(GAME, "level=100 seed=3")
    for _ in range(12):
        played.play(played.state.matches[0])
    played.play(Shuffle())
    while not played.is_over:
        played = load_round(str(played.save()))
        played.play(finish(advise(played.state, budgets=())).match)
    assert played.status == "won"


def test_once_there_is_a_hint_off_the_line_following_hints_wins():
    endings = []
    for level in range(10, 101, 10):
        board, rng = Round.new(GAME, f"level={level}").state, Rng(level)
        for _ in range(8):
            board, _ = board.play(rng.choice(board.matches))
        if finish(GAME.hint(board)):
            endings.append(follow_hints(board))
    assert len(endings) >= 8
    assert set(endings) == {"won"}
