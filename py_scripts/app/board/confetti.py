"""Bursts of little cubes. However many are in the air, they take one draw call."""

from collections.abc import Sequence
from math import cos, sin, tau

from py_scripts.app.board.pieces import Piece, Pieces, Rgba, Triple
from py_scripts.core.rng import Rng

MOST_SHARDS = 240


class Confetti(Pieces):
    def __init__(self) -> None:
        super().__init__()
        self._rng = Rng(0)

    def burst(
        self,
        places: Sequence[Triple],
        colors: Sequence[Rgba],
        count: int = 14,
        reach: float = 1.0,
        size: float = 0.09,
        delay: float = 0.0,
    ) -> None:
        """Throws `count` shards from each place, about `reach` units far."""
        now = self.now
        shards = [shard for shard in self.shown if shard.start + self.motion_seconds > now]
        for at in places:
            for _ in range(count):
                way, far, high, large, hue, *_ = self._rng.bits().to_bytes(8)  # each below 256
                angle, speed = way / 256 * tau, reach * (0.35 + far / 400)
                flight = (cos(angle) * speed, reach * (0.7 + high / 365), sin(angle) * speed)
                side, color = size * (0.7 + large / 425), colors[hue % len(colors)]
                shards.append(Piece(at, color, now + delay, flight, (side, side * 0.6, side)))
        self.fill(shards[-MOST_SHARDS:])
