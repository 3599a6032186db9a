"""The options of a TenTrix round."""

from typing import Literal, get_args

from py_scripts.core.options import Choice, Options, added, option

Deal = Literal["fair", "classic"]
Scoring = Literal["classic", "streak"]


class TenTrixOptions(Options):
    deal: Deal = option(Choice("fair", get_args(Deal)))
    scoring: Scoring = added(Choice("classic", get_args(Scoring)))
