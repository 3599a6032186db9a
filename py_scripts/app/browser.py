"""What only a web page needs. Elsewhere these do nothing."""

import json
from collections.abc import Callable
from functools import cache
from operator import call
from pathlib import Path
from typing import Any

from godot import OS, JavaScriptBridge, ProjectSettings, load_bundle

from py_scripts.core.text import phrase

IS_WEB = OS.has_feature("web")
GAMES = "games"  # the part that all but the home screen and the settings need
MAY_ERASE = phrase("This browser may erase your games. Install Quintet, or export your profile.")

_listeners: dict[str, object] = {}  # JavaScript holds a callback only while we do
_mounted: set[str] = set()
_waiting: dict[str, list[Callable[[], object]]] = {}


def is_fetched(part: str) -> bool:
    """A first visit starts without the parts that tools/export/web_packs.py sets aside."""
    if not IS_WEB or part in _mounted:
        return True
    if pack := JavaScriptBridge.eval(f"window.quintetParts?.take('{part}')"):
        file = Path(f"/tmp/{part}.pck")  # in the page's memory, and not among the saves
        file.write_bytes(bytes(pack))
        ProjectSettings.load_resource_pack(str(file))
        if part == GAMES:
            load_bundle(f"res://{GAMES}.zip")
    elif JavaScriptBridge.eval("Boolean(window.quintetParts)"):
        return False
    _mounted.add(part)
    return True


def when_fetched(part: str, then: Callable[[], object]) -> None:
    """Calls `then` as soon as the part's files can be loaded, which is mostly at once."""
    if is_fetched(part):
        then()
        return
    if "partfetched" not in _listeners:
        _listen("window", "partfetched", _end_waits)
    _waiting.setdefault(part, []).append(then)


def _end_waits(*_: object) -> None:
    for part in list(filter(is_fetched, _waiting)):
        for then in _waiting.pop(part):
            then()


def progress_of(part: str) -> float | None:
    """The share of it that has come. None if the last try failed."""
    share = float(JavaScriptBridge.eval(f"quintetParts.progress('{part}')"))
    return None if share < 0 else share


def hurry(part: str) -> None:
    """Ends the pause after a failed try."""
    JavaScriptBridge.eval(f"void quintetParts.hurry('{part}')")


def retry(part: str) -> None:
    """Like `hurry`, but loads the page anew if the site has been updated since it was opened."""
    JavaScriptBridge.eval(f"void quintetParts.retry('{part}')")


def note_language(code: str) -> None:
    """For the loading page, which can't read the settings. Empty means the browser's."""
    if IS_WEB:
        note = f"localStorage.setItem('quintet-language', {json.dumps(code)})"
        JavaScriptBridge.eval(f"try {{ {note} }} catch {{}}")


def sync_files() -> None:
    """Asks for the saves to be copied to IndexedDB, which Python's own writes don't."""
    if IS_WEB:
        JavaScriptBridge.force_fs_sync()


def keeps_files() -> bool:
    return OS.is_userfs_persistent()


def may_erase_files() -> bool:
    """True when the browser has not agreed to keep the site's storage."""
    return IS_WEB and keeps_files() and bool(JavaScriptBridge.eval("quintetSaves.mayBeErased"))


def can_vibrate() -> bool:
    """Firefox and Safari can't. Chromium offers it on desktops too, which have no motor."""
    asked = "!!navigator.vibrate && navigator.maxTouchPoints > 0"
    return IS_WEB and bool(JavaScriptBridge.eval(asked))


def on_back(pressed: Callable[[], None]) -> None:
    """`pressed` hears the browser's Back while it is wanted, and must then call `want_back`."""
    if IS_WEB:
        _listeners["back"] = JavaScriptBridge.create_callback(lambda _: pressed())
        JavaScriptBridge.get_interface("quintetBack").call("listen", _listeners["back"])


def want_back(is_wanted: bool) -> None:
    """While it is not wanted, Back leaves the site."""
    if IS_WEB:
        JavaScriptBridge.get_interface("quintetBack").call("want", is_wanted)


def on_visibility(changed: Callable[[bool], None]) -> None:
    """Godot has no notification for a hidden tab."""
    if IS_WEB:
        _listen(
            "document",
            "visibilitychange",
            lambda _: changed(not JavaScriptBridge.eval("document.hidden")),
        )


def link_to(code: str) -> str:
    """A link that opens the code, or on other platforms the code alone."""
    return (
        f"{JavaScriptBridge.eval('location.origin + location.pathname')}#{code}" if IS_WEB else code
    )


def share(text: str) -> bool:
    """Opens the system's share sheet. False where there is none."""
    call = f"navigator.share({{text: {json.dumps(text)}}}).catch(() => {{}})"
    return IS_WEB and bool(JavaScriptBridge.eval(f"!!navigator.share && !!{call}"))


def on_code(
    opened: Callable[[str], None], when_ready: Callable[[Callable[[], None]], None] = call
) -> None:
    """Hands over what follows # in the page's address, now and whenever a link changes it."""

    def notice(*_: object) -> None:
        if JavaScriptBridge.eval("location.hash"):
            when_ready(take)

    def take() -> None:
        if code := str(JavaScriptBridge.eval("location.hash.slice(1)")):
            # Removed, so that a reload goes on with the round and does not start it again.
            JavaScriptBridge.eval(
                "history.replaceState(history.state, '', location.pathname + location.search)"
            )
            opened(code)

    if IS_WEB:
        _listen("window", "hashchange", notice)
        notice()


def _listen(target: str, event: str, listener: Callable[..., object]) -> None:
    _listeners[event] = JavaScriptBridge.create_callback(listener)
    JavaScriptBridge.get_interface(target).call("addEventListener", event, _listeners[event])


def read_clipboard(then: Callable[[str], object]) -> None:
    _await_text("navigator.clipboard.readText()", then)


def choose_file(most_bytes: int, then: Callable[[str], object]) -> None:
    """The input is put on the page, or Safari may free it while its picker is open."""
    _await_text(
        f"""new Promise((done) => {{
            const input = Object.assign(document.createElement('input'), {{type: 'file'}});
            input.hidden = true;
            input.oncancel = () => input.remove();
            input.onchange = () => {{
                done(input.files[0].slice(0, {most_bytes}).text());
                input.remove();
            }};
            document.body.append(input);
            input.click();
        }})""",
        then,
    )


def _await_text(promise: str, then: Callable[[str], object]) -> None:
    """Nothing happens if the player or the browser refuses."""
    window: Any = JavaScriptBridge.get_interface("window")
    _listeners["text"] = JavaScriptBridge.create_callback(lambda arguments: then(arguments[0]))
    window.set("quintetAnswer", _listeners["text"])
    JavaScriptBridge.eval(
        f"Promise.resolve().then(() => {promise}).then(quintetAnswer, () => {{}})"
    )


@cache
def home_server() -> str:
    """The address of the Quintet server that served this page, if one did."""
    return str(JavaScriptBridge.eval("window.QUINTET_SERVER || ''")) if IS_WEB else ""


is_fetched(GAMES)  # mounts them if they came with the engine, before any save is read
