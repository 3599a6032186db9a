"""Packs pictures into one texture, so that they take one draw call."""

from collections.abc import Sequence
from math import ceil, sqrt

from godot import AtlasTexture, Image, ImageTexture, Rect2, Rect2i, Texture2D, Vector2i

GUTTER = 8  # pixels; keeps a neighbour out of the smaller mipmaps


def packed(images: Sequence[Image]) -> list[Texture2D]:
    """Takes RGBA8 images, and gives a texture for each."""
    wide = max(image.get_width() for image in images) + GUTTER
    high = max(image.get_height() for image in images) + GUTTER
    columns = ceil(sqrt(len(images)))
    rows = ceil(len(images) / columns)
    sheet = Image.create_empty(
        columns * wide + GUTTER, rows * high + GUTTER, False, Image.FORMAT_RGBA8
    )
    regions = []
    for index, image in enumerate(images):
        row, column = divmod(index, columns)
        corner = Vector2i(GUTTER + column * wide, GUTTER + row * high)
        sheet.blit_rect(image, Rect2i(Vector2i.ZERO, image.get_size()), corner)
        regions.append(Rect2(Rect2i(corner, image.get_size())))
    sheet.generate_mipmaps()
    texture = ImageTexture.create_from_image(sheet)
    return [part_of(texture, region) for region in regions]


def part_of(texture: Texture2D, region: Rect2) -> Texture2D:
    part = AtlasTexture()
    part.atlas, part.region = texture, region
    return part
