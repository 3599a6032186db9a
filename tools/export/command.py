"""`run.py export`."""

import argparse
import shutil
from pathlib import Path

from tools.build import ready_editor
from tools.export.addon import export_addon
from tools.export.android import Android
from tools.export.ios import Ios
from tools.export.linux import Linux
from tools.export.macos import Macos
from tools.export.stage import QUINTET, Project, Stage
from tools.export.target import Target
from tools.export.web import Web
from tools.export.windows import Windows
from tools.paths import DIST, WORK
from tools.shell import say
from tools.steps import locked
from tools.toolchain.templates import template

TARGETS: dict[str, type[Target]] = {
    target.platform: target for target in (Linux, Windows, Web, Android, Ios, Macos)
}


def main() -> int:
    parser = argparse.ArgumentParser(description="Builds a release in dist/PLATFORM/.")
    parser.add_argument(
        "platform", choices=[*TARGETS, "addon"], help="`addon` is Python for other Godot projects"
    )
    parser.add_argument(
        "--official-templates",
        action="store_true",
        help="use Godot's own templates, as a release should (a download of over 1 GB, once)",
    )
    options = parser.parse_args()
    if options.platform == "addon":
        export_addon(TARGETS.values(), official=options.official_templates)
    else:
        export(options.platform, official=options.official_templates)
    return 0


def export(
    platform: str, project: Project = QUINTET, dist: Path = DIST, *, official: bool = False
) -> Path:
    """Returns dist/PLATFORM. A failure leaves the last good export as it was."""
    kind = TARGETS[platform]
    kind.check_tools()
    editor = ready_editor()
    engine = template(platform, editor, official=official, lean=project.lean)
    target = kind(editor, engine, lean=project.lean)
    with locked(f"export-{platform}", WORK):
        say(f"Building the extension for {platform}...")
        target.build_extension()
        say("Packing the game...")
        release = Stage(project, target).export()
        target.finish(release)
        folder = _publish(release, dist / platform)
        say(f"Exported {folder / target.program}")
        if archive := target.archive(folder):
            say(f"Exported {archive}")
    if caveat := target.caveat():
        say(f"Note: {caveat}")
    return folder


def _publish(release: Path, folder: Path) -> Path:
    folder.parent.mkdir(parents=True, exist_ok=True)
    (folder.parent / ".gdignore").touch()
    if folder.exists():
        shutil.rmtree(folder)
    return Path(shutil.move(release, folder))
