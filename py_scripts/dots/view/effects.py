"""Sounds and bursts. They rise with each box of a run, and a figure counts it."""

from godot import Label, Tween, Vector2, Vector3, export, onready

from py_scripts.app.board.camera import BoardCamera
from py_scripts.app.board.cues import Resized, Skipped
from py_scripts.app.board.pieces import rgba
from py_scripts.core.events import Ended, Moved, Opened, Undone
from py_scripts.dots.events import Ran
from py_scripts.dots.rules.board import Closed
from py_scripts.dots.view.part import Part
from py_scripts.dots.view.places import centre_of

RUN_SEMITONES = (-5, -3, -1, 0, 2, 4, 5, 7, 9, 11, 12, 14)  # a major scale
LONG_RUN, GREAT_RUN = 4, 8  # boxes
MOST_FIREWORKS = 10


class DotsEffects(Part):
    pop_delay = export(0.0)  # a burst waits for its box
    ending_delay = export(0.0)
    count_seconds = export(0.0)  # for the figure to pop up
    count_stay_seconds = export(0.0)

    camera = onready(BoardCamera, "../Camera")
    count = onready(Label, "../Count")

    def __init__(self) -> None:
        super().__init__()
        self._ran = Ran(0, 0, is_over=True)
        self._counting: Tween | None = None

    def hear(self, event: object) -> None:
        super().hear(event)
        if isinstance(event, Opened | Undone | Resized | Skipped):
            self._hide_count()
        match event:
            case Ran():
                self._ran = event
            case Moved():
                self.effects.sound(
                    "draw" if self.seated.sitters[event.before.turn].is_here else "ai"
                )
                self._close_boxes(event)
            case Undone():
                self.effects.sound("undo")
            case Ended() if self.has_moved:
                self._end(event)

    def _close_boxes(self, moved: Moved) -> None:
        grid, (player, boxes, is_over) = moved.board.grid, self._ran
        places = [centre_of(grid, it.box) for it in moved.events if isinstance(it, Closed)]
        if not places:
            return
        side, is_here = self.seated.side_of(player), self.seated.sitters[player].is_here
        burst = "pop" if is_here or boxes >= LONG_RUN else "spark"
        self.effects.sound("box", RUN_SEMITONES[min(boxes, len(RUN_SEMITONES)) - 1])
        if is_here and is_over and boxes >= LONG_RUN:
            burst = "blast" if boxes >= GREAT_RUN else "burst"
            if moved.board.status == "playing":
                self.effects.sound("run", delay=self.effects.paced(self.pop_delay))
        self.effects.burst(burst, places, [rgba(self.skin.boxes[side])], self.pop_delay)
        if boxes > 1 and not self.effects.is_calm:
            self._show_count(boxes, side, Vector3(*places[-1]))

    def _show_count(self, boxes: int, side: int, place: Vector3) -> None:
        self._hide_count()
        label, above = self.count, self.camera.to_screen(place + Vector3.UP * 1.3)
        label.text, label.position = f"+{boxes}", above - label.size / 2
        color = self.skin.labels[side].darkened(0.6)  # it lies over boxes of this colour
        if label.get_theme_color("font_outline_color") != color:
            label.add_theme_color_override("font_outline_color", color)
        label.visible, label.scale = True, Vector2.ZERO
        size = Vector2.ONE * min(0.9, 0.5 + 0.035 * boxes)
        self._counting = tween = self.create_tween().set_trans(Tween.TRANS_BACK)
        tween.tween_property(label, "scale", size, self.count_seconds).set_ease(Tween.EASE_OUT)
        tween.tween_interval(self.count_stay_seconds)
        shrink = tween.tween_property(label, "scale", Vector2.ZERO, self.count_seconds)
        shrink.set_ease(Tween.EASE_IN)
        tween.tween_callback(label.hide)

    def _hide_count(self) -> None:
        if self._counting:
            self._counting.kill()
        self.count.visible, self._counting = False, None

    def _end(self, ended: Ended) -> None:
        side = self.seated.winning_side(ended.status)
        if side is None or not (side == 0 or self.seated.shares_screen):
            self.effects.sound("tie" if side is None else "lose")
            return
        self.effects.sound("win")
        grid, owned = ended.board.grid, ended.board.boxes_of[int(ended.status == "lost")]
        won = [centre_of(grid, box) for box in grid.boxes if owned >> box & 1]
        burst = "fireworks" if ended.is_new_best or ended.stars == 3 else "burst"
        places = won[:: len(won) // MOST_FIREWORKS + 1]
        self.effects.burst(burst, places, [rgba(self.skin.boxes[side])], self.ending_delay)
