"""What a move sounds and feels like, and its sparks, points and praise. All grow with the move."""

from collections.abc import Sequence
from functools import partial

from godot import Tween, Vector2, Vector3, export, onready

from py_scripts.app.board.camera import BoardCamera
from py_scripts.app.board.effects import Effects
from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces, Triple, rgba
from py_scripts.app.words import tr
from py_scripts.core.events import Ended, PassedBest
from py_scripts.core.text import phrase
from py_scripts.tentrix.rules.grid import Cell
from py_scripts.tentrix.view.banner import Banner
from py_scripts.tentrix.view.layout import Point
from py_scripts.tentrix.view.part import Part
from py_scripts.tentrix.view.signs import DIGIT_WIDTH, Motion, Sign, digits, figure, sign
from py_scripts.tentrix.view.turn import Turn

CLEAR_SEMITONES = (0, 2, 4, 7, 9, 12)  # for one line to six
SCALE = (0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24)  # A minor pentatonic, as the music is
TOP_NOTES = 4  # a streak that outruns the scale goes round these
FALLING = (-1, -6)  # as a streak ends
PRAISE = ("", "", phrase("Nice!"), phrase("Great!"), phrase("Amazing!"))  # by lines
SPARK_HEIGHT = 0.5


class TenTrixEffects(Part):
    spark_delay = export(0.0, group="Seconds")
    note_step = export(0.0, group="Seconds")
    sweep_delay = export(0.0, group="Seconds")
    ending_delay = export(0.0, group="Seconds")
    trophy_delay = export(0.0, group="Seconds")
    shake_a_line = export(0.0)

    effects = onready(Effects, "../../Effects")
    camera = onready(BoardCamera, "../../Camera")
    banner = onready(Banner, "../../Banner")
    signs = onready(Pieces, "Signs")

    def __init__(self) -> None:
        super().__init__()
        self._trophy: Sign | None = None
        self._sparking: Tween | None = None

    def hear(self, event: object) -> None:
        super().hear(event)
        if isinstance(event, PassedBest):
            self.effects.sound("best")
            self.effects.burst("pop", self._rim()[:4], [rgba(self.skin.prize)])

    def arrange(self) -> None:
        self.effects.unit = self.layout.unit**0.5 * 1.5

    def lay_out(self, is_entrance: bool) -> None:
        self._trophy = None
        self.skip()

    def animate(self, turn: Turn) -> None:
        self.effects.sound("place")
        self.effects.vibrate(120 if turn.has_emptied else 10 + 25 * min(turn.lines, 4))
        for number, semitones in enumerate(FALLING if turn.has_ended_streak else (), 1):
            self.effects.sound("chime", semitones, 2 * number * self.note_step)
        if turn.cleared:
            self._sound_clear(turn)
            self._sparking = self.create_tween()  # later, so that the move's own frame is quick
            throw = partial(self._throw_sparks, turn, list(turn.cleared.blocks))
            self._sparking.tween_callback(throw).set_delay(self.spark_delay)
            self._show_points(turn)

    def end(self, ended: Ended) -> None:
        if ended.status == "won" or ended.is_new_best:
            self._trophy = Sign.CROWN if ended.is_new_best else Sign.STAR
            self.signs.fill(
                [*self.signs.shown, *self._trophies(self.signs.now + self.trophy_delay)]
            )
            self.effects.sound("best", delay=self.ending_delay)
            self._let_off_fireworks(self.ending_delay)
        else:
            self.effects.sound("over")

    def skip(self) -> None:
        if self._sparking:
            self._sparking.kill()
        self.banner.put_away()
        self.signs.fill(self._trophies(LONG_AGO))

    def _sound_clear(self, turn: Turn) -> None:
        sound, step = self.effects.sound, self.note_step
        sound("clear", CLEAR_SEMITONES[min(turn.lines, len(CLEAR_SEMITONES)) - 1], step / 2)
        if turn.streak > 1:
            sound("chime", streak_semitones(turn.streak), 1.5 * step)
        for number in range(min(len(turn.struck.gems), TOP_NOTES)):
            sound("chime", SCALE[TOP_NOTES + number], step * (2 + number))
        if turn.struck.ice:
            sound("crack", delay=step)
        if turn.struck.bombs:
            sound("boom", delay=step)
        if turn.has_emptied:
            sound("sweep", delay=self.sweep_delay)

    def _throw_sparks(self, turn: Turn, cells: list[Cell]) -> None:
        burst, skin = self.effects.burst, self.skin
        colors = [skin.block(turn.placed.shape.colour), rgba(skin.ghost)]
        burst("spark", self._places(cells[:: 1 + turn.lines // 3]), colors)
        size = turn.lines + turn.streak // 3
        if size > 1:
            kind = "pop" if size < 3 else "burst" if size < 6 else "blast"
            burst(kind, [self._in_space(turn.middle)], colors)
        if turn.lines > 1:
            self.effects.shake(self.shake_a_line * turn.lines)
        if turn.struck.ice:
            burst("pop", self._places(turn.struck.ice), [rgba(skin.ice)])
        if turn.struck.bombs:
            burst("blast", self._places(turn.struck.bombs), [rgba(skin.refused)])
        if turn.has_emptied:
            self._let_off_fireworks(self.sweep_delay - self.spark_delay)

    def _let_off_fireworks(self, delay: float) -> None:
        self.effects.burst("fireworks", self._rim(), list(map(rgba, self.skin.blocks)), delay)

    def _show_points(self, turn: Turn) -> None:
        """A puzzle is not played for points, so it gets only the praise."""
        (rows, cols), unit = self.layout.size, self.layout.unit
        glyphs = [Sign.PLUS, *digits(turn.points)]
        em = unit * (2.2 if turn.has_emptied else min(1.1 + 0.2 * turn.lines + turn.streak / 20, 2))
        half = len(glyphs) * DIGIT_WIDTH * em / 2
        x, z = self.layout.middle if turn.has_emptied else turn.middle
        x, z = min(max(half, x), cols - half), min(max(3 * unit, z), rows - unit)
        if self.board.run is None:
            gold = rgba(self.skin.prize)
            self.signs.fill(figure(glyphs, (x, z), em, gold, self.signs.now, Motion.FLOAT))
        praise = phrase("Clean sweep!") if turn.has_emptied else PRAISE[min(turn.lines, 4)]
        if praise:
            left, right = (self._pixel((edge, z - 0.9 * em - unit / 2)) for edge in (0, cols))
            self.banner.proclaim(tr(praise), left, right, x / cols, turn.has_emptied)

    def _trophies(self, start: float) -> list[Piece]:
        size = min(self.layout.size) * 0.55
        return [sign(self._trophy, self.layout.middle, size, start)] if self._trophy else []

    def _rim(self) -> list[Triple]:
        rows, cols = self.layout.size
        shares = (0.15, 0.1), (0.85, 0.1), (0.4, 0.05), (0.6, 0.05), (0.2, 0.8), (0.8, 0.8)
        return [self._in_space((cols * across, rows * down)) for across, down in shares]

    def _places(self, cells: Sequence[Cell]) -> list[Triple]:
        return [self._in_space((col + 0.5, row + 0.5)) for row, col in cells]

    def _in_space(self, point: Point) -> Triple:
        at = self.to_global(Vector3(point[0], SPARK_HEIGHT, point[1]))
        return at.x, at.y, at.z

    def _pixel(self, point: Point) -> Vector2:
        return self.camera.to_screen(self.to_global(Vector3(point[0], 0, point[1])))


def streak_semitones(streak: int) -> int:
    """Each clear from the second on is a note higher."""
    step, lowest_top = streak - 2, len(SCALE) - TOP_NOTES
    return SCALE[step if step < lowest_top else lowest_top + (step - lowest_top) % TOP_NOTES]
