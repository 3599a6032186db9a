"""Our changes to the script that comes with Godot's web template."""

from pathlib import Path

from tools.shell import ToolError

# Lets saves.js take over the copying of files to IndexedDB.
MOUNT, OUR_MOUNT = "FS.mount(IDBFS,", "FS.mount(window.quintetSaves.adopt(IDBFS),"
# Each is made whole or not at all. A template that lacks one of its texts works as it is.
IMPROVEMENTS = [
    # Godot copies a whole sound each time that it starts, though voices can share one buffer.
    {"return this._duplicateAudioBuffer()": "return this._audioBuffer"},
    # Each look for a file that isn't there, several for a save, would record a stack trace.
    {"ErrnoError:class extends Error{": "ErrnoError:class extends Object{"},
    # Godot draws a whole frame at once, so it can draw on the canvas itself. A buffer in between
    # costs two copies a frame, and needs `preserveDrawingBuffer`. With that, WebKitGTK puts the
    # canvas's image into whichever framebuffer is bound, and the copy from it fails.
    {"{contextAttributes.renderViaOffscreenBackBuffer=true}": "{contextAttributes.depth=false}"},
    # All our sounds are mono, and a decoded channel of music is 10 MB. So one channel is kept,
    # without a copy on the way, and feeds both speakers.
    {
        "const numberOfChannels=2;": "const numberOfChannels=1;",
        "copyToChannel(new Float32Array(subLeft),0,0)": "copyToChannel(subLeft,0,0)",
        "audioBuffer.copyToChannel(new Float32Array(subRight),1,0);": "",
        "connect(this._r,GodotAudio.WebChannel.CHANNEL_R)": "connect(this._r,0)",
    },
    # Without a sound card this never ends, and Firefox logs an error for it on leaving the page.
    {"GodotAudio.ctx.resume()": "GodotAudio.ctx.resume().catch(()=>{})"},
]


def patch(script: Path) -> None:
    text = script.read_text(encoding="utf-8")
    if MOUNT not in text:
        raise ToolError(f"the web template's script has no `{MOUNT}`, which saving relies on.")
    for change in [{MOUNT: OUR_MOUNT}, *IMPROVEMENTS]:
        if all(theirs in text for theirs in change):
            for theirs, ours in change.items():
                text = text.replace(theirs, ours)
    script.write_text(text, encoding="utf-8")
