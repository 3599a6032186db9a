"""`python -m tools.pictures.command [films] [skins]` renews the pictures that the game takes.

`films` is docs/pictures/ and each game's film.webp, and `skins` the picture of each skin.
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from py_scripts.games import NAMES
from tools.build import ready_editor
from tools.paths import ROOT
from tools.pictures.shots import FILM_FRAMES, FILM_SIDE, FPS, SKIN_DETAILS
from tools.screen import virtual_screen
from tools.shell import run

PICTURES = ROOT / "docs" / "pictures"
GAP, BACKGROUND = 12, "#171433"
FILM_PIXELS = 200  # a frame's side
SKIN_PIXELS = 192, 144
STILL_FRAME = 12

Shots = dict[str, Image.Image]


def main(subjects: Sequence[str] = ()) -> None:
    makers = {"films": save_films, "skins": save_skins}
    chosen = {subject: makers[subject] for subject in subjects or makers}
    shots = shoot(list(chosen))
    for save in chosen.values():
        save(shots)


def shoot(subjects: Sequence[str]) -> Shots:
    with TemporaryDirectory() as folder, virtual_screen() as env:
        engine = ["--audio-driver", "Dummy", "--language", "en", "--fixed-fps", str(FPS)]
        studio = ["--path", str(ROOT), "res://tools/pictures/studio.tscn", "--", folder, *subjects]
        run([ready_editor(), *engine, *studio], env=env | {"QUINTET_DATA": f"{folder}/saves"})
        return {file.stem: Image.open(file).convert("RGB") for file in Path(folder).glob("*.png")}


def save_skins(shots: Shots) -> None:
    for title, shot in shots.items():
        game, is_skin, name = title.partition("-skin-")
        if is_skin:
            detail = shot.resize(SKIN_PIXELS, Image.Resampling.LANCZOS, SKIN_DETAILS[game])
            detail.save(ROOT / "scenes" / game / "skins" / f"{name}.webp", quality=92)


def save_films(shots: Shots) -> None:
    frames = range(FILM_FRAMES)
    for game in NAMES:
        film = sheet([shots[f"{game}-film-{frame:02}"] for frame in frames])
        film.save(ROOT / "scenes" / game / "film.webp", quality=70)
    rows = [side_by_side([shots[f"{game}-phone-{frame:02}"] for game in NAMES]) for frame in frames]
    rows[STILL_FRAME].save(PICTURES / "games.webp", quality=85)
    first, *rest = (row.reduce(2) for row in rows)
    first.save(
        PICTURES / "moving.webp",
        save_all=True,
        append_images=rest,
        duration=1000 // FPS,
        quality=55,
    )
    side_by_side([shots[name] for name in ("home", "map", "daily")]).save(PICTURES / "menus.webp")
    shots["wide"].save(PICTURES / "home.webp")


def side_by_side(pictures: Sequence[Image.Image]) -> Image.Image:
    stride = pictures[0].width + GAP
    row = Image.new("RGB", (stride * len(pictures) - GAP, pictures[0].height), BACKGROUND)
    for index, picture in enumerate(pictures):
        row.paste(picture, (index * stride, 0))
    return row


def sheet(frames: Sequence[Image.Image]) -> Image.Image:
    made = Image.new("RGB", (FILM_SIDE * FILM_PIXELS,) * 2)
    for index, frame in enumerate(frames):
        row, column = divmod(index, FILM_SIDE)
        made.paste(frame.resize((FILM_PIXELS,) * 2), (column * FILM_PIXELS, row * FILM_PIXELS))
    return made


if __name__ == "__main__":
    main(sys.argv[1:])
