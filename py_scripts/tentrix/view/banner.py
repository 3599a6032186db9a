"""A word of praise over the board."""

from godot import Color, Label, Tween, Vector2, export, onready

from py_scripts.app.board.effects import Effects


class Banner(Label):
    pop_seconds = export(0.0)
    stay_seconds = export(0.0)
    fade_seconds = export(0.0)
    height = export(0.0)  # as a share of the board's width
    grand_height = export(0.0)

    effects = onready(Effects, "../Effects")

    def __init__(self) -> None:
        self._showing: Tween | None = None

    def proclaim(
        self, text: str, left: Vector2, right: Vector2, share: float, is_grand: bool
    ) -> None:
        """Shows the text between two pixels, as near to this share of the way as it fits."""
        self.put_away()
        self.text, self.visible = text, True
        self.reset_size()
        room, size = right.x - left.x, self.size
        zoom = min(room * (self.grand_height if is_grand else self.height) / size.y, room / size.x)
        half = size.x * zoom / 2
        middle = Vector2(left.x + min(max(half, share * room), room - half), left.y)
        self.position, self.pivot_offset = middle - size / 2, size / 2
        self.scale, self.modulate = Vector2.ONE * zoom, Color.WHITE
        self._showing = tween = self.create_tween()
        if not self.effects.is_calm:
            pop = tween.tween_property(self, "scale", self.scale, self.pop_seconds)
            pop.from_(self.scale / 4).set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
        tween.tween_property(self, "modulate:a", 0.0, self.fade_seconds).set_delay(
            self.stay_seconds
        )
        tween.tween_callback(self.hide)

    def put_away(self) -> None:
        if self._showing:
            self._showing.kill()
        self.hide()
