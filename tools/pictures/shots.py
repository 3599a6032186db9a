"""What the pictures show."""

PHONE, SQUARE, WIDE = (390, 844), (400, 400), (1280, 720)
SKIN = 720, 720
FPS = 10
FILM_SIDE = 5  # frames along each side of a sheet, as in living_picture.gdshader
FILM_FRAMES = FILM_SIDE**2
FILM_MARGIN = 18  # a card that is not square crops its film

# Each game's round, and how many moves into it the film begins.
ROUNDS = {
    "dots": ("ladder=4 seed=2", 46),
    "tentrix": ("scoring=streak seed=3", 24),
    "boa": ("journey=24", 8),
    "merge": ("spawn=climb seed=1", 130),
    "mahjong": ("faces=suits level=24 seed=1", 2),
}

# The part of each game's SKIN shot that the picker shows: left, top, right and bottom.
SKIN_DETAILS = {
    "dots": (360, 250, 720, 520),
    "tentrix": (380, 115, 720, 370),
    "boa": (60, 270, 580, 660),
    "merge": (20, 122, 380, 392),
    "mahjong": (30, 330, 350, 570),
}
