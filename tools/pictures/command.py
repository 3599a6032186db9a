"""`python -m tools.pictures.command` renews docs/pictures/ and each game's film.webp."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from py_scripts.games import NAMES
from tools.build import ready_editor
from tools.paths import ROOT
from tools.pictures.shots import FILM_FRAMES, FILM_SIDE, FPS
from tools.screen import virtual_screen
from tools.shell import run

PICTURES = ROOT / "docs" / "pictures"
GAP, BACKGROUND = 12, "#171433"
FILM_PIXELS = 144  # a frame's side
STILL_FRAME = 12


def main() -> None:
    with TemporaryDirectory() as folder, virtual_screen() as env:
        engine = ["--audio-driver", "Dummy", "--language", "en", "--fixed-fps", str(FPS)]
        studio = ["--path", str(ROOT), "res://tools/pictures/studio.tscn", "--", folder, *NAMES]
        run([ready_editor(), *engine, *studio], env=env | {"QUINTET_DATA": f"{folder}/saves"})
        shots = {file.stem: Image.open(file).convert("RGB") for file in Path(folder).glob("*.png")}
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
    main()
