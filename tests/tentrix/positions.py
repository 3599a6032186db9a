"""Boards, drags and checks for TenTrix's engine tests."""

from godot import Vector2

from py_scripts.tentrix.view.signs import Motion

FREE_ROW = ".........."
CROWDED = (  # no two free cells touch, except in the middle
    "#.####.###/###.####.#/.####.####/##.####.##/####..###./"
    "#.##..#.##/###.####.#/.####.####/##.####.##/####.####."
)


def position(tray, *rows):
    return "/".join([*rows, *[FREE_ROW] * (10 - len(rows))]) + " | " + tray


async def start(player, text):
    return await player.start("tentrix", "seed=1", text)


async def hold(player, move, off=(0, 0), finger=0):
    """Drags a piece to a move's place, or this many cells off it, and gives the finger's place."""
    [(begin, end)] = player.view.input.strokes(move)
    end += Vector2(*off) * player.view.camera.pixels_per_unit
    player.touch(begin, True, finger)
    player.slide(end, end - begin, finger)
    await player.frames(2)
    return end


async def lift_finger(player, at, finger=0):
    player.touch(at, False, finger)
    await player.frames(2)


def cells_of(pieces):
    return {(int(piece.at[2]), int(piece.at[0])) for piece in pieces}


def marked(view, mark):
    return cells_of(piece for piece in view.marks.outlines.shown if piece.data[0] == mark)


def pixel_of(view, x, z):
    return view.camera.to_screen(view.input.in_space((x, z)))


def assert_shows_its_state(view):
    board, skin = view.scoreboard.board, view.board.skin
    shown = {(int(p.at[2]), int(p.at[0])): p.color for p in view.board.blocks.shown}
    assert shown == {cell: skin.block(colour) for cell, colour in board.colours.items()}
    pieces = filter(None, (*board.tray, *(board.run or ())))
    assert len(view.tray.waiting.shown) == sum(len(shape.cells) for shape in pieces)
    assert not view.tray.carried.shown


def signs_of(part):
    """Each digit or `Sign` that the part shows, whatever its motion."""
    return [int(sign.data[0]) % Motion.FLOAT for sign in part.signs.shown]
