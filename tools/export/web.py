"""The web: a static site that is also an installable app. web_page/ holds its own files."""

import base64
import hashlib
import json
import re
import shutil
from pathlib import Path

from tools.export import web_engine, web_packs
from tools.export.target import Target
from tools.export.web_words import TITLES
from tools.paths import ADDON, ROOT, WORK
from tools.shell import Command, Environment, ToolError, require, run
from tools.toolchain.emscripten import emscripten
from tools.toolchain.python import python
from tools.toolchain.target_python import web_python
from tools.toolchain.templates import emscripten_version

PAGE = Path(__file__).with_name("web_page")
ICON = ROOT / "assets" / "icon.svg"
TITLE_FONT = ROOT / "assets" / "fonts" / "Nunito-Black.ttf"
SCRIPTS = ("saves.js", "back.js", "parts.js", "loader.js")  # joined, to arrive or fail as one
CARD = '<li data-word="{game}" style="--place: {place}"></li>'


class Web(Target):
    platform = "web"
    program = "index.html"
    arch = "wasm32"

    @staticmethod
    def check_tools() -> None:
        require("tar", "tar")

    def python_prefix(self) -> Path:
        return web_python(emscripten_version(self.template.file))

    def python_licence(self) -> Path:
        return self.python_prefix() / "LICENSE"

    def compiler_environment(self) -> Environment:
        return {**emscripten(emscripten_version(self.template.file)), **self.bundling_environment()}

    def bundling_environment(self) -> Environment:
        """Columns are a quarter of compressed bytecode, and only serve to underline source text."""
        return {"PYTHONNODEBUGRANGES": "1"} if self.lean else {}

    def libraries(self) -> Path:
        return WORK / "extension-web" / "bin" if self.lean else super().libraries()

    def build_extension(self) -> None:
        lean = [f"output={self.libraries().parent}", f"modules={web_packs.BUILT_IN}"]
        lean.append(f"without_classes={' '.join(web_packs.absent_classes())}")
        self.compile(self.arch, self.python_prefix(), *(lean if self.lean else ()))

    def finish(self, release: Path) -> None:
        if self.lean:
            web_packs.trim(release)
        web_packs.split(release, self._home_files(release.parent) if self.lean else None)
        interpreter = python("export", "languages")
        run([interpreter, "-m", "tools.export.web_artwork", release, ICON, TITLE_FONT])
        shutil.copy(PAGE / "manifest.json", release)
        _write_loader(release)
        web_engine.patch(release / "index.js")
        _write_page(release)
        write_service_worker(release)

    def _home_files(self, stage: Path) -> set[str]:
        command: Command = [python(), "-m", "tools.export.web_home", stage, self.standard_library()]
        return set(run(command, env={"PYTHONPATH": str(ADDON / "tools")}).splitlines())


def _write_loader(release: Path) -> None:
    parts = [(PAGE / name).read_text(encoding="utf-8") for name in SCRIPTS]
    (release / "loader.js").write_text("\n".join(parts), encoding="utf-8")


def _write_page(release: Path) -> None:
    """Replaces Godot's page with ours, which starts the engine with the same settings."""
    page = release / Web.program
    config = re.search(r"GODOT_CONFIG = (\{.*\});", page.read_text(encoding="utf-8"))
    if not config:
        raise ToolError("the web template's page does not hold the engine's settings.")
    downloads = sorted([*release.glob("*.wasm"), *release.glob("*.pck")])
    sizes = {file.name: file.stat().st_size for file in downloads}
    parts = {part: sizes.pop(f"{part}.pck") for part in web_packs.LATE_PARTS}
    words = release / "words.json"  # from web_artwork.py
    _fill(
        PAGE / "page.html",
        page,
        GODOT_CONFIG=config[1],
        DOWNLOAD_SIZES=json.dumps(sizes),
        PART_SIZES=json.dumps(parts),
        PACK_CHECKSUMS=json.dumps(
            {it.name: checksum_of(it) for it in downloads if it.match("*.pck")}
        ),
        WORDS=words.read_text(encoding="utf-8"),
        GAMES="".join(CARD.format(game=game, place=place) for place, game in enumerate(TITLES)),
    )
    words.unlink()


def write_service_worker(release: Path) -> None:
    """It lists every file's checksum, so any change to a file makes a new release."""
    worker = release / "service-worker.js"
    files = [file for file in sorted(release.iterdir()) if file.is_file() and file != worker]
    checksums = json.dumps({file.name: checksum_of(file) for file in files}, indent=2)
    _fill(PAGE / worker.name, worker, CHECKSUMS=checksums)


def checksum_of(file: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()


def _fill(form: Path, output: Path, **values: str) -> None:
    text = re.sub(r"\$([A-Z_]+)", lambda blank: values[blank[1]], form.read_text(encoding="utf-8"))
    output.write_text(text, encoding="utf-8")
