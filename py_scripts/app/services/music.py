"""Plays the bars that an Arranger picks. Each clip is a stretch of the game's one music file.

A timer is late by up to a frame, so a clip begins with silence, and a late start skips that much of
it. Nothing loops and every bar is placed by the clock, so layers can't drift apart.
"""

from time import monotonic

from godot import AudioServer, AudioStreamOggVorbis, AudioStreamPlayer, Timer, signal

from py_scripts.app import browser
from py_scripts.core.arranger import Arranger, Clip, Cues
from py_scripts.core.rng import fresh_seed

AT_EASE = 0.35  # the intensity outside a round
LONGEST_WAIT = 0.25  # a timer loses the time of a long frame, so it is set afresh this often
LEISURE = 0.08  # the part of a clip's opening silence that may pass before the rest must hurry
TOO_LATE = 0.5  # a bar that was missed by more than this begins now instead


class Music(Timer):
    bar_began = signal()

    def __init__(self) -> None:
        self.intensity = AT_EASE
        self.layers: tuple[str, ...] = ()  # those that began a clip in this bar
        self.playing = False
        self.voices: dict[AudioStreamPlayer, float] = {}  # those that sound, and when each ends
        self._spare: list[AudioStreamPlayer] = []
        self._waiting: list[tuple[Clip, float]] = []  # this bar's clips, and when they were due
        self._stream: AudioStreamOggVorbis | None = None
        self._arranger: Arranger | None = None
        self._volume = self._next_bar = 0.0

    def _ready(self) -> None:
        self.timeout.connect(self._keep_time)

    def put_on(self, stream: AudioStreamOggVorbis | None, cues: Cues | None = None) -> None:
        """Silent until `set_volume`. Music that has no cues is a plain loop."""
        self.set_volume(0)
        self._stream, self._arranger = stream, Arranger(cues, fresh_seed()) if cues else None

    def set_volume(self, volume: float) -> None:
        """At 0 the music stops, and it comes back with its next phrase.

        Voices are not paused, since a browser resumes at the wrong place after a second pause.
        """
        was_playing, self.playing = self.playing, bool(volume and self._stream)
        self._volume = volume
        for voice in self.voices:
            voice.volume_linear = volume
        if not self.playing:
            self.stop()
            self._waiting = []
            self._release(until=float("inf"))
        elif not was_playing:
            self._begin()

    def _begin(self) -> None:
        if self._arranger:
            self._arranger.break_off()
            self._next_bar = float("-inf")
            self.start(0.01)  # not now: the frame that opens a screen is a long one
        else:
            self._play(Clip(0, float("inf"), 1), due=monotonic(), now=monotonic())

    def _keep_time(self) -> None:
        assert self._arranger
        now = monotonic()
        self._release(until=now)
        if now - self._next_bar > TOO_LATE:
            self._next_bar = now
        if now >= self._next_bar:
            clips = self._arranger.next_bar(self.intensity)
            self.layers = tuple(clips)
            self._waiting = [(clip, self._next_bar) for clip in clips.values()]
            self._next_bar += self._arranger.cues.bar_seconds
        self._start_waiting()
        wait = 0 if self._waiting else min([self._next_bar, *self.voices.values()]) - monotonic()
        self.start(min(max(wait, 0.001), LONGEST_WAIT))

    def _start_waiting(self) -> None:
        """Finding a clip in the file takes milliseconds, so each gets a frame if there is time."""
        now = monotonic()
        while self._waiting:
            clip, due = self._waiting.pop()
            if now - due < clip.seconds:
                self._play(clip, due, now)
            if not self._waiting:
                self.bar_began.emit()
            elif now - due < LEISURE:
                break

    def _play(self, clip: Clip, due: float, now: float) -> None:
        if not self._spare:
            self._spare.append(AudioStreamPlayer())
            self.add_child(self._spare[0])
        voice = self._spare.pop()
        voice.stream, voice.volume_linear = self._stream, self._volume
        voice.pitch_scale = 1 / clip.speed
        if browser.IS_WEB:  # it starts all of a frame's sounds together
            voice.play(clip.position(now - due))
        else:
            play_from_next_mix(voice, clip, due)
        self.voices[voice] = due + clip.seconds

    def _release(self, until: float) -> None:
        for voice in [voice for voice, end in self.voices.items() if end <= until]:
            voice.stop()
            del self.voices[voice]
            self._spare.append(voice)


def play_from_next_mix(voice: AudioStreamPlayer, clip: Clip, due: float) -> None:
    """If the mixer ran meanwhile, the voice may have missed it, and is placed once more."""
    for _ in range(2):
        wait = AudioServer.get_time_to_next_mix()
        voice.play(clip.position(monotonic() + max(0.0, wait) - due))
        if AudioServer.get_time_to_next_mix() <= wait:
            break
