"""The place where the stones lie: a terrace in the layout's shape, and its lanterns."""

from collections.abc import Collection
from math import tau

from godot import Image, Node3D, Vector2, Vector3, export, onready

from py_scripts.app.board.pieces import LONG_AGO, Piece, Pieces
from py_scripts.core.rng import Rng
from py_scripts.mahjong.rules.table import Place
from py_scripts.mahjong.view import footprint
from py_scripts.mahjong.view.geometry import LEAN
from py_scripts.mahjong.view.uniforms import TableUniforms

PARTS = range(3)  # of each slab: its wall, cornice and floor
MOORING_TRIES = 120


class Scenery(Node3D):
    walls_shown = export(Vector2.ONE)  # how tall they look under a small table and a large one
    rising_seconds = export(0.0)  # from the back of the terrace to its front, as it is built
    lanterns_afloat = export(0)
    launch_seconds = export(0.0)  # from the first lantern that takes off to the last
    evening_seconds = export(0.0)

    uniforms = onready(TableUniforms, "../Uniforms")
    terrace = onready(Pieces, "Terrace")
    lanterns = onready(Pieces, "Lanterns")
    sea = onready(Node3D, "Sea")

    def __init__(self) -> None:
        self.slabs: list[footprint.Slab] = []
        self.wall_shown = 0.0
        self._afloat: list[Piece] = []

    def build(self, ground: Collection[Place], rise: float, is_rising: bool) -> None:
        # Tall walls would blur the picture of a large layout.
        slabs, is_small = footprint.slabs_of(ground), footprint.is_small(ground)
        self.wall_shown = self.walls_shown.x if is_small else self.walls_shown.y
        height = self.wall_shown / rise
        self.uniforms.put("wall_height", height)
        self.sea.position = Vector3(0, -height, 0)
        if slabs != self.slabs:
            self.slabs = slabs
            self.uniforms.put_map("shore", footprint.shore_map(slabs), Image.FORMAT_RH)
            self._afloat = self._moored(height)
        now = self.terrace.now if is_rising else LONG_AGO
        starts = [now + self.rising_seconds * row / len(slabs) for row in range(len(slabs))]
        self.terrace.fill(
            Piece((it.x, 0, it.z), (it.wide, it.deep, part, 0), start)
            for it, start in zip(slabs, starts, strict=True)
            for part in PARTS
        )
        self.ground_lanterns()

    def show_progress(self, share: float, is_instant: bool) -> None:
        """As the table empties, windows light up and the sun moves on."""
        self.uniforms.ease("evening", share, 0 if is_instant else self.evening_seconds)

    def launch_lanterns(self, count: int, delay: float) -> None:
        rng, now, flying = Rng(count), self.lanterns.now + delay, []
        for number in range(count):
            slab = rng.choice(self.slabs)
            across, down, size, sway = (rng.below(1000) / 1000 for _ in range(4))
            at = slab.x + (2 * across - 1) * slab.wide, 1.0, slab.z + (2 * down - 1) * slab.deep
            start = now + self.launch_seconds * number / count
            flying.append(Piece(at, (0.2 + 0.2 * size, 1, tau * sway, 0), start))
        self.lanterns.fill([*self._afloat, *flying])

    def ground_lanterns(self) -> None:
        self.lanterns.fill(self._afloat)

    def _moored(self, height: float) -> list[Piece]:
        """Lanterns on the water, apart from the walls and from each other."""
        rng, moored = Rng(len(self.slabs)), list[Piece]()
        for _ in range(MOORING_TRIES):
            slab = rng.choice(self.slabs)
            x, z = slab.x + rng.below(1200) / 100 - 6, slab.z + rng.below(800) / 100 - 5
            at = x + LEAN * height, -height, z
            is_apart = all(abs(at[0] - it.at[0]) + abs(z - it.at[2]) > 2.2 for it in moored)
            if is_apart and 0.9 < footprint.distance_to(self.slabs, x, z) < 5:
                moored.append(Piece(at, (0.17 + rng.below(80) / 1000, 0, rng.below(628) / 100, 0)))
        return moored[: self.lanterns_afloat]
