"""Music, effects and vibration, as loud as the player set them and silent while we are away."""

from collections import deque
from itertools import chain

from godot import (
    OS,
    AudioStreamPlayer,
    Input,
    InputEvent,
    InputEventJoypadButton,
    InputEventKey,
    InputEventMouseButton,
    InputEventScreenTouch,
    Node,
    RenderingServer,
    onready,
    signal,
    start,
)

from py_scripts.app import browser, settings
from py_scripts.app.services.device import Device
from py_scripts.app.services.music import AT_EASE, Music
from py_scripts.app.services.sound_files import APP as APP
from py_scripts.app.services.sound_files import MUSIC, music_of, prepare, sounds_of
from py_scripts.app.services.sound_files import SOUNDS as SOUNDS
from py_scripts.app.services.storage import Storage

VOICES = 10
GESTURES = InputEventScreenTouch, InputEventMouseButton, InputEventKey, InputEventJoypadButton


class Feedback(Node):
    played = signal(str, float)
    vibrated = signal(int)

    storage = onready(Storage, "/root/Storage")
    device = onready(Device, "/root/Device")
    music = onready(Music, "Music")

    def __init__(self) -> None:
        self._voices: deque[AudioStreamPlayer] = deque()
        self._folder = ""
        self._may_sound = not browser.IS_WEB  # a browser's audio clock waits for the first touch
        self.can_vibrate = browser.can_vibrate() or OS.has_feature("mobile")

    def _ready(self) -> None:
        self._voices.extend(AudioStreamPlayer() for _ in range(VOICES))
        for voice in self._voices:
            self.add_child(voice)
        self.storage.settings_changed.connect(self._apply_settings)
        self.device.presence_changed.connect(lambda _: self._apply_settings())
        self.set_process_input(not self._may_sound)

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, GESTURES) and event.is_released():
            self.set_process_input(False)
            self._may_sound = True
            self._apply_settings()

    def use(self, folder: str) -> None:
        """Changes to the music and effects of a game, or of the app."""
        self.music.intensity = AT_EASE
        if folder != self._folder:
            self._folder = folder
            self.music.put_on(None)
            start(self._tune_in(folder), self)

    async def _tune_in(self, folder: str) -> None:
        """A browser decodes each sound whole, so the screen is drawn first."""
        if browser.IS_WEB:
            await RenderingServer.frame_post_draw
            await self.get_tree().process_frame
        if folder == self._folder:
            browser.when_fetched(MUSIC, self._put_on)
            for _ in chain(prepare(sounds_of(folder)), prepare(sounds_of(APP))):
                await self.get_tree().process_frame
                if folder != self._folder:
                    break

    def _put_on(self) -> None:
        if self._folder:
            self.music.put_on(*music_of(self._folder))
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
        if self.can_vibrate and self.device.is_present and self.storage.setting(settings.VIBRATION):
            Input.vibrate_handheld(milliseconds)
            self.vibrated.emit(milliseconds)

    def silence(self) -> None:
        self._folder = ""
        self.music.put_on(None)
        for voice in self._voices:
            voice.stop()

    def _apply_settings(self) -> None:
        is_heard = self._may_sound and self.device.is_present
        self.music.set_volume(gain(self.storage.setting(settings.MUSIC)) if is_heard else 0)
        if not self.device.is_present:
            for voice in self._voices:
                voice.stop()


def gain(percent: int) -> float:
    """Squared, so that a slider feels even to the ear."""
    return (min(max(percent, 0), 100) / 100) ** 2
