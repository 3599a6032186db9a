"""An orthographic camera that fits a board into any part of any window.

The board lies in the XZ plane, X to the right and Z towards the player. The scene sets the tilt.
"""

from itertools import product

from godot import Camera3D, Plane, Rect2, Tween, Vector2, Vector3, export, signal


class BoardCamera(Camera3D):
    reframed = signal()

    largest_scale = export(160.0)  # pixels for a unit, so that a tiny board is not blown up
    glide_seconds = export(0.35)

    def __init__(self) -> None:
        self.area = Rect2(0, 0, 100, 100)
        self.zoom = 1.0
        self.pixels_per_unit = 1.0
        self._board = Rect2(0, 0, 1, 1)  # as the camera sees it, in units, Y down
        self._middle = Vector3.ZERO
        self._pan = Vector2.ZERO
        self._shaking: Tween | None = None
        self._gliding: Tween | None = None

    def frame(self, low: Vector3, high: Vector3) -> None:
        """Shows the whole of this box."""
        sides = product((low.x, high.x), (low.y, high.y), (low.z, high.z))
        corners = [self._flat(Vector3(*corner)) for corner in sides]
        board = Rect2(corners[0], Vector2.ZERO)
        for corner in corners:
            board = board.expand(corner)
        if board != self._board:
            self._board, self._middle = board, (low + high) / 2
            self.fit()

    def set_area(self, area: Rect2) -> None:
        if self._gliding:
            self._gliding.kill()
        self._take_area(area)

    def glide_to(self, area: Rect2, is_instant: bool = False) -> None:
        self.set_area(area if is_instant else self.area)
        if area != self.area:
            self._gliding = tween = self.create_tween().set_trans(Tween.TRANS_CUBIC)
            tween.set_ease(Tween.EASE_OUT)
            tween.tween_method(self._take_area, self.area, area, self.glide_seconds)

    def fit(self) -> None:
        self.zoom, self._pan = 1.0, Vector2.ZERO
        self._aim()

    def pan_by(self, pixels: Vector2) -> None:
        self._pan -= pixels / self.pixels_per_unit
        self._aim()

    def zoom_by(self, factor: float, around: Vector2) -> None:
        """Keeps what is under `around` in place."""
        before = self.pixels_per_unit
        self.zoom = min(max(1.0, self.zoom * factor), self.largest_scale / self._fitted_scale())
        after = self._fitted_scale() * self.zoom
        self._pan += (around - self.area.get_center()) * (1 / before - 1 / after)
        self._aim()

    def to_screen(self, point: Vector3) -> Vector2:
        centre = self._board.get_center() + self._pan
        return self.area.get_center() + (self._flat(point) - centre) * self.pixels_per_unit

    def to_board(self, pixel: Vector2, height: float = 0.0) -> Vector3:
        """The point at this height that shows at a pixel. A shake does not move it."""
        hit: Vector3 = Plane(Vector3.UP, height).intersects_ray(
            self._behind(pixel) + self.basis.z * 1000, -self.basis.z
        )
        return hit

    def shake(self, strength: float) -> None:
        if self._shaking:
            self._shaking.kill()
        self._shaking = tween = self.create_tween().set_trans(Tween.TRANS_SINE)
        for swing in (1.0, -0.8, 0.5, -0.25, 0.0):
            tween.tween_property(self, "h_offset", strength * swing, 0.045)

    def _take_area(self, area: Rect2) -> None:
        self.area = area
        self._aim()

    def _flat(self, point: Vector3) -> Vector2:
        basis = self.basis
        return Vector2(point.dot(basis.x), -point.dot(basis.y))

    def _behind(self, pixel: Vector2) -> Vector3:
        """The point that shows at a pixel and is as far away as the board's middle."""
        offset = self._pan + (pixel - self.area.get_center()) / self.pixels_per_unit
        return self._middle + self.basis.x * offset.x - self.basis.y * offset.y

    def _fitted_scale(self) -> float:
        fits = self.area.size / self._board.size
        return max(0.01, min(fits.x, fits.y, self.largest_scale))

    def _aim(self) -> None:
        self.pixels_per_unit = self._fitted_scale() * self.zoom
        reach = ((self._board.size - self.area.size / self.pixels_per_unit) / 2).maxf(0)
        self._pan = self._pan.clamp(-reach, reach)
        window, back = self.get_viewport().get_visible_rect(), self.basis.z
        self.size = height = max(1, window.size.y) / self.pixels_per_unit
        # Just deep enough for the ground to fill the window, which keeps the shadows sharp.
        depth = 3 + max(height, self._board.size.y) * 0.6 * abs(back.z) / back.y
        self.position = self._behind(window.get_center()) + back * depth
        self.near, self.far = 0.05, 2 * depth
        self.reframed.emit()
