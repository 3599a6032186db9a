"""Our changes to the script that comes with Godot's web template."""

from pathlib import Path

from tools.shell import ToolError

# Lets saves.js take over the copying of files to IndexedDB.
MOUNT, OUR_MOUNT = "FS.mount(IDBFS,", "FS.mount(window.quintetSaves.adopt(IDBFS),"
# A template that lacks one of these texts works as it is.
SHORTCUTS = {
    # Godot copies a whole sound each time that it starts, though voices can share one buffer.
    "return this._duplicateAudioBuffer()": "return this._audioBuffer",
    # Each look for a file that isn't there, several for a save, would record a stack trace.
    "ErrnoError:class extends Error{": "ErrnoError:class extends Object{",
}


def patch(script: Path) -> None:
    text = script.read_text(encoding="utf-8")
    if MOUNT not in text:
        raise ToolError(f"the web template's script has no `{MOUNT}`, which saving relies on.")
    for theirs, ours in {MOUNT: OUR_MOUNT, **SHORTCUTS}.items():
        text = text.replace(theirs, ours)
    script.write_text(text, encoding="utf-8")
