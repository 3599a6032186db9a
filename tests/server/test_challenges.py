"""Each challenge's board: the rival's lines, where a player stands, and the best round."""

from datetime import date

import pytest

from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.games import find_game, puzzle_games
from server import limits, replay
from server.limits import RefusalError
from tests.server.harness import by_hints, refusal


def standing(server, player, day, game="dots"):
    rows = server.http.get(f"/v1/challenges/{day}", headers=player).json()["challenges"]
    return next(row for row in rows if row["game"] == game)


def show(server, player, is_on=True):
    body = {"shows_rounds": is_on}
    server.http.put("/v1/me/showing", json=body, headers=player).raise_for_status()


def best_round(server, player, day):
    return server.http.get(f"/v1/challenges/{day}/dots/best", headers=player)


@pytest.mark.parametrize("game", puzzle_games())
def test_every_game_has_a_board_for_each_challenge_and_level(server, game):
    for options in ("challenge=2024-02-05", "journey=4"):
        player, played = server.player(), by_hints(game, options)
        board = server.post(player, played.save()).raise_for_status().json()["board"]
        assert board == f"{game}-{options.replace('=', '-')}"
        assert server.board(board, player, clean=True)["me"]["score"] == played.score


@pytest.mark.parametrize("options", ["challenge=2024-01-02", "journey=25"])
def test_a_rival_that_does_not_play_its_hint_is_refused(server, options):
    played = Round.new(find_game("dots"), options)
    rules = played.game
    while not played.is_over:
        best = finish(rules.hint(played.state))
        others = [line for line in rules.moves(played.state) if line != best]
        played.play(others[-1] if others and rules.rivals_move(played.state.board) else best)
    status, cause = refusal(server.post(server.player(), played.save()))
    assert (status, "the rival plays" in cause) == (422, True)


def test_a_level_with_an_undo_is_checked_and_marked(server):
    honest = by_hints("dots", "journey=25")
    helped = honest.at_start().after([*honest.log[:2], "undo", "undo", *honest.log])
    assert server.post(server.player(), helped.save()).json()["assisted"]


def test_a_player_sees_how_many_they_beat_and_the_first_result_stands(server):
    day = "2024-01-03"
    gold, poor = (by_hints("dots", f"challenge={day}", blunders) for blunders in (0, 9))
    assert poor.score < gold.score
    players = [server.player() for _ in range(5)]
    for player, played in zip(players, (gold, gold, poor, poor), strict=False):
        server.post(player, played.save())
    assert server.post(players[2], gold.save()).json()["best"] == poor.score
    rows = [standing(server, player, day) for player in players]
    seen = [(row["total"], row["me"] and row["me"]["rank"], row["beaten"]) for row in rows]
    assert seen == [(4, 1, 2), (4, 1, 2), (4, 3, 0), (4, 3, 0), (4, None, 0)]


def test_a_round_is_shown_only_with_consent_and_only_to_those_who_have_tried(server):
    day = "2024-01-04"
    gold, poor = (by_hints("dots", f"challenge={day}", blunders) for blunders in (0, 9))
    star, second, late = server.player("Star"), server.player("Second"), server.player()
    show(server, second)
    server.post(star, gold.save())
    assert refusal(best_round(server, star, day))[0] == 404
    server.post(second, poor.save())
    server.post(second, gold.save())  # a copy is not the result, so it is not shown
    assert best_round(server, star, day).json()["score"] == poor.score

    show(server, star)
    server.post(star, gold.save())
    shown = str(gold.save()._replace(checkpoints={}))
    assert best_round(server, second, day).json()["save"] == shown
    assert server.http.get("/v1/me/data", headers=star).json()["shown_rounds"] == [shown]
    assert refusal(best_round(server, late, day))[0] == 403
    records = {f"dots/challenge-{day}-tried": [0, 1, 0, 0]}
    body = {"records": records, "tallies": {}, "results": {}}
    server.http.post("/v1/progress", json=body, headers=late)
    assert best_round(server, late, day).json()["name"] == "Star"

    show(server, star, False)
    assert standing(server, late, day)["best"]["name"] == "Second"
    server.http.delete("/v1/me", headers=second)
    assert standing(server, late, day)["best"] is None


def test_only_the_best_few_rounds_are_kept(server):
    save = by_hints("dots", "challenge=2024-01-08").save()
    players = [server.player() for _ in range(limits.SHOWN_ROUNDS + 1)]
    for player in players:
        show(server, player)
        server.post(player, save)
    kept = ["shown_rounds" in server.http.get("/v1/me/data", headers=it).json() for it in players]
    assert kept == [True] * limits.SHOWN_ROUNDS + [False]


def test_making_an_old_challenge_counts_against_the_replays_time(monkeypatch):
    save = by_hints("dots", f"challenge={date.today()}").save()
    puzzles, made = find_game("dots").puzzles(), []

    def endless(seed, difficulty):
        while True:
            made.append(None)
            yield

    monkeypatch.setattr(puzzles, "make_challenge", endless)
    monkeypatch.setattr(puzzles, "_challenges", {})  # another test may have made this day
    monkeypatch.setattr(replay, "process_time", lambda: len(made) / 1000)
    text = str(save._replace(options="challenge=0001-01-01"))
    assert replay.verify(text, is_quick=True) is None
    assert len(made) == 1000 * limits.QUICK_REPLAY_SECONDS + 1
    with pytest.raises(RefusalError, match="too much work"):
        replay.verify(text, is_quick=False)
