"""A game's picture, which plays a few seconds of the game and then rests."""

from godot import (
    AnimationPlayer,
    Rect2,
    ResourceLoader,
    ShaderMaterial,
    Texture2D,
    Timer,
    load,
    onready,
)

from py_scripts.app import browser, settings
from py_scripts.app.services.storage import Storage
from py_scripts.app.widgets.atlas import part_of
from py_scripts.app.widgets.rounded_picture import RoundedPicture

NEXT_FRAME = 0.01


class LivingPicture(RoundedPicture):
    storage = onready(Storage, "/root/Storage")
    projector = onready(AnimationPlayer, "Projector")
    cue = onready(Timer, "Cue")

    def __init__(self) -> None:
        self._film_path = ""

    def _ready(self) -> None:
        super()._ready()
        self.cue.timeout.connect(self._run_film)

    def show_game(self, game: str) -> None:
        """A game may lack either of scenes/GAME/card.webp and film.webp."""
        still, self._film_path = f"res://scenes/{game}/card.webp", f"res://scenes/{game}/film.webp"
        if ResourceLoader.exists(still):
            self.texture = load(still, Texture2D)

    def crop(self, shares: Rect2) -> None:
        """Shows only a part of the still."""
        if still := self.texture:
            size = still.get_size()
            self.texture = part_of(still, Rect2(shares.position * size, shares.size * size))

    def play(self, delay: float = NEXT_FRAME) -> None:
        if not self.storage.setting(settings.REDUCED_MOTION):
            self.cue.start(delay)

    def _run_film(self) -> None:
        """The film is loaded only now, so that the home screen is drawn first."""
        material = self.material
        has_film = browser.is_fetched("films") and ResourceLoader.exists(self._film_path)
        if isinstance(material, ShaderMaterial) and has_film:
            material.set_shader_parameter("film", load(self._film_path, Texture2D))
            self.projector.play("film")
