"""The pause menu, and the ways on from the end of a round."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from py_scripts.app.descriptions import Action, Verdict
from py_scripts.app.screens.board_screen import BoardScreen
from py_scripts.app.screens.how_to import open_how_to, pages_for
from py_scripts.app.screens.new_game import open_new_game
from py_scripts.app.screens.settings_menu import open_settings
from py_scripts.app.screens.sharing import open_sharing
from py_scripts.app.words import tr
from py_scripts.core.options import JOURNEY_LENGTH
from py_scripts.core.seat import Seat
from py_scripts.core.text import phrase


class Starts(NamedTuple):
    """The ways in which the play screen can begin another round."""

    again: Callable[[], object]
    another: Callable[[str], object]  # takes the `key=value`s that differ
    level: Callable[[int], object]  # of the journey
    replay: Callable[[], object]


class PlayMenus:
    def __init__(self, screen: BoardScreen, seat: Seat, starts: Starts) -> None:
        self._screen, self._seat, self._starts = screen, seat, starts
        self.pause_tool = Action("Pause", phrase("Pause"), "pause", self.pause)
        self.restart = Action("Restart", phrase("Restart"), "restart", starts.again)
        self._home = Action("Home", phrase("Home"), "home", screen.router.go_home)

    def pause(self) -> None:
        screen = self._screen
        how_to = partial(open_how_to, screen, pages_for(screen.wiring))
        adjust = partial(open_settings, screen)
        actions = [
            Action("Resume", phrase("Resume"), "play"),
            self.restart,
            self._new_game(),
            Action("HowTo", phrase("How to play"), "help", how_to, keeps_dialog=True),
            Action("Settings", phrase("Settings"), "settings", adjust, keeps_dialog=True),
            self._share(),
            self._home,
        ]
        screen.overlay.ask(tr("Paused"), actions=actions)

    def ways_on(self, verdict: Verdict) -> list[Action]:
        """The buttons of the result card. The first is the main one."""
        if not self._screen.session.round.is_over:
            return [*filter(None, [verdict.main]), *verdict.others]
        again = Action("Again", verdict.again, "restart", self._starts.again)
        watch = Action("Watch", phrase("Watch"), "watch", self._starts.replay)
        usual = self._new_game(), watch, self._share(), self._home
        return [*filter(None, [verdict.main or self._next()]), again, *verdict.others, *usual]

    def _next(self) -> Action | None:
        session = self._screen.session
        options = session.round.options
        if session.round.status != "won" or options.daily or options.challenge:
            return None
        if options.journey and options.journey < JOURNEY_LENGTH:
            go_on = partial(self._starts.level, options.journey + 1)
        elif not options.journey and (changes := session.host.next_options()):
            go_on = partial(self._starts.another, changes)
        else:
            return None
        return Action("Next", phrase("Next level"), "next", go_on)

    def _share(self) -> Action:
        played = self._screen.session.round
        share = partial(open_sharing, self._screen, played)
        return Action("Share", phrase("Share"), "share", share, played.is_dealt, keeps_dialog=True)

    def _new_game(self) -> Action:
        menus = self._screen.view.menus
        choose = partial(open_new_game, self._screen, menus, self._seat, self._starts.another)
        if menus.level_cards:
            return Action("New", menus.levels_title, "levels", choose, keeps_dialog=True)
        return Action("New", phrase("New game"), "new", choose, keeps_dialog=True)
