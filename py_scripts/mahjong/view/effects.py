"""The sounds and confetti that go with what happens on the table."""

from collections.abc import Callable, Sequence
from functools import partial

from py_scripts.app.board.pieces import Triple, rgba
from py_scripts.app.board.view import AnyView
from py_scripts.mahjong.rules.moves import Matched
from py_scripts.mahjong.rules.table import Place
from py_scripts.mahjong.view.geometry import top_of
from py_scripts.mahjong.view.stones import MEETING_SECONDS

INKS = rgba("#e8323f"), rgba("#2f7bf0"), rgba("#1fae5c")
SPARKS = rgba("#ffc94a"), rgba("#ffe9a8"), rgba("#ffffff")
COMBO_SEMITONES = 0, 2, 4, 7, 9  # pentatonic, like the music
AFTER_MATCH = 0.5  # seconds
FOUNTAINS = 10


def burst(view: AnyView, matched: Matched, at: Triple) -> None:
    """The shards are made when the stones meet, which spares the busy frame of the move."""
    colors = INKS[(matched.face - 1) // 3], *SPARKS
    count, reach = 20 + 3 * matched.combo, 1.7 + 0.15 * matched.combo
    after(view, MEETING_SECONDS, partial(view.confetti.burst, [at], colors, count, reach, 0.15))
    sound_after(view, MEETING_SECONDS, "match", COMBO_SEMITONES[matched.combo - 1])


def celebrate(view: AnyView, places: Sequence[Place]) -> None:
    spots = [top_of(place) for place in places[:: len(places) // FOUNTAINS + 1]]
    view.confetti.burst(spots, (*INKS, *SPARKS), 16, 2.2, 0.17, AFTER_MATCH)
    sound_after(view, AFTER_MATCH, "win")


def sound_after(view: AnyView, seconds: float, effect: str, semitones: float = 0) -> None:
    after(view, seconds, partial(view.sound, effect, semitones))


def after(view: AnyView, seconds: float, act: Callable[[], None]) -> None:
    view.create_tween().tween_callback(act).set_delay(0 if view.is_calm else seconds)
