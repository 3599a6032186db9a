"""Numbers of any size, written short enough for a tile or the scoreboard."""

GLYPHS = "0123456789KMBT^+"  # in the order of assets/fonts/digits.svg
MOST_GLYPHS = 6
WRITTEN_IN_FULL, NAMED = 10**5, 10**15


def short(number: int) -> str:
    """65536, 131K, 562T. Only for numbers below NAMED."""
    if number < WRITTEN_IN_FULL:
        return str(number)
    thousands = (len(str(number)) - 1) // 3
    return f"{number // 1000**thousands}{'KMBT'[thousands - 1]}"


def tile_label(value: int) -> str:
    return short(value) if value < NAMED else f"2^{value.bit_length() - 1}"


def scientific(number: int) -> str:
    """1.844e19. A float could not hold the largest scores."""
    digits = str(number)
    return f"{digits[0]}.{digits[1:4]}e{len(digits) - 1}"


def packed(label: str, style: int = 0) -> tuple[float, float, float, float]:
    """As the colour that scenes/merge/number.gdshaderinc reads. Half floats hold these exactly."""
    glyphs = [GLYPHS.index(glyph) for glyph in label.ljust(MOST_GLYPHS, "0")]
    pairs = [glyphs[index] + 16 * glyphs[index + 1] for index in (0, 2, 4)]
    return pairs[0], pairs[1], pairs[2], len(label) + 8 * style
