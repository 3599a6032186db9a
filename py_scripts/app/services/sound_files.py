"""Loads each folder of assets/sounds/ once, and decodes its short effects ahead of play."""

from collections.abc import Iterator
from functools import cache
from struct import pack

from godot import (
    AudioServer,
    AudioStream,
    AudioStreamOggVorbis,
    AudioStreamWAV,
    DirAccess,
    FileAccess,
    PackedVector2Array,
    ResourceLoader,
    load,
    var_to_bytes,
)

from py_scripts.app import browser
from py_scripts.core.arranger import CUES, Cues, read_cues
from py_scripts.core.search import Search

APP, MUSIC = "app", "music"
SOUNDS = "res://assets/sounds/{}/"
SHORT_SECONDS = 1.25  # longer effects are fanfares, heard once in a round
SAMPLES_A_STEP = 6000
VARIANT_HEADER = 8  # the bytes of an array's type and length
WAV_FLOATS, MONO = 3, 1


def path_of(folder: str) -> str:
    """A game with no sounds of its own uses the app's."""
    path = SOUNDS.format(folder)
    return path if DirAccess.dir_exists_absolute(path) else SOUNDS.format(APP)


@cache
def music_of(folder: str) -> tuple[AudioStreamOggVorbis, Cues | None]:
    path = path_of(folder)
    stream, cues = load(f"{path}{MUSIC}.ogg", AudioStreamOggVorbis), path + CUES
    stream.loop = not FileAccess.file_exists(cues)
    hand_to_browser(stream)
    return stream, None if stream.loop else read_cues(FileAccess.get_file_as_string(cues))


@cache
def sounds_of(folder: str) -> dict[str, AudioStream]:
    """The effects, kept for good: a browser would keep a decoded copy of each loading."""
    if (path := path_of(folder)) != SOUNDS.format(folder):
        return sounds_of(APP)
    files = (file for file in ResourceLoader.list_directory(path) if file.endswith(".ogg"))
    names = {file.removesuffix(".ogg") for file in files} - {MUSIC}
    return {name: load(f"{path}{name}.ogg", AudioStreamOggVorbis) for name in names}


def prepare(sounds: dict[str, AudioStream]) -> Iterator[None]:
    """Makes the effects quick to start, in small steps. The shortest are heard most, so go first.

    Godot builds a decoder at every start of an Ogg sound, and none for a WAV.
    """
    for name in sorted(sounds, key=lambda name: sounds[name].get_length()):
        sound = sounds[name]
        if isinstance(sound, AudioStreamOggVorbis) and sound.get_length() <= SHORT_SECONDS:
            sounds[name] = yield from decode(sound)
            yield
        hand_to_browser(sounds[name])
        yield


def decode(sound: AudioStreamOggVorbis) -> Search[AudioStreamWAV]:
    rate, playback = round(sound.packet_sequence.sampling_rate), sound.instantiate_playback()
    unchanged = AudioServer.get_mix_rate() / rate  # undoes the mixer's resampling
    count, floats = round(sound.get_length() * rate), bytearray()
    playback.start()
    for done in range(0, count, SAMPLES_A_STEP):
        stereo = playback.mix_audio(unchanged, min(SAMPLES_A_STEP, count - done))
        raw = memoryview(var_to_bytes(PackedVector2Array(stereo)))[VARIANT_HEADER:]
        floats += raw.cast("f")[::2].tobytes()
        yield
    header = pack(
        "<4sI8sIHHIIHH4sI",
        *(b"RIFF", 36 + len(floats), b"WAVEfmt ", 16, WAV_FLOATS, MONO, rate, 4 * rate, 4, 32),
        *(b"data", len(floats)),
    )
    return AudioStreamWAV.load_from_buffer(header + floats)


def hand_to_browser(sound: AudioStream) -> None:
    """A browser plays only whole decoded sounds, and would ask for one in the middle of play."""
    if browser.IS_WEB and not AudioServer.is_stream_registered_as_sample(sound):
        AudioServer.register_stream_as_sample(sound)
