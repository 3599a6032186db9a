"""Released rules never change, and every round finds the rules that it was made under."""

import pytest

from py_scripts.core import versions
from py_scripts.core.codes import code_of, parse_code
from py_scripts.core.options import Choice, Options, added, option
from py_scripts.core.round import Round
from py_scripts.core.save import NewerVersionError, parse_save
from py_scripts.core.text import InputError
from tests.core.recorded import summary
from tests.sixth.py_scripts.noughts.game import Noughts
from tools.paths import ROOT

RECORDED = (ROOT / "tests/samples/rounds-1.txt").read_text().splitlines()


@pytest.mark.parametrize("line", RECORDED, ids=lambda line: line.partition(" : ")[0])
def test_a_round_recorded_under_released_rules_plays_the_same_with_the_same_key_and_save(line):
    beginning, _, recorded = line.partition(" : ")
    assert summary(beginning) == recorded


class Richer(Noughts):
    version, first_day = 2, "2030-01-01"

    def score(self, state):
        return 100 * super().score(state)


@pytest.fixture
def old_round():
    return Round.new(Noughts(), "seed=3").after(["0", "3", "1", "4", "2"])


@pytest.fixture
def newest(monkeypatch, old_round):
    monkeypatch.setattr(versions, "_registry", {})
    return versions.register(Noughts(), Richer())


def test_an_old_save_and_code_keep_their_rules_key_and_board(old_round, newest):
    code = parse_code(code_of(old_round, with_moves=True))
    save = parse_save(str(old_round.save()))
    for opened in (Round.load(newest, save), Round.shared(newest, *code[1:])):
        assert (opened.score, opened.key, opened.mode) == (5, old_round.key, "classic")


def test_a_new_round_has_the_newest_rules_and_a_key_and_board_of_its_own(old_round, newest):
    played = Round.new(newest, "seed=3").after(old_round.log)
    assert (played.score, played.mode, played.save().rules) == (500, "classic-v2", 2)
    assert played.key != old_round.key


def test_a_date_keeps_the_rules_of_its_day(newest):
    dealt = [Round.new(newest, f"daily={day}") for day in ("2029-12-31", "2030-01-01")]
    assert [(it.game.version, it.mode) for it in dealt] == [
        (1, "daily-2029-12-31"),
        (2, "daily-2030-01-01"),
    ]


def test_rules_from_a_newer_release_are_refused(old_round, newest):
    with pytest.raises(NewerVersionError, match="rules version 3"):
        Round.load(newest, old_round.save()._replace(rules=3))


def test_a_game_gains_an_option_without_changing_a_stored_round():
    class Before(Options):
        first: str = option(Choice("x", ("x", "o")))

    class After(Before):
        twist: str = added(Choice("none", ("none", "gravity")))

    def dealt(options_class, options=""):
        game = Noughts()
        game.options_class, game.options = options_class, options_class.released()
        return Round.new(game, options)

    before, after, twisted = dealt(Before), dealt(After), dealt(After, "twist=gravity")
    assert (after.key, str(after.save())) == (before.key, str(before.save()))
    assert (after.options.twist, twisted.options.twist) == ("none", "gravity")
    assert twisted.key != before.key
    with pytest.raises(InputError, match="twist must be one of none, gravity"):
        dealt(After, "twist=wind")
    with pytest.raises(AttributeError, match="frozen"):
        after.options.twist = "gravity"
