"""`run.py play`."""

import argparse
import re
from pathlib import Path

from py_scripts.games import NAMES
from tools.build import ready_editor
from tools.paths import ROOT
from tools.shell import hand_over, require_display


def main() -> int:
    options = parse_arguments()
    if not options.headless:
        require_display()
    hand_over([ready_editor(), *godot_arguments(options)])


def parse_arguments(arguments: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="run.py play", description="Plays Quintet.")
    parser.add_argument("game", nargs="?", choices=NAMES, help="go straight to this game")
    parser.add_argument("--size", type=_size, metavar="390x844", help="the window's size")
    parser.add_argument("--seed", type=int, metavar="N", help="deal the round from this seed")
    parser.add_argument("--self-test", action="store_true", help="let the app play itself")
    parser.add_argument("--screenshot", type=_picture, metavar="FILE", help="save a PNG picture")
    parser.add_argument("--headless", action="store_true", help="draw nothing; for --self-test")
    return parser.parse_args(arguments)


def godot_arguments(options: argparse.Namespace) -> list[str]:
    engine, app = ["--path", str(ROOT)], [options.game] if options.game else []
    if options.size:
        engine += ["--resolution", options.size]
    if options.headless:
        engine.append("--headless")
    if options.self_test or options.screenshot:
        engine += ["--audio-driver", "Dummy"]  # a machine with no sound card would log errors
    if options.self_test:
        app.append("--self-test")
    if options.seed is not None:
        app += ["--seed", str(options.seed)]
    if options.screenshot:
        app += ["--screenshot", str(options.screenshot)]
    return [*engine, "--", *app]


def _size(text: str) -> str:
    if not re.fullmatch(r"[1-9][0-9]{1,3}x[1-9][0-9]{1,3}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not WIDTHxHEIGHT, each from 10 to 9999")
    return text


def _picture(text: str) -> Path:
    file = Path(text).absolute()  # Godot changes the working folder
    if not file.parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {file.parent}")
    return file
