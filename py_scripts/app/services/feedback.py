"""Music, effects and vibration, as loud as the player set them and silent while we are away."""

from collections import deque
from functools import cache

from godot import (
    AudioServer,
    AudioStreamOggVorbis,
    AudioStreamPlayer,
    Input,
    Node,
    RenderingServer,
    ResourceLoader,
    load,
    onready,
    signal,
    start,
)

from py_scripts.app import browser, settings
from py_scripts.app.services.device import Device
from py_scripts.app.services.storage import Storage

VOICES = 10
APP, MUSIC = "app", "music"


class Feedback(Node):
    played = signal(str, float)
    vibrated = signal(int)

    storage = onready(Storage, "/root/Storage")
    device = onready(Device, "/root/Device")
    music = onready(AudioStreamPlayer, "Music")

    def __init__(self) -> None:
        self._voices: deque[AudioStreamPlayer] = deque()
        self._folder = ""

    def _ready(self) -> None:
        self._voices.extend(AudioStreamPlayer() for _ in range(VOICES))
        for voice in self._voices:
            self.add_child(voice)
        self.storage.settings_changed.connect(self._apply_settings)
        self.device.presence_changed.connect(lambda _: self._apply_settings())

    def use(self, folder: str) -> None:
        """Changes to the music and effects of a game, or of the app."""
        if folder != self._folder:
            self._folder = folder
            self.music.stop()
            self.music.stream = None
            start(self._tune_in(folder), self)

    async def _tune_in(self, folder: str) -> None:
        """A browser decodes each sound whole, so the screen is drawn first."""
        if browser.IS_WEB:
            await RenderingServer.frame_post_draw
            await self.get_tree().process_frame
        if folder == self._folder:
            sounds_of(APP)
            self.music.stream = sounds_of(folder)[MUSIC]
            self._apply_settings()

    def play(self, effect: str, pitch: float = 1.0) -> None:
        stream = sounds_of(self._folder or APP).get(effect) or sounds_of(APP)[effect]
        loudness = self.storage.setting(settings.EFFECTS)
        if loudness and self.device.is_present:
            self._voices.rotate()
            voice = self._voices[0]
            voice.stream, voice.pitch_scale, voice.volume_linear = stream, pitch, gain(loudness)
            voice.play()
            self.played.emit(effect, pitch)

    def vibrate(self, milliseconds: int) -> None:
        if self.storage.setting(settings.VIBRATION):
            Input.vibrate_handheld(milliseconds)
            self.vibrated.emit(milliseconds)

    def silence(self) -> None:
        self._folder = ""
        for player in (self.music, *self._voices):
            player.stop()

    def _apply_settings(self) -> None:
        loudness = self.storage.setting(settings.MUSIC)
        is_heard = bool(self._folder and self.music.stream and loudness and self.device.is_present)
        self.music.volume_linear = gain(loudness)
        if is_heard and not self.music.has_stream_playback():
            self.music.play()
        if self.music.stream_paused == is_heard:
            self.music.stream_paused = not is_heard
        if not self.device.is_present:
            for voice in self._voices:
                voice.stop()


def gain(percent: int) -> float:
    """Squared, so that a slider feels even to the ear."""
    return (min(max(percent, 0), 100) / 100) ** 2


@cache
def sounds_of(folder: str) -> dict[str, AudioStreamOggVorbis]:
    """Kept for good: a browser would keep a decoded copy of each loading."""
    path = f"res://assets/sounds/{folder}/"
    if not ResourceLoader.exists(f"{path}{MUSIC}.ogg"):  # a game with no sounds of its own
        return sounds_of(APP)
    files = (file for file in ResourceLoader.list_directory(path) if file.endswith(".ogg"))
    sounds = {file.removesuffix(".ogg"): load(path + file, AudioStreamOggVorbis) for file in files}
    sounds[MUSIC].loop = True
    if browser.IS_WEB:  # decodes them now, and not in the middle of play
        for name in sounds.keys() - {MUSIC}:
            AudioServer.register_stream_as_sample(sounds[name])
    return sounds
