import pytest

from py_scripts.synth.notation import Note, ScoreError, accompany, bars, frequency, parse, rest


def test_pitches_are_in_equal_temperament():
    assert frequency("A4") == 440
    assert frequency("C4") == pytest.approx(261.63, abs=0.01)
    assert frequency("F#3") == frequency("Gb3")


def test_words_share_their_bar_and_holds_cross_bar_lines():
    assert parse("A4 . A3+A5 - | - x |") == [
        Note(0, 0.25, (440,)),
        Note(0.5, 1, (220, 880)),
        Note(1.5, 0.5, (0,)),
    ]


def test_a_hold_after_a_rest_is_silent():
    assert parse(rest(2) + "A4 . - -") == [Note(2, 0.25, (440,))]


def test_marks_change_strength_and_bend():
    loud, soft, bent = parse("A4! A4? A4^")
    assert loud.strength > bent.strength > soft.strength
    assert [note.bent for note in (loud, soft, bent)] == [False, False, True]


def test_a_pattern_follows_the_chords():
    score = accompany("C G C", {"C": "C3 E4", "G": "G2 B3"}, "1 2? | 1+2 -")
    assert bars(score) == [["C3", "E4?"], ["G2+B3", "-"], ["C3", "E4?"]]


@pytest.mark.parametrize("word", ["H4", "C", "C44", "C4+", "!", "c4"])
def test_a_bad_word_is_refused_with_its_bar(word):
    with pytest.raises(ScoreError, match=r"bar 2: .* is not a pitch"):
        parse(f"C4 | {word}")


@pytest.mark.parametrize(
    ("progression", "pattern", "cause"),
    [("D", "1", "no chord named 'D'"), ("C", "3", "no note 3"), ("C", "0", "no note 0")],
)
def test_a_bad_accompaniment_is_refused(progression, pattern, cause):
    with pytest.raises(ScoreError, match=cause):
        accompany(progression, {"C": "C3 E4"}, pattern)
