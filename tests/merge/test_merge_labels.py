import struct

import pytest

from py_scripts.merge.game import HIGHEST_EXPONENT
from py_scripts.merge.view.labels import MOST_GLYPHS, packed, scientific, tile_label


@pytest.mark.parametrize(
    ("exponent", "label"),
    [(1, "2"), (16, "65536"), (17, "131K"), (20, "1M"), (33, "8B"), (49, "562T"), (50, "2^50")],
)
def test_labels(exponent, label):
    assert tile_label(2**exponent) == label


def test_every_tile_has_its_own_short_label_which_half_floats_hold():
    labels = [tile_label(2**exponent) for exponent in range(1, HIGHEST_EXPONENT + 1)]
    assert max(map(len, labels)) == MOST_GLYPHS
    colors = {packed(label, style=31) for label in labels}
    assert len(colors) == HIGHEST_EXPONENT
    assert all(struct.unpack("4e", struct.pack("4e", *color)) == color for color in colors)


def test_a_score_may_outgrow_a_float():
    assert scientific(2**64) == "1.844e19"
    assert scientific(2**HIGHEST_EXPONENT) == "1.090e2466"
