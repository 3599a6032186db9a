"""The ways into a round: from a slot, a seed, a code or a replay.

Each screen is imported when it is first opened, so that the home shows sooner.
"""

from __future__ import annotations

from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING

from godot import Control

from py_scripts.app import browser
from py_scripts.app.screens.questions import confirm_replacing, tell_refusal
from py_scripts.app.services.router import Router
from py_scripts.core.daily import challenge_mode, today
from py_scripts.core.invitations import invitation_in
from py_scripts.core.library import ORDINARY, SEEDED, SHARED
from py_scripts.core.medals import day_in
from py_scripts.core.options import changed
from py_scripts.core.puzzles import Puzzles
from py_scripts.core.recording import Recording
from py_scripts.core.round import AnyRound, Round
from py_scripts.core.text import InputError, phrase
from py_scripts.core.versions import rules_for
from py_scripts.games import find_game, round_from_code

if TYPE_CHECKING:
    from py_scripts.app.screens.play import PlayScreen


def play_game(
    router: Router, game: str, slot: str = ORDINARY, given: AnyRound | None = None
) -> PlayScreen:
    """Goes on with the round in a slot, or puts the given one there."""
    screen = seated(router, game, slot)
    seat, personal = screen.seat, screen.session.host.personal_options()
    if screen.open_round(lambda: seat.take(given) if given else seat.resume(personal)):
        screen.greet()
    return screen


def play_challenge(router: Router, game: str, day: str) -> None:
    """The day's level is made between frames first, so that no frame waits for it."""
    rules = rules_for(find_game(game), f"challenge={day}")[0]
    assert isinstance(rules, Puzzles)
    router.thinker.think(
        rules.challenge(day), lambda _: play_game(router, game, challenge_mode(day))
    )


def play_seeded(router: Router, game: str, seed: int) -> None:
    """In a slot of its own, so that trying a seed costs nobody their round."""
    screen = seated(router, game, SEEDED)
    seat = screen.seat
    dealt = Round.new(seat.game, changed(seat.options, f"seed={seed}"))
    screen.present(seat.round if seat.round and seat.round.key == dealt.key else seat.take(dealt))


def play_shared(router: Router, given: AnyRound) -> None:
    """A friend's round, or one taken up from a replay, never replaces the player's own."""
    if given.options.is_puzzle and not given.log:  # its own slot knows if the first try is spent
        play_game(router, given.game.name, given.mode)
        return
    there = router.overlay.storage.library.open_round(given.game, SHARED)
    go_on = partial(play_game, router, given.game.name, SHARED, given)
    confirm_replacing(router.overlay, there, go_on, is_on_screen=False)


def watch(router: Router, played: AnyRound, is_mine: bool = True) -> None:
    """Another's round is played from its start, so that their moves never count as the player's."""
    from py_scripts.app.screens.replay import ReplayScreen

    try:
        recording = Recording(played)
    except InputError as error:
        tell_refusal(router.overlay, phrase("This round can't be opened"), error)
        return
    screen = router.open("app/replay", ReplayScreen)
    screen.watch(recording, is_mine)
    screen.play_requested.connect(lambda moment: play_shared(router, recording.branch(moment)))


def open_code(router: Router, text: str) -> None:
    if invitation := invitation_in(text):
        server = invitation.server or browser.home_server()  # a page hands over what follows #
        router.open("app/friends", Control, invitation=invitation._replace(server=server))
        return
    if day := day_in(text):
        # A friend further east may be a day ahead.
        is_begun = date(2000, 1, 1) <= day <= today() + timedelta(days=1)
        router.open("app/daily", Control, opening_day=day.isoformat() if is_begun else "")
        return
    try:
        given = round_from_code(text)
    except InputError as error:
        tell_refusal(router.overlay, phrase("This code can't be opened"), error)
        return
    from py_scripts.app.screens.mark_opening import introduce

    go_on = partial(watch, is_mine=False) if given.log else play_shared
    introduce(router, given, text, partial(go_on, router, given))


def seated(router: Router, game: str, slot: str) -> PlayScreen:
    from py_scripts.app.screens.play import PlayScreen

    screen = router.open("app/play", PlayScreen)
    screen.sit_down(game, slot)
    screen.watch_requested.connect(lambda: watch(router, screen.session.round))
    screen.to_watch.listen(partial(watch, router, is_mine=False))
    screen.challenge_requested.connect(partial(play_challenge, router))
    return screen
