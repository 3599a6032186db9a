import pytest
from hypothesis import given
from hypothesis import strategies as st

from py_scripts.core.codes import code_of, parse_code, with_note
from py_scripts.core.invitations import Invitation, invitation_in, link_for, typed_invitation
from py_scripts.core.library import Library
from py_scripts.core.store import Store
from py_scripts.core.text import InputError
from py_scripts.games import load_round
from py_scripts.online import marks
from py_scripts.online.marks import Mark, code_with, has_mark, mark_of, marks_in
from tests.server.harness import begun, finished
from tools.paths import ROOT

# Links outlive releases, so this one must always open.
SAMPLE = (
    "QT1-00N3MCNQ78WK9F0G32ZKKCNJP8F9MFSJV2H32-VS100V0C9J60G3083841D6ZGXB43M8NC8A6WG3683642V2NTM6"
)


def test_the_sample_opens():
    assert parse_code(SAMPLE).game == "tentrix"
    assert marks_in(SAMPLE) == [Mark("Zoë 花", 120, is_helped=True), Mark("", 7, 3, True)]


@given(st.text(max_size=60), st.integers(0, 2**200), st.booleans())
def test_any_typed_name_and_score_survive_a_chat(typed, score, with_moves):
    played = finished("tentrix")
    mark = mark_of(played, typed)._replace(score=score)
    code = code_with(played, [mark], with_moves)
    wrapped = "\n> ".join(code[at : at + 30] for at in range(0, len(code), 30)).lower()
    assert marks_in(f"Look: https://example.org/#{wrapped}. Bye!") == [mark]
    assert len(mark.name) <= 32
    assert parse_code(code) == parse_code(code_of(played, with_moves))


def test_released_codes_have_no_marks():
    for line in (ROOT / "tests/samples/codes-1.txt").read_text().splitlines():
        assert marks_in(f"{line.split()[0]} vs me") == []


@pytest.mark.parametrize("note", ["1 0", "-1 0  Ada", "1 0  \u202eAda", "1 0  " + "a" * 33, None])
def test_a_bad_mark_is_named_and_leaves_the_round(note):
    code = code_of(begun("merge"))
    text = with_note(code, note) if note else with_note(code, "1 0  Ada")[:-2]
    assert parse_code(text) == parse_code(code)
    with pytest.raises(InputError, match="score in this link"):
        marks_in(text)


def test_a_solution_beats_a_failure_and_then_score_and_moves_decide():
    rising = Mark("", 900, is_failed=True), Mark("", 5, 9), Mark("", 5, 8), Mark("", 6, 20)
    for at, mark in enumerate(rising):
        outcomes = [mark.against(other) for other in rising]
        assert outcomes == ["won"] * at + ["draw"] + ["lost"] * (3 - at)


def test_only_one_players_finished_round_has_a_mark():
    assert has_mark(finished("dots", "rows=2 cols=2"))
    assert not has_mark(finished("dots", "rows=2 cols=2 players=2"))
    assert not has_mark(begun("merge"))


def test_the_latest_marks_are_kept_each_for_its_round(tmp_path):
    library = Library(Store(tmp_path, pytest.fail), load_round)
    rounds = [begun("tentrix", f"seed={seed}", 0) for seed in range(marks.MOST_KEPT + 1)]
    for score, played in enumerate(rounds):
        marks.keep(library, played, Mark("A b", score))
    marks.keep(library, rounds[2], None)
    kept = [marks.kept_for(library, played.at_start(attempt=5)) for played in rounds[:4]]
    assert kept == [None, Mark("A b", 1), None, Mark("A b", 3)]


@pytest.mark.parametrize("server", ["https://example.org/q", "http://[2001:db8::1]:8000"])
def test_an_invitation_is_found_in_a_message(server):
    sent = Invitation("ABCD-2345", server)
    found = invitation_in(f"Play with me: {link_for(sent)}.")
    assert (found.code, found.server.rstrip("/")) == sent
    assert invitation_in(f"({link_for(sent, 'https://example.net/game/')}).") == sent
    assert invitation_in("qm-abcd-2345") == typed_invitation(" abcd 2345\n") == (sent.code, "")
    assert invitation_in("whatever") is typed_invitation(SAMPLE) is None
