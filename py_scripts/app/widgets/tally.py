"""The heart of the result card: stars pop in, and the score counts up against the best."""

from collections.abc import Sequence
from functools import partial

from godot import (
    Color,
    Container,
    Control,
    Label,
    ProgressBar,
    Tween,
    VBoxContainer,
    Vector2,
    export,
    onready,
)

from py_scripts.app import settings
from py_scripts.app.services.feedback import Feedback
from py_scripts.app.services.storage import Storage
from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.widgets.stars import star_row
from py_scripts.app.words import figure, tr
from py_scripts.core.events import Ended
from py_scripts.core.text import phrase

BEST, OLD_BEST = phrase("Best {score}"), phrase("Previous best {score}")


class Tally(VBoxContainer):
    count_seconds = export(0.8)
    star_seconds = export(0.22)
    star_size = export(52.0)
    best_color = export(Color.WHITE)

    feedback = onready(Feedback, "/root/Feedback")
    storage = onready(Storage, "/root/Storage")
    row = onready(Container, "Row")
    score = onready(FittedLabel, "Row/Score")
    best = onready(Label, "Best")
    bar = onready(ProgressBar, "Bar")
    earned = onready(Label, "Earned")

    def __init__(self) -> None:
        self._counting: Tween | None = None
        self._ending: Ended | None = None
        self._stars: list[Control] = []  # those that were won
        self._is_skipped = False

    def fill(self, ending: Ended | None, stars: int | None, earned: Sequence[str]) -> None:
        """Without an ending there is no score to show."""
        self._ending = ending
        self.earned.text, self.earned.visible = "\n".join(earned), bool(earned)
        self.score.visible = ending is not None
        self.best.visible = self.bar.visible = False
        self.visible = bool(ending or earned) or stars is not None
        if stars is not None:
            row = star_row(stars, self.star_size)
            row.size_flags_horizontal = Control.SIZE_EXPAND_FILL
            self.row.add_child(row)
            self._stars = [it for it in row.get_children()[:stars] if isinstance(it, Control)]
        if ending:
            mark = ending.best_before if ending.is_new_best else ending.best
            self.best.visible = self.bar.visible = mark > 0
            self.best.text = tr(OLD_BEST if ending.is_new_best else BEST, score=figure(mark))
            self._show(ending, 0)

    def count_up(self) -> None:
        self._counting = tween = self.create_tween().set_ease(Tween.EASE_OUT)
        tween.tween_interval(self.star_seconds)
        self._pop_stars(tween)
        if ending := self._ending:
            count = tween.tween_method(partial(self._show, ending), 0.0, 1.0, self.count_seconds)
            count.set_trans(Tween.TRANS_CUBIC)
        if self.storage.setting(settings.REDUCED_MOTION):
            self.finish()

    def finish(self) -> None:
        if self._counting and self._counting.is_valid():
            self._is_skipped = True
            self._counting.custom_step(60)

    def _pop_stars(self, tween: Tween) -> None:
        for number, star in enumerate(self._stars):
            star.pivot_offset, star.self_modulate = star.custom_minimum_size / 2, Color.TRANSPARENT
            tween.tween_callback(partial(self._chime, number))
            tween.tween_property(star, "self_modulate", Color.WHITE, self.star_seconds / 2)
            pop = tween.parallel().tween_property(star, "scale", Vector2.ONE, self.star_seconds)
            pop.from_(Vector2(1.8, 1.8)).set_trans(Tween.TRANS_BACK)

    def _chime(self, number: int) -> None:
        if not self._is_skipped:
            self.feedback.play("star", 2 ** (number / 6))

    def _show(self, ending: Ended, share: float) -> None:
        shown = ending.score * round(share * 1000) // 1000  # a score may be too large for a float
        self.score.write(figure(shown))
        self.bar.value = shown * 1000 // max(1, ending.best) / 10
        if ending.is_new_best and shown > ending.best_before:
            self.score.self_modulate = self.bar.self_modulate = self.best_color
