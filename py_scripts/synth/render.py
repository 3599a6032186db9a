"""Renders a module's MUSIC and EFFECTS into a folder of Ogg files."""

import argparse
import importlib
from collections.abc import Callable, Mapping
from pathlib import Path

from py_scripts.core.arranger import CUES, read_cues
from py_scripts.synth.mastering import master_effect, master_music
from py_scripts.synth.ogg import encode, encode_loop
from py_scripts.synth.ogg_paging import with_seek_points
from py_scripts.synth.samples import Samples, count
from py_scripts.synth.sequencer import Song, loop
from py_scripts.synth.stems import pack

MUSIC_QUALITY = 0
EFFECT_QUALITY = 2
STAMP = ".rendered"


def render(music: Song, effects: Mapping[str, Callable[[], Samples]], folder: Path) -> None:
    """The stamp goes first and comes back last, so a broken run never looks finished."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / STAMP).unlink(missing_ok=True)
    (folder / CUES).unlink(missing_ok=True)
    files = music_files(music)
    for name, effect in effects.items():
        files[f"{name}.ogg"] = encode(master_effect(effect()), EFFECT_QUALITY)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    for path in [*folder.glob("*.ogg"), *folder.glob("*.ogg.import")]:
        if path.name.removesuffix(".import") not in files:
            path.unlink()
    (folder / STAMP).write_text("".join(f"{name}\n" for name in sorted(files)))


def music_files(music: Song) -> dict[str, bytes]:
    if not any(part.layer for part in music.parts):
        return {"music.ogg": encode_loop(master_music(loop(music)), MUSIC_QUALITY)}
    sound, cues = pack(music)
    starts = {count(clip.start) for stem in read_cues(cues).stems for clip in stem.bars if clip}
    data = with_seek_points(encode(sound, MUSIC_QUALITY), starts)
    return {"music.ogg": data, CUES: cues.encode()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m py_scripts.synth.render", description=__doc__)
    parser.add_argument("module", help="such as py_scripts.dots.sounds")
    parser.add_argument("folder", type=Path, help="such as assets/sounds/dots")
    arguments = parser.parse_args()
    try:
        sounds = importlib.import_module(arguments.module)
    except ModuleNotFoundError as error:
        parser.error(str(error))
    if not (hasattr(sounds, "MUSIC") and hasattr(sounds, "EFFECTS")):
        parser.error(f"{arguments.module} does not define MUSIC and EFFECTS")
    render(sounds.MUSIC, sounds.EFFECTS, arguments.folder)


if __name__ == "__main__":
    main()
