"""A game's picture, which plays a few seconds of the game and then rests."""

from godot import ResourceLoader, ShaderMaterial, Texture2D, Tween, export, load, onready

from py_scripts.app import settings
from py_scripts.app.services.storage import Storage
from py_scripts.app.widgets.rounded_picture import RoundedPicture


class LivingPicture(RoundedPicture):
    seconds = export(2.4)

    storage = onready(Storage, "/root/Storage")

    def __init__(self) -> None:
        self._film_path = ""
        self._playing: Tween | None = None

    def show_game(self, game: str) -> None:
        """A game may lack either of scenes/GAME/card.webp and film.webp."""
        still, self._film_path = f"res://scenes/{game}/card.webp", f"res://scenes/{game}/film.webp"
        if ResourceLoader.exists(still):
            self.texture = load(still, Texture2D)

    def play(self, delay: float = 0.0) -> None:
        is_busy = self._playing is not None and self._playing.is_valid()
        is_wanted = not (is_busy or self.storage.setting(settings.REDUCED_MOTION))
        if is_wanted and ResourceLoader.exists(self._film_path):
            self._playing = tween = self.create_tween()
            tween.tween_callback(self._load_film).set_delay(delay)
            tween.tween_property(self.material, "shader_parameter/played", 1.0, self.seconds).from_(
                0.0
            )

    def _load_film(self) -> None:
        """Only now, so that the home screen is drawn first."""
        if isinstance(material := self.material, ShaderMaterial):
            material.set_shader_parameter("film", load(self._film_path, Texture2D))
