"""Shows a name that a player typed, in whatever script.

Our fonts hold only our own languages. An installed game takes the rest from the system's fonts. The
web build can't reach those, so the browser draws such a name for it.
"""

import json
from collections.abc import Callable
from functools import lru_cache

from godot import (
    Button,
    Control,
    Image,
    ImageTexture,
    JavaScriptBridge,
    TextLine,
    TextServerManager,
    Texture2D,
    TextureRect,
    Theme,
    Vector2,
    load,
)

from py_scripts.app import browser
from py_scripts.app.services.appearance import font
from py_scripts.app.widgets.lists import entry
from py_scripts.app.widgets.make import label
from py_scripts.app.words import tr
from py_scripts.online.terms import is_blank

PICTURE_HEIGHT, WIDEST_PICTURE, LINE_HEIGHT = 72, 2048, 1.5
NAMES_KEPT, SHORT_NAME = 200, 14
DRAWING = """((name, height, widest, size) => {
    const canvas = document.createElement('canvas'), pen = canvas.getContext('2d');
    const font = pen.font = `bold ${size}px sans-serif`;
    canvas.width = Math.min(widest, Math.ceil(pen.measureText(name).width) + 2);
    canvas.height = height;
    Object.assign(pen, {font, fillStyle: '#fff', textBaseline: 'middle', textAlign: 'left'});
    pen.fillText(name, 1, height / 2, widest - 2);
    return new Uint8Array(pen.getImageData(0, 0, canvas.width, height).data.buffer);
})"""


def name_label(name: str, style: str = "Body", *, centred: bool = False) -> Control:
    if not needs_browser(name):
        return label(legible(name), style, centred=centred)
    size = load("res://scenes/app/theme.tres", Theme).get_font_size("font_size", style)
    made = TextureRect()
    made.texture, made.accessibility_name = picture_of(name), name
    made.texture_filter = Control.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
    made.expand_mode, made.mouse_filter = (
        TextureRect.EXPAND_IGNORE_SIZE,
        Control.MOUSE_FILTER_IGNORE,
    )
    made.stretch_mode = (
        TextureRect.STRETCH_KEEP_ASPECT_CENTERED if centred else TextureRect.STRETCH_KEEP_ASPECT
    )
    made.custom_minimum_size = Vector2(0, size * LINE_HEIGHT)
    made.size_flags_horizontal = Control.SIZE_EXPAND_FILL
    made.size_flags_vertical = Control.SIZE_SHRINK_CENTER
    return made


def name_entry(node_name: str, name: str, icon: str, pressed: Callable[[], object]) -> Button:
    """A list's wide button, with a name on it."""
    if not needs_browser(name):
        return entry(node_name, legible(name), icon, pressed)
    made, picture = entry(node_name, "", icon, pressed), name_label(name)
    made.accessibility_name, half = name, picture.custom_minimum_size.y / 2
    made.add_child(picture)
    picture.set_anchors_preset(Control.PRESET_HCENTER_WIDE)
    picture.offset_left, picture.offset_right = 12, -44
    picture.offset_top, picture.offset_bottom = -half, half
    return made


def legible(name: str) -> str:
    """For a name within a sentence. A sign that no font here has becomes a question mark."""
    if is_blank(name):  # the first release's server took these
        return tr("Player")
    missing = missing_from(name)
    return "".join("?" if index in missing else sign for index, sign in enumerate(name))


def short_name(name: str) -> str:
    """A friend's, for a title or a chip. One who gave none is a friend all the same."""
    if not name:
        return tr("Friend")
    return legible(name if len(name) <= SHORT_NAME else f"{name[: SHORT_NAME - 1].rstrip()}…")


def needs_browser(name: str) -> bool:
    return browser.IS_WEB and not is_blank(name) and bool(missing_from(name))


@lru_cache(NAMES_KEPT)
def missing_from(name: str) -> frozenset[int]:
    """The places of the signs that would be drawn as boxes."""
    if name.isascii():
        return frozenset()
    line = TextLine()
    line.add_string(name, font("Nunito-Bold"), 16)
    glyphs = TextServerManager.get_primary_interface().shaped_text_get_glyphs(line.get_rid())
    boxes = (glyph for glyph in glyphs if glyph["index"] and not glyph["font_rid"].is_valid())
    return frozenset(index for glyph in boxes for index in range(glyph["start"], glyph["end"]))


def picture_of(name: str) -> Texture2D:
    arguments = json.dumps([name, PICTURE_HEIGHT, WIDEST_PICTURE, PICTURE_HEIGHT / LINE_HEIGHT])
    pixels = bytes(JavaScriptBridge.eval(f"{DRAWING}(...{arguments})"))
    width = len(pixels) // (4 * PICTURE_HEIGHT)
    image = Image.create_from_data(width, PICTURE_HEIGHT, False, Image.FORMAT_RGBA8, pixels)
    image.fix_alpha_edges()
    image.generate_mipmaps()
    return ImageTexture.create_from_image(image)
