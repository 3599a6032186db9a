"""What holds for every game's daily challenge. The benchmark checks a whole year."""

from datetime import date, timedelta

import pytest

from py_scripts.cli import Terminal
from py_scripts.games import NAMES

WEEK = [date(2027, 1, 4) + timedelta(days) for days in range(7)]

pytestmark = pytest.mark.parametrize("game", NAMES)


def test_hints_earn_gold_on_each_day_of_a_week_and_no_two_start_alike(game):
    starts = set()
    for day in [*WEEK, date.min, date.max]:
        terminal = Terminal()
        reply = terminal.answer(f"new {game} challenge={day}")
        starts.add(reply["position"])
        assert "medal" not in reply
        while reply["status"] == "playing":
            reply = terminal.answer(f"move {terminal.answer('hint')['hint']}")
        assert (reply["status"], reply["medal"]) == ("won", "gold"), day
        assert Terminal().answer(f"load {terminal.answer('save')['save']}") == reply
    assert len(starts) == len(WEEK) + 2


def test_a_challenge_ends_within_80_moves_of_the_player(game):
    terminal, made = Terminal(), 0
    reply = terminal.answer(f"new {game} challenge={WEEK[5]}")
    while reply["status"] == "playing":
        made += not reply.get("turn")
        reply = terminal.answer(f"move {reply['moves'][0]}")
    assert made <= 80
    assert (reply["medal"] is None) == (reply["status"] == "lost")
