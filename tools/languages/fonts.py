"""Cuts the Japanese and Chinese fonts down to what their catalogues use. Needs npm."""

import tarfile
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from tools.languages import catalogues
from tools.paths import CACHE, ROOT
from tools.shell import require, run, say

FOLDER = ROOT / "assets" / "fonts"
MAIN_FONT = FOLDER / "Nunito-Bold.ttf"
KANA = "".join(map(chr, range(0x3041, 0x3100)))  # all of them, for players' names


class Source(NamedTuple):
    family: str
    package: str
    version: str
    extra: str  # the language's name for itself, and whatever else no catalogue holds


SOURCES = {
    "ja": Source("MPLUSRounded1c", "m-plus-rounded-1c", "0.4.4", "日本語" + KANA),
    "zh_Hans": Source("NotoSansSC", "noto-sans-sc", "0.4.3", "简体中文"),
}


def font_of(code: str) -> Path:
    return FOLDER / f"{SOURCES[code].family}-Bold.ttf"


def characters_in(font: Path) -> set[str]:
    with TTFont(font) as opened:
        return set(map(chr, opened.getBestCmap()))


def remake(code: str) -> None:
    source = SOURCES[code]
    wanted = set(source.extra).union(*catalogues.read(code).values()) - characters_in(MAIN_FONT)
    whole = _file_in(source, f"700Bold/{source.family}_700Bold.ttf")
    font = TTFont(BytesIO(whole), recalcTimestamp=False)
    _cut_down(font, wanted)
    _match_line_height(font, TTFont(MAIN_FONT))
    font.save(font_of(code))
    (FOLDER / f"{source.family}-OFL.txt").write_bytes(_file_in(source, "LICENSE_FONT"))
    say(f"{font_of(code).name}: {len(font.getBestCmap())} characters")


def _file_in(source: Source, name: str) -> bytes:
    package = CACHE / f"expo-google-fonts-{source.package}-{source.version}.tgz"
    if not package.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        wanted = f"@expo-google-fonts/{source.package}@{source.version}"
        run([require("npm", "npm"), "pack", wanted], cwd=CACHE)
    with tarfile.open(package) as archive:
        file = archive.extractfile(f"package/{name}")
        assert file, f"{name} is not a file"
        return file.read()


def _cut_down(font: TTFont, characters: set[str]) -> None:
    options = Options(hinting=False, layout_features=[], name_IDs=["*"])
    options.drop_tables += ["BASE", "STAT", "vhea", "vmtx"]
    subsetter = Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)


def _match_line_height(font: TTFont, main: TTFont) -> None:
    """Godot makes every line as high as the highest of a font and its fallbacks."""
    scale = font["head"].unitsPerEm / main["head"].unitsPerEm
    above, below = int(main["hhea"].ascent * scale), int(main["hhea"].descent * scale)
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent, hhea.descent, hhea.lineGap = above, below, 0
    os2.sTypoAscender, os2.sTypoDescender, os2.sTypoLineGap = above, below, 0
    os2.usWinAscent, os2.usWinDescent = above, -below


if __name__ == "__main__":
    for each in SOURCES:
        remake(each)
