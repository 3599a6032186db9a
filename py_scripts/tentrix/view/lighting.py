"""The light on the table, which scenes/tentrix/light.gdshaderinc applies.

It warms with the streak, follows the carried piece, runs out from each move, and dies with a loss.
"""

from collections.abc import Iterator
from math import pi

from godot import Color, Vector2, export, onready

from py_scripts.app.board.effects import Effects
from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces, Rgba
from py_scripts.app.board.uniforms import Uniforms, material_of
from py_scripts.core.events import Ended
from py_scripts.tentrix.rules.board import Cleared
from py_scripts.tentrix.view.grip import Grip
from py_scripts.tentrix.view.jewels import moving
from py_scripts.tentrix.view.layout import Point
from py_scripts.tentrix.view.part import Part
from py_scripts.tentrix.view.turn import Turn

LIT_NODES = (
    "Table/Place",
    "Table/Slabs",
    "Table/Decals",
    "Board/Blocks",
    "Board/Blocks/Shadows",
    "Tray/Waiting",
    "Tray/Hand/Carried",
)


class TenTrixLighting(Part):
    hottest_streak = export(1)
    placing_wave = export(0.0, group="Strengths")
    wave_a_line = export(0.0, group="Strengths")
    full_wave = export(0.0, group="Strengths")
    heat_seconds = export(0.0, group="Seconds")
    wave_seconds = export(0.0, group="Seconds")
    ending_seconds = export(0.0, group="Seconds")

    effects = onready(Effects, "../../Effects")
    beams = onready(Pieces, "Beams")

    def __init__(self) -> None:
        super().__init__()
        self.levels: dict[str, object] = {}  # what each of the shaders' uniforms is, or will be
        self._uniforms: Uniforms

    def _ready(self) -> None:
        lit = map(self.get_parent().get_node, LIT_NODES)
        self._uniforms = Uniforms(self, map(material_of, lit))

    def dress(self) -> None:
        self.levels.clear()  # a new shader has none of them

    def arrange(self) -> None:
        self._set("rows", float(self.layout.size[0]))

    def lay_out(self, is_entrance: bool) -> None:
        self.arrange()
        self._set("gold", self.skin.prize)
        self._set("wave", 1.0)
        self._set("gilding", 0.0)
        self._set("dusk", float(self.board.status == "lost" and self.board.run is None))
        self._put_lamp_out()
        self._warm(seconds=0)
        self.beams.fill(())
        if is_entrance:
            self._ripple(self.layout.middle, self.skin.heat.sample(0), self.wave_a_line)

    def carry(self) -> None:
        self._set("lamp", Vector2(*self.hand))

    def follow(self, before: Grip) -> None:
        lifted, _, aim, clears = self.grip
        if lifted is not None and (shape := self.board.tray[lifted]):
            self._set("lamp_color", Color(*self.skin.block(shape.colour)))
        else:
            self._put_lamp_out()
        if clears != before.clears:
            shown = moving(self.beams)
            if aim and clears and (shape := self.board.tray[aim.slot]):
                shown += self._beams(clears, self.skin.block(shape.colour), LONG_AGO)
            self.beams.fill(shown)

    def animate(self, turn: Turn) -> None:
        color = self.skin.block(turn.placed.shape.colour)
        self._put_lamp_out()
        self._warm(self.heat_seconds)
        if turn.cleared:
            self.beams.fill(
                [*moving(self.beams), *self._beams(turn.cleared, color, self.beams.now)]
            )
        elif self.grip.clears:
            self.beams.fill(())
        if turn.has_emptied:
            self._ripple(self.layout.middle, self.skin.prize, self.full_wave)
        else:
            strength = self.placing_wave + self.wave_a_line * turn.lines * (1 + self._heat)
            self._ripple(turn.middle, Color(*color), min(strength, self.full_wave))

    def end(self, ended: Ended) -> None:
        """A loss turns the jewels to stone row by row, and a new best turns them to gold."""
        if ended.status == "won" or ended.is_new_best:
            self._set("heat", 1.0, self.ending_seconds)
            self._set("neon", self.skin.prize, self.ending_seconds)
        self._set(
            "dusk", float(ended.status == "lost" and not ended.is_new_best), self.ending_seconds
        )
        if ended.is_new_best and ended.status == "lost":
            self._set("gilding", 1.0, self.ending_seconds)

    def skip(self) -> None:
        self._uniforms.finish()

    @property
    def _heat(self) -> float:
        length = self.board.streak.length if self.board.streak else 0
        return min(1.0, length / self.hottest_streak)

    def _warm(self, seconds: float) -> None:
        self._set("heat", self._heat, seconds)
        self._set("neon", self.skin.heat.sample(self._heat), seconds)

    def _put_lamp_out(self) -> None:
        self._set("lamp_color", Color.TRANSPARENT)

    def _ripple(self, source: Point, color: Color, strength: float) -> None:
        if not self.effects.is_calm:
            self._set("wave_from", Vector2(*source))
            self._set("wave_color", Color(color, strength))
            self._set("wave", 0.0)
            self._set("wave", 1.0, self.wave_seconds)

    def _set(self, name: str, value: object, seconds: float = 0) -> None:
        """Gives a uniform its value on everything that is lit, at once or over some time."""
        if self.levels.get(name) != value or (not seconds and self._uniforms.has_tween(name)):
            self.levels[name] = value
            self._uniforms.play(name, (value, self.effects.paced(seconds)))

    def _beams(self, lines: Cleared, color: Rgba, start: float) -> Iterator[Piece]:
        (rows, cols), (x, z) = self.layout.size, self.layout.middle
        is_steady = start == LONG_AGO  # the line has not cleared yet
        for row in lines.rows:
            yield Piece((x, 0, row + 0.5), color, start, (is_steady, cols, 0))
        for col in lines.cols:
            yield Piece((col + 0.5, 0, z), color, start, (is_steady, rows, 0), turn=pi / 2)
