"""A view's sounds, vibration and bursts. The bursts are named once, in scenes/app/effects/."""

from collections.abc import Sequence
from functools import cache, partial

from godot import Node, Tween, export, load, onready

from py_scripts.app import settings
from py_scripts.app.board.burst import Burst
from py_scripts.app.board.camera import BoardCamera
from py_scripts.app.board.confetti import Confetti
from py_scripts.app.board.pieces import Rgba, Triple, rgba
from py_scripts.app.services.feedback import Feedback
from py_scripts.app.services.storage import Storage
from py_scripts.core.events import Opened, Role, Undone

BY_SIZE = ("spark", "pop", "burst", "blast", "fireworks")


class Effects(Node):
    unit = export(1.0)  # scales every burst to the game's pieces

    storage = onready(Storage, "/root/Storage")
    feedback = onready(Feedback, "/root/Feedback")
    camera = onready(BoardCamera, "../Camera")
    confetti = onready(Confetti, "../Confetti")

    def __init__(self) -> None:
        self.is_muted = self._is_exhibit = False
        self._delayed: list[Tween] = []

    @property
    def is_calm(self) -> bool:
        """The player asked for reduced motion."""
        return self.storage.setting(settings.REDUCED_MOTION)

    def paced(self, seconds: float) -> float:
        """No time at all under reduced motion."""
        return 0 if seconds and self.is_calm else seconds

    def hear(self, event: object) -> None:
        if isinstance(event, Opened):
            self._is_exhibit = event.role is Role.EXHIBIT
        if isinstance(event, Opened | Undone):
            self.confetti.fill(())
            while self._delayed:
                self._delayed.pop().kill()

    def sound(self, effect: str, semitones: float = 0, delay: float = 0) -> None:
        if delay:
            tween = self.create_tween()
            self._delayed = [*filter(Tween.is_valid, self._delayed), tween]
            tween.tween_callback(partial(self.sound, effect, semitones)).set_delay(delay)
        elif not self.is_muted:
            self.feedback.play(effect, 2 ** (semitones / 12))

    def vibrate(self, milliseconds: int) -> None:
        if not self.is_muted and not self._is_exhibit:
            self.feedback.vibrate(milliseconds)

    def shake(self, strength: float) -> None:
        if not self.is_calm:
            self.camera.shake(strength)

    def burst(
        self, name: str, places: Sequence[Triple], colors: Sequence[Rgba], delay: float = 0
    ) -> None:
        """`name` is a file in scenes/app/effects/. `BY_SIZE` lists them from the smallest."""
        if self.is_calm:
            return
        kind = named(name)
        colors = [*colors, *map(rgba, kind.accents)]
        reach, size = kind.reach * self.unit, kind.size * self.unit
        for wave in range(kind.waves):
            start = delay + wave * kind.wave_seconds
            self.confetti.burst(places[wave :: kind.waves], colors, kind.count, reach, size, start)
        if kind.shake:
            self.shake(kind.shake * self.unit)


@cache
def named(name: str) -> Burst:
    return load(f"res://scenes/app/effects/{name}.tres", Burst)
