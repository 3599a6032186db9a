"""`--probe`: says what is on screen whenever it changes, so that a browser test can touch it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, cast

from godot import Vector2

from py_scripts.app.automation.hand import Hand, centre_of
from py_scripts.app.web_page import PLAY
from py_scripts.core.search import finish

if TYPE_CHECKING:  # on the web it may arrive after the home screen
    from py_scripts.app.screens.play import PlayScreen

LOOK_EVERY_SECONDS = 0.1


async def report_for_ever(hand: Hand) -> None:
    last = None
    while True:
        await hand.tree.create_timer(LOOK_EVERY_SECONDS).timeout
        screen, overlay = hand.router.screen, hand.router.overlay
        playing = cast("PlayScreen", screen) if screen and screen.scene_file_path == PLAY else None
        is_busy = playing and is_thinking(playing)
        if screen is None or is_busy or not hand.is_settled():
            continue
        targets = {name: fraction(hand, centre_of(each)) for name, each in hand.buttons().items()}
        report: dict[str, object] = {
            "screen": playing.game if playing else screen.name.lower(),
            "save": str(playing.session.round.save()) if playing else "",
            "dialog": overlay.dialogs[-1].title.text if overlay.dialogs else "",
            "notice": overlay.toast.text,
            "texts": hand.texts(),
            "targets": targets,
        }
        if report != last:
            last = report
            print("PROBE", json.dumps(report | (next_move(hand, playing, targets) or {})))


def next_move(
    hand: Hand, screen: PlayScreen | None, targets: dict[str, list[float]]
) -> dict[str, object] | None:
    """`move` is where it begins, and `strokes` is all of it."""
    if screen is None or not screen.session.is_waiting:
        return None
    played = screen.session.round
    move = finish(played.game.hint(played.state))
    if move is None:
        return None
    strokes = [
        [targets[stroke]] if isinstance(stroke, str) else [fraction(hand, at) for at in stroke]
        for stroke in screen.view.input.strokes(move)
    ]
    return {"targets": targets | {"move": strokes[0][0]}, "strokes": strokes}


def fraction(hand: Hand, point: Vector2) -> list[float]:
    share = point / hand.tree.root.get_visible_rect().size
    return [round(share.x, 4), round(share.y, 4)]


def is_thinking(screen: PlayScreen) -> bool:
    """About a hint, or about the rival's move."""
    session = screen.session
    is_rivals_turn = not (screen.session.is_waiting or session.round.is_over)
    return session.is_live and (session.is_thinking or is_rivals_turn)
