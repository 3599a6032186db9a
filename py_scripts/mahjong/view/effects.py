"""The sounds, bursts and light that go with what happens on the table, and its endings."""

from godot import Node, export, onready

from py_scripts.app.board.cues import Dressed, Skipped
from py_scripts.app.board.effects import Effects
from py_scripts.app.board.pieces import Piece, Pieces, Rgba, rgba
from py_scripts.core.events import Ended, Hinted, Moved, Opened, Undone
from py_scripts.mahjong.rules.board import BEST_COMBO
from py_scripts.mahjong.rules.faces import WILD, number_of, suit_of
from py_scripts.mahjong.rules.moves import Matched, Shuffled, Stuck
from py_scripts.mahjong.rules.puzzle_board import Burnt, PuzzleBoard, Unlocked
from py_scripts.mahjong.rules.table import Face
from py_scripts.mahjong.view.board import TableBoard
from py_scripts.mahjong.view.geometry import top_of
from py_scripts.mahjong.view.skin import MahjongSkin
from py_scripts.mahjong.view.stones import Motion

SCALE = 0, 2, 4, 7, 9  # semitones; pentatonic, like the music
BURSTS = "pop", "pop", "burst", "burst", "burst"  # by combo
INK_OF_THREES = 0, 2, 1  # plain numbers are red, blue and green
FOUNTAINS = 10


class TableEffects(Node):
    ending_delay = export(0.0)  # lets the last match be seen
    flare_seconds = export(0.0)
    gloom_seconds = export(0.0)
    gilding_seconds = export(0.0)
    lanterns_of_a_win = export(0)
    lanterns_of_a_best = export(0)

    effects = onready(Effects, "../Effects")
    board = onready(TableBoard, "../Board")
    points = onready(Pieces, "../Points")

    def __init__(self) -> None:
        self._skin: MahjongSkin

    def hear(self, event: object) -> None:
        match event:
            case Dressed(skin):
                self._skin = skin
            case Opened(played):
                self._calm_down(played.status)
            case Undone():
                self.effects.sound("slide", 5)
                self.board.uniforms.put("triumph", 0.0)
                self._calm_down("playing")
            case Moved():
                for happening in event.events:
                    self._mark(happening, event)
            case Hinted(advice=advice) if advice.move:
                self.effects.sound("slide")
            case Ended(status="won"):
                self._celebrate(event.is_new_best)
            case Ended():
                self._mourn()
            case Skipped():
                self.board.uniforms.finish()
                self.board.scenery.ground_lanterns()

    def _calm_down(self, status: str) -> None:
        self.board.uniforms.put("gloom", float(status in ("stuck", "lost")))
        self.board.scenery.ground_lanterns()
        self.points.fill(())

    def _mark(self, happening: object, moved: Moved) -> None:
        meeting, gilt = self.board.stones.meeting_seconds, [rgba(self._skin.trim)]
        match happening:
            case Matched():
                self._match(happening, moved)
            case Shuffled():
                self.effects.sound("slide")
                self.board.uniforms.ease("gloom", 0.0, self.gloom_seconds)
            case Stuck() if not isinstance(moved.board, PuzzleBoard):
                self._mourn()
            case Unlocked(places):
                self.effects.sound("unlock", delay=2 * meeting)
                self.effects.burst("spark", [top_of(it) for it in places], gilt, 2 * meeting)
            case Burnt(places):
                self.effects.sound("burn", delay=meeting)
                self.effects.burst("burst", [top_of(it) for it in places], gilt, meeting)

    def _match(self, matched: Matched, moved: Moved) -> None:
        """A longer combo, or gold, makes a larger burst, a higher chime and a brighter rim."""
        uniforms, meeting = self.board.uniforms, self.board.stones.meeting_seconds
        x, y, z = self.board.stones.meeting
        size, step = matched.combo, matched.combo - 1
        if isinstance(board := moved.board, PuzzleBoard):
            step = (board.setting.made(board.present) - 1) % len(SCALE)
            if board.gold_taken > moved.before.gold_taken:
                size = BEST_COMBO
                self.effects.sound("gold", SCALE[(board.gold_taken - 1) % len(SCALE)], meeting)
        else:
            now = self.points.now
            rising = [it for it in self.points.shown if it.start + self.points.motion_seconds > now]
            figure = Piece((x, y + 1, z), start=now + meeting, data=(matched.points, size, 0))
            self.points.fill([*rising, figure])
        colors = [*self._inks(matched.face), rgba(self._skin.trim)]
        self.effects.burst(BURSTS[size - 1], [(x, y + 0.5, z)], colors, meeting)
        self.effects.sound("match", SCALE[step], meeting)
        uniforms.put("flare_strength", size / BEST_COMBO)
        uniforms.run("flare", 0.0, 1.0, self.flare_seconds, meeting)
        if size == BEST_COMBO:
            uniforms.run("sweep", 0.0, 1.0, self.flare_seconds, meeting)

    def _celebrate(self, is_best: bool) -> None:
        """The floor turns to gold, which shows the layout's picture, and lanterns rise from it."""
        board, delay = self.board, self.ending_delay
        self.effects.sound("win", delay=delay)
        board.uniforms.run("triumph", 0.0, 1.0, self.gilding_seconds, delay)
        board.scenery.show_progress(1.0, is_instant=False)
        board.scenery.launch_lanterns(
            self.lanterns_of_a_best if is_best else self.lanterns_of_a_win, delay
        )
        board.stones.wave(Motion.HOP, delay)
        if is_best:
            places = sorted(board.ground)
            spots = [top_of(place) for place in places[:: len(places) // FOUNTAINS + 1]]
            self.effects.burst("fireworks", spots, self._inks(WILD), delay)

    def _mourn(self) -> None:
        """The stones shiver, and the lamps go out."""
        self.effects.sound("stuck", delay=self.ending_delay)
        self.board.uniforms.ease("gloom", 1.0, self.gloom_seconds, self.ending_delay)
        self.board.stones.wave(Motion.SHAKE, self.ending_delay)

    def _inks(self, face: Face) -> list[Rgba]:
        if face == WILD:
            return [rgba(self._skin.ink(suit)) for suit in range(4)]
        suit = suit_of(face) - 1 if suit_of(face) else INK_OF_THREES[(number_of(face) - 1) // 3]
        return [rgba(self._skin.ink(suit))]
