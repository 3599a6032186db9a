"""What builds up: a journey's open levels, the daily streak, medals and awards."""

import time
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from py_scripts.awards import GENERAL, awards_of
from py_scripts.core import daily
from py_scripts.core.awards import Judge, Recorded, grant_proved, is_earned
from py_scripts.core.backup import backup_of, take_in
from py_scripts.core.journey import Journey
from py_scripts.core.medals import (
    day_code,
    day_in,
    days_played,
    forgiving_streaks,
    marks,
    outcomes_of,
)
from py_scripts.core.progress import FINISHED, WON, Progress, Record
from py_scripts.core.round import Round
from py_scripts.games import NAMES, find_game, load_round
from tests.core.seated import Sitting, library_in

TODAY = date(2027, 3, 3)
EVERY_AWARD = [*GENERAL, *(award for game in NAMES for award in awards_of(game))]


def journey(drawn):
    return Journey(tuple(int(it) for it in drawn.replace(".", "0").ljust(60, "0")))


@pytest.mark.parametrize(
    "drawn, unsolved_open, current",
    [
        ("", [1, 2, 3], 1),
        ("3.2", [2, 4, 5], 4),
        ("3..2.", [2, 3, 5], 5),
        ("." + "1" * 59, [1], 1),
        ("3" * 20 + "2" + "3" * 39, [], 21),
    ],
)
def test_three_unsolved_levels_are_open_at_a_time(drawn, unsolved_open, current):
    it = journey(drawn)
    assert [n for n in sorted(it.open_levels) if not it.stars[n - 1]] == unsolved_open
    assert it.current == current


def days(drawn):
    """The last letter is today."""
    return {TODAY - timedelta(days=ago) for ago, it in enumerate(reversed(drawn)) if it == "x"}


@pytest.mark.parametrize(
    "drawn, current, longest",
    [
        ("", 0, 0),
        ("xx.", 2, 2),
        ("xx..", 2, 2),  # yesterday is forgiven, if today is played
        ("xx...", 0, 2),
        ("xxx.xx", 5, 5),
        ("xxx..x", 1, 3),
        ("xxx.xxxxxx.x", 10, 10),
        ("xxx.xxxxx.x", 6, 8),
        ("x.x.x.x", 2, 2),
    ],
)
def test_one_missed_day_in_seven_is_forgiven(drawn, current, longest):
    assert forgiving_streaks(days(drawn), TODAY) == (current, longest)


@given(st.text("xx.", max_size=40), st.integers(0, 40))
def test_playing_another_day_never_shortens_a_streak(drawn, ago):
    played = days(drawn)
    more = forgiving_streaks(played | {TODAY - timedelta(days=ago)}, TODAY)
    before, strict = forgiving_streaks(played, TODAY), daily.streaks(played, TODAY)
    assert all(a >= b >= c for a, b, c in zip(more, before, strict, strict=True))


def test_a_day_played_under_a_wrong_clock_counts_when_it_comes():
    played = days("xxx") | {TODAY + timedelta(days=1)}
    assert forgiving_streaks(played, TODAY) == (3, 3)
    assert forgiving_streaks(played, TODAY + timedelta(days=1)) == (4, 4)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone can't be set")
def test_today_is_the_local_date(monkeypatch):
    found = []
    for zone in ("WEST+12", "EAST-12"):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            found.append(daily.today())
            assert 0 <= daily.seconds_left_today() <= 86_400
    time.tzset()
    assert found[1] - found[0] == timedelta(days=1)


def test_a_days_results_are_shared_as_five_marks_and_a_code_that_opens_the_day():
    progress = Progress()
    for game, mode, record in (
        ("dots", "challenge-2027-03-03", Record(9, WON, 3)),
        ("tentrix", "challenge-2027-03-03", Record(9, WON, 1)),
        ("boa", "challenge-2027-03-03-tried", Record(0, FINISHED)),
        ("boa", "challenge-2027-03-03-helped", Record(9, WON, 3)),
        ("merge", "challenge-2027-03-02-helped", Record(9, FINISHED)),
        ("merge", "daily-2027-03-01", Record(9, FINISHED)),
        ("merge", "daily-2027-02-28", Record(9)),
        ("merge", "daily-2027-02-30", Record(9, FINISHED)),
    ):
        progress.note_record(game, mode, record)
    assert marks(outcomes_of(progress, NAMES, TODAY)) == "🥇🥉⬛⬜⬜"
    assert days_played(progress) == days("xxx")
    assert day_in(f"Look!\r\nhttps://a.example/#{day_code(TODAY).upper()}.") == TODAY
    assert day_in("quintet-day-2027-02-30") is None


def test_there_are_about_forty_awards_with_names_of_their_own():
    assert 38 <= len({award.name for award in EVERY_AWARD}) == len(EVERY_AWARD) <= 44


def test_every_mode_that_an_award_names_is_one_that_its_game_keeps():
    beginnings = {
        "dots": ["level=medium", "level=hard", "ladder=10"],
        "tentrix": ["deal=classic"],
        "boa": ["mode=puzzle level=20", "mode=arcade speed=3"],
        "merge": ["spawn=classic"],
        "mahjong": ["level=100", "level=100 faces=suits"],
    }
    for game, options in beginnings.items():
        modes = {Round.new(find_game(game), it).mode for it in (*options, "journey=1")}
        for award in awards_of(game):
            assert not isinstance(award.sign, Recorded) or modes & set(award.sign.modes), award


def test_old_records_earn_what_they_prove_and_awards_travel_with_the_profile(tmp_path):
    library, other = library_in(tmp_path / "a"), library_in(tmp_path / "b")
    assert grant_proved(library, EVERY_AWARD) == []
    library.note_record("dots", "5x5-hard", Record(13, WON))
    library.note_record("dots", "5x5-medium", Record(12, FINISHED))
    library.note_record("tentrix", "classic", Record(1000))
    proved = grant_proved(library, EVERY_AWARD)
    assert [award.name for award in proved] == ["dots-hard", "tentrix-classic"]
    take_in(other, backup_of(library), load_round)
    assert [it for it in EVERY_AWARD if is_earned(other.profile.progress, it)] == proved


@pytest.mark.parametrize("is_helped", [False, True])
def test_a_sessions_events_earn_an_award_once_and_some_only_without_help(tmp_path, is_helped):
    library, granted = library_in(tmp_path), []
    sitting, judge = Sitting(library, "tentrix"), Judge(library, awards_of("tentrix"))
    judge.granted.listen(lambda award: granted.append(award.name))
    sitting.session.events.listen(judge.hear)
    sitting.session.open(sitting.seat.take(Round.new(sitting.round.game, "scoring=streak seed=1")))
    if is_helped:
        sitting.ask_for_hint()
    while not sitting.round.is_over and sitting.round.state.streak.length < 9:
        sitting.follow_hints(1)
    assert granted.count("tentrix-streak") == (not is_helped)
