"""Plays the round on screen by touch, following the game's own hints."""

from py_scripts.app.automation.hand import Hand
from py_scripts.app.automation.meter import Meter
from py_scripts.app.screens.play import PlayScreen
from py_scripts.core.search import finish


async def touch_hinted_move(hand: Hand, screen: PlayScreen, meter: Meter) -> object | None:
    """Gives the move whose touches were made, or None if there is none to make."""
    played = screen.session.round
    with meter.not_counting():
        move: object | None = finish(played.game.hint(played.state))
        strokes = () if move is None else screen.view.input.strokes(move)
    await hand.perform(strokes)
    return move if strokes else None
