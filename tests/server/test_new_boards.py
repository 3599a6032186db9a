"""Journeys, challenges and added modes have boards, and a date is open once it has begun."""

from datetime import UTC, datetime, timedelta

import pytest

from py_scripts.core.options import Choice
from py_scripts.core.round import Round
from py_scripts.core.text import InputError
from py_scripts.games import find_game
from server import replay
from server.boards import RANKED, is_board
from tests.server.harness import begun, finished, play_on, refusal


@pytest.mark.parametrize(
    ("game", "options", "board"),
    [
        ("tentrix", "scoring=streak", "tentrix-streak"),
        ("mahjong", "journey=2", "mahjong-journey-2"),
        ("mahjong", "challenge=2024-01-01", "mahjong-challenge-2024-01-01"),
    ],
)
def test_a_new_kind_of_round_is_replayed_and_ranked(server, game, options, board):
    player, played = server.player(), finished(game, options)
    assert server.post(player, played.save()).json()["board"] == board
    assert server.board(board, player)["me"]["score"] == played.score


@pytest.mark.parametrize("name", RANKED)
def test_every_choice_of_every_option_leads_to_a_board(name):
    game = find_game(name)
    kinds = {key: it.kind for key, it in game.options_class.declared.items()} | dict(game.options)
    choices = [(key, kind.choices) for key, kind in kinds.items() if isinstance(kind, Choice)]
    every = [f"{key}={value}" for key, values in choices for value in values]
    for options in every + ["journey=60"] * bool(game.puzzles()):
        assert is_board(f"{name}-{Round.new(game, options).mode}"), options


def test_a_practice_try_at_a_challenge_has_no_board(server):
    helped = begun("mahjong", "challenge=2024-01-01", moves=0)
    helped.note_hint()
    for played in (play_on(helped), finished("mahjong", "challenge=2024-01-01 attempt=1")):
        reply = server.post(server.player(), played.save())
        assert refusal(reply) == (422, "a practice try at a challenge has no board")


@pytest.mark.parametrize("kind", ["daily", "challenge"])
def test_a_date_is_open_once_it_has_begun_somewhere_on_earth(kind, monkeypatch):
    text = str(finished("mahjong", f"{kind}=2024-01-01").save())
    first_midnight = datetime(2023, 12, 31, 10, tzinfo=UTC)

    def set_clock(moment):
        class Stopped(datetime):
            now = staticmethod(moment.astimezone)

        monkeypatch.setattr(replay, "datetime", Stopped)

    set_clock(first_midnight)
    assert replay.verify(text, is_quick=False).board == f"mahjong-{kind}-2024-01-01"
    set_clock(first_midnight - timedelta(minutes=11))
    with pytest.raises(InputError, match="has not begun"):
        replay.ranked_save(text)
