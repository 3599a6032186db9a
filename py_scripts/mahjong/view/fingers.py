"""What touches mean on the table: choosing stones, panning and zooming."""

from collections.abc import Callable

from godot import Vector2, Vector3

from py_scripts.app.board.camera import BoardCamera
from py_scripts.app.board.gestures import Gestures
from py_scripts.mahjong.rules.table import Place
from py_scripts.mahjong.view import geometry
from py_scripts.mahjong.view.stones import Stones


class Fingers:
    def __init__(self, camera: BoardCamera, stones: Stones) -> None:
        self.camera, self.stones = camera, stones
        self._table_taps = 0  # in a row; a quick match also ends on bare table

    def listen(
        self,
        gestures: Gestures,
        tap: Callable[[Place | None], None],
        hover: Callable[[Place | None], None],
    ) -> None:
        gestures.tapped.connect(lambda at: tap(self._note_tap(at)))
        gestures.hovered.connect(lambda at: hover(self.stone_at(at)))
        gestures.mouse_exited.connect(lambda: hover(None))
        gestures.double_tapped.connect(lambda _: self._fit())
        gestures.panned.connect(self.camera.pan_by)
        gestures.pinched.connect(self.camera.zoom_by)
        self.camera.reframed.connect(self._veil)

    def frame(self, places: list[Place]) -> None:
        low, high = geometry.bounds(places, self._rise)
        self.camera.frame(Vector3(*low), Vector3(*high))

    def stone_at(self, pixel: Vector2) -> Place | None:
        if self.camera.zoom > 1 and not self.camera.area.has_point(pixel):
            return None  # stones there are veiled, and a finger has just missed a button
        point = self.camera.to_board(pixel)
        return geometry.pick(point.x, point.z, self._rise, self.stones.faces, self.stones.playable)

    def pixel_of(self, place: Place) -> Vector2:
        return self.camera.to_screen(Vector3(*geometry.top_of(place)))

    def bring_into_view(self, pixel: Vector2) -> None:
        inner = self.camera.area.grow(-self.camera.pixels_per_unit * geometry.DEPTH / 2)
        self.camera.pan_by(pixel.clamp(inner.position, inner.end) - pixel)

    @property
    def _rise(self) -> float:
        back = self.camera.basis.z
        return back.z / back.y

    def _note_tap(self, at: Vector2) -> Place | None:
        place = self.stone_at(at)
        self._table_taps = 0 if place else self._table_taps + 1
        return place

    def _veil(self) -> None:
        is_zoomed, window = self.camera.zoom > 1, self.camera.get_viewport().get_visible_rect()
        self.stones.veil_around(self.camera.area if is_zoomed else window)

    def _fit(self) -> None:
        if self._table_taps > 1:
            self.camera.fit()
