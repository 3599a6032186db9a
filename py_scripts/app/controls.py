"""The keys and gamepad buttons. They are InputMap actions, set in project.godot."""

from godot import OS

from py_scripts.core.text import phrase

TOOL_ACTIONS = {"game_pause": "Pause", "game_undo": "Undo", "game_hint": "Hint"}
KEYS = phrase("Keys: arrows and Enter play, U undoes, H hints, P pauses.")
DESKTOPS = ("pc", "web_linuxbsd", "web_macos", "web_windows")


def has_keyboard() -> bool:
    return any(map(OS.has_feature, DESKTOPS))
