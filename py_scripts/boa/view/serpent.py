"""The snake in 3D. Its shaders bend it along a track of cells, and tweens slide it."""

from math import remainder, tau
from struct import pack

from godot import Image, ImageTexture, MeshInstance3D, Node3D, Vector2, export, onready

from py_scripts.app.board.effects import Effects
from py_scripts.app.board.pieces import Piece, Pieces
from py_scripts.app.board.uniforms import Uniforms, materials_of
from py_scripts.boa.rules.board import Board, Direction, Snake
from py_scripts.boa.view.face import Mood, gaze_of, mood_of
from py_scripts.boa.view.models import head_mesh
from py_scripts.boa.view.spots import Spot, angle_of, spot_of, way_of

BEHIND = 2  # cells of track behind the tail, for its tip
AT_REST = {"bulge": -2.0, "size": 1.0, "flick": 0.0, "lunge": 0.0, "rear": 0.0, "reel": 0.0}
UNDYED = {"dance": 0.0, "gilding": 0.0, "pallor": 0.0}
GAPES = {Mood.HUNGRY: 0.85, Mood.JOYFUL: 1.0, Mood.PROUD: 0.8, Mood.DAZED: 0.4}


class Serpent(Node3D):
    turn_seconds = export(0.08)
    reaction_seconds = export(0.45)
    swallow_seconds = export(0.07)  # for each segment
    entrance_seconds = export(0.55)
    ending_seconds = export(1.3)

    head = onready(MeshInstance3D, "Head")
    halo = onready(MeshInstance3D, "Halo")
    body = onready(Pieces, "Body")
    shadow = onready(Pieces, "Shadow")
    effects = onready(Effects, "../../Effects")

    def __init__(self) -> None:
        self.snake: Snake = ()
        self.mood = Mood.KEEN  # the one that it will rest in
        self.uniforms: Uniforms
        self._track: list[Spot] = []  # from behind the tail to the head
        self._angle = 0.0

    def _ready(self) -> None:
        self.head.mesh = head_mesh()
        drawn = self.body, self.shadow, self.head, self.halo
        self.uniforms = Uniforms(self, materials_of(drawn))

    def lay_out(self, board: Board) -> None:
        self.snake = board.snake
        spots = [spot_of(cell) for cell in reversed(board.snake)]
        back = spots[0] - spots[1] if len(spots) > 1 else -1j
        self._track = [spots[0] + back * far for far in range(BEHIND, 0, -1)] + spots
        self._angle = angle_of(self._track[-1] - self._track[-2])
        span = Vector2(BEHIND, len(self._track) - 1)
        self.uniforms.set(**AT_REST, **UNDYED, span=span, yaw=self._angle, gape=0.0)
        self._show_track(len(board.snake))
        self.look(board, is_sudden=True)

    def arrive(self) -> None:
        """The head pops up, and the body grows out of it."""
        span, seconds = self.uniforms["span"], self._motion(self.entrance_seconds)
        self.uniforms.play("span", (span, seconds), start=Vector2(span.y + 0.4, span.y))
        self.pop_up()

    def pop_up(self) -> None:
        seconds = self._motion(self.reaction_seconds)
        self.uniforms.play("size", (1.25, seconds / 4), (1.0, seconds / 3), start=0.3)
        self._flick(seconds)

    def glide(self, snake: Snake, direction: Direction, seconds: float) -> None:
        """From wherever on the track it is now."""
        span = self.uniforms["span"]
        passed = max(0, int(span.x) - BEHIND)
        self.snake, self._track = snake, [*self._track[passed:], spot_of(snake[0])]
        head = len(self._track) - 1
        self._show_track(max(len(snake), round(span.y - span.x) + 1))
        end = Vector2(head - len(snake) + 1, head)
        self.uniforms.play("span", (end, seconds), start=span - Vector2(passed, passed))
        self._turn(angle_of(way_of(direction)))

    def look(self, board: Board, is_sudden: bool = False) -> None:
        gaze = gaze_of(board)
        self.uniforms.set(gaze=Vector2(gaze.real, -gaze.imag), tip=float(len(board.tip)))
        self._feel(mood_of(board), is_sudden)

    def swallow(self) -> None:
        """The jaws snap, and a bulge runs down the body."""
        seconds, end = self._motion(self.reaction_seconds), len(self.snake) + 2.0
        self.uniforms.play(
            "bulge", (end, self._motion(end * self.swallow_seconds)), (-2.0, 0), start=-0.5
        )
        self.uniforms.play("size", (1.22, seconds / 5), (1.0, seconds / 2))
        chews = (1.0, seconds / 8), (0.0, seconds / 6), (0.35, seconds / 6), (0.0, seconds / 6)
        self.uniforms.play("gape", *chews, (GAPES.get(self.mood, 0.0), seconds / 4))
        self._react(Mood.PLEASED)
        self._flick(seconds)

    def knock(self, direction: Direction) -> None:
        """The head is thrown against something, and springs back."""
        seconds, angle = self._motion(self.reaction_seconds), self._angle
        towards = angle + remainder(angle_of(way_of(direction)) - angle, tau)
        self.uniforms.play("yaw", (towards, 0), (towards, seconds / 2), (angle, seconds / 3))
        self.uniforms.play("lunge", (0.25, seconds / 9), (-0.06, seconds / 4), (0.0, seconds / 4))
        self._react(Mood.WINCING)

    def daze(self) -> None:
        self._feel(Mood.DAZED)
        self.uniforms.play("reel", (2 * tau, self._motion(self.ending_seconds)), start=0.0)
        self.uniforms.play("flick", (0.6, self._motion(self.turn_seconds)))

    def dance(self) -> None:
        self._face_the_player(Mood.JOYFUL)
        self.uniforms.play("dance", (1.0, self._motion(self.ending_seconds)), (0.0, 0), start=0.0)

    def gild(self) -> None:
        self._face_the_player(Mood.PROUD)
        self.uniforms.play("gilding", (len(self.snake) + 2.0, self._motion(self.ending_seconds)))

    def fade(self) -> None:
        self.daze()
        self.uniforms.play("pallor", (len(self.snake) + 2.0, self._motion(self.ending_seconds)))

    def _face_the_player(self, mood: Mood) -> None:
        self._feel(mood)
        self._turn(0.0)
        seconds = self._motion(self.reaction_seconds)
        self.uniforms.play("rear", (1.2, seconds / 2), (1.0, seconds / 3))
        self.uniforms.set(gaze=Vector2.ZERO, flick=0.0)

    def _feel(self, mood: Mood, is_sudden: bool = False) -> None:
        self.mood = mood
        self.uniforms.set(mood=int(mood))
        seconds = 0 if is_sudden else self._motion(self.turn_seconds)
        if (gape := GAPES.get(mood, 0.0)) or self.uniforms["gape"]:
            self.uniforms.play("gape", (gape, seconds))

    def _react(self, mood: Mood) -> None:
        passing = int(mood), self._motion(self.reaction_seconds)
        self.uniforms.play("mood", passing, (int(self.mood), 0), start=int(mood))

    def _flick(self, seconds: float) -> None:
        self.uniforms.play("flick", (0.0, seconds), (1.0, seconds / 4), (0.0, seconds / 3))

    def _turn(self, angle: float) -> None:
        if turn := remainder(angle - self._angle, tau):
            self._angle += turn
        if turn or self.uniforms["yaw"] != self._angle:
            self.uniforms.play("yaw", (self._angle, self._motion(self.turn_seconds)))

    def _show_track(self, segments: int) -> None:
        spots = [*self._track, 2 * self._track[-1] - self._track[-2]]
        numbers = pack(
            f"{2 * len(spots)}f", *(it for spot in spots for it in (spot.real, spot.imag))
        )
        image = Image.create_from_data(len(spots), 1, False, Image.FORMAT_RGF, numbers)
        self.uniforms.set(track=ImageTexture.create_from_image(image))
        for pieces in (self.body, self.shadow):
            if len(pieces.shown) != segments + 1:
                pieces.fill([Piece((0, 0, 0))] * (segments + 1))

    def _motion(self, seconds: float) -> float:
        return 0.0 if self.effects.is_calm else seconds
