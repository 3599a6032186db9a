"""`run.py edit`."""

import argparse

from tools.build import ready_editor
from tools.paths import ROOT
from tools.shell import hand_over, require_display


def main() -> int:
    parser = argparse.ArgumentParser(description="Opens the editor. Other options go to Godot.")
    _, for_godot = parser.parse_known_args()
    if "--headless" not in for_godot:
        require_display()
    hand_over([ready_editor(), "--editor", "--path", ROOT, *for_godot])
