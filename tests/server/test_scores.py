from datetime import UTC, datetime, timedelta

import pytest

from py_scripts.core.round import Round
from py_scripts.games import find_game
from tests.server.harness import begun, finished, play_on, refusal


@pytest.mark.parametrize(
    ("game", "options", "board"),
    [
        ("tentrix", "deal=classic", "tentrix-classic"),
        ("merge", "spawn=classic", "merge-4x4-classic"),
        ("boa", "level=2", "boa-puzzle-2"),
        ("mahjong", "level=3", "mahjong-level-3"),
        *[
            (game, "daily=2024-02-29", f"{game}-daily-2024-02-29")
            for game in ("tentrix", "merge", "boa", "mahjong")
        ],
    ],
)
def test_a_finished_round_reaches_its_board(server, game, options, board):
    played, player = finished(game, options), server.player("Grace")
    posted = server.post(player, played.save()).json()
    assert (posted["board"], posted["score"], posted["rank"]) == (board, played.score, 1)
    me = server.board(board, player)["me"]
    assert (me["name"], me["score"], me["assisted"]) == ("Grace", played.score, False)


def test_an_arcade_run_counts_only_when_it_is_over(server):
    run, player = Round.new(find_game("boa"), "mode=arcade"), server.player()
    while run.status != "won":
        play_on(run, 1)
    assert refusal(server.post(player, run.save())) == (422, "the round is not finished")
    for move in ("next", "retry", "retry", "retry"):
        run.play_text(move)
    posted = server.post(player, run.save()).json()
    assert (posted["board"], posted["score"]) == ("boa-arcade-2", run.score)


def test_a_forged_checkpoint_is_ignored(server):
    played = finished("tentrix", "seed=5")
    forged = played.game.snapshot(played.state._replace(score=999_999))
    save = played.save()._replace(
        checkpoints={**played.save().checkpoints, len(played.line): forged}
    )
    assert Round.load(played.game, save).score == 999_999
    assert server.post(server.player(), save).json()["score"] == played.score


def test_what_proves_nothing_is_refused(server):
    save, player = finished("tentrix").save(), server.player()
    later = (datetime.now(UTC) + timedelta(days=2)).date()
    given = play_on(Round.setup(find_game("tentrix"), "", save.start))
    for cause, bad in {
        "not finished": begun("tentrix").save(),
        "hand-made position": given.save(),
        "not the one that its seed deals": save._replace(options="deal=fair seed=77"),
        "entry 2 of the log": save._replace(log=[save.log[0], *save.log]),
        "dots has no board": finished("dots", "rows=2 cols=2").save(),
        "has not begun": finished("tentrix", f"daily={later}").save(),
        "seed can't be set": save._replace(options="daily=2024-01-01 seed=0"),
        "unknown game": save._replace(game="chess"),
        "cut off": str(save)[:-20],
        "not a Quintet save": "\0",
    }.items():
        status, error = refusal(server.post(player, bad))
        assert status == 422
        assert cause in error
    assert refusal(server.post(player, save._replace(rules=99)))[0] == 409
    assert refusal(server.post({}, save))[0] == 401
    assert server.http.get("/v1/me/data", headers=player).json()["scores"] == []


@pytest.mark.parametrize(("day", "help_with"), [("01", Round.undo), ("02", Round.note_hint)])
def test_help_is_marked_until_an_unaided_round_equals_it(server, day, help_with):
    clean, player = finished("tentrix", f"daily=2024-03-{day}"), server.player()
    helped = Round.replay(clean.game, clean.save())
    help_with(helped)
    if not helped.is_over:
        helped.redo()
    for played, is_marked in ((helped, True), (clean, False), (helped, False)):
        board = server.post(player, played.save()).json()["board"]
        assert [entry["assisted"] for entry in server.board(board)["entries"]] == [is_marked]


def test_a_board_has_each_players_best_in_order_and_in_pages(server):
    tries = (finished("tentrix", "daily=2024-04-01", style) for style in range(12))
    by_score = {played.score: played for played in tries}
    rounds = [by_score[score] for score in sorted(by_score, reverse=True)[:7]]
    players = [server.player(f"P{number}") for number in range(8)]
    for player, played in zip(players, [*rounds, rounds[1]], strict=True):
        for attempt in (rounds[-1], played, rounds[-1]):
            posted = server.post(player, attempt.save()).json()
        assert (posted["score"], posted["best"]) == (rounds[-1].score, played.score)
    pages = [server.board(posted["board"], players[6], offset=n, limit=2) for n in range(0, 10, 2)]
    entries = [entry for page in pages for entry in page["entries"]]
    assert [entry["name"] for entry in entries] == [f"P{n}" for n in (0, 1, 7, 2, 3, 4, 5, 6)]
    assert [entry["rank"] for entry in entries] == [1, 2, 2, 4, 5, 6, 7, 8]
    assert [page["next_offset"] for page in pages] == [2, 4, 6, None, None]
    assert (pages[0]["total"], pages[0]["me"]) == (8, entries[-1])


def test_only_real_boards_exist(server):
    listed = server.http.get("/v1/boards").json()["boards"]
    assert {"mahjong-level-100", "merge-5x5-rising", "boa-arcade-3"} <= set(listed)
    assert server.board("mahjong-level-100")["entries"] == []
    for name in ("dots-5x5-easy", "dots-daily-2024-01-01", "merge-daily-2024-02-30", "x%00"):
        assert server.http.get(f"/v1/boards/{name}").status_code == 404
