"""The pause menu, and the ways on from the end of a round."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from godot import Control

from py_scripts.app.board.skin import skins_of
from py_scripts.app.descriptions import Action, Verdict
from py_scripts.app.screens.board_screen import BoardScreen
from py_scripts.app.screens.how_to import open_how_to, pages_for
from py_scripts.app.screens.new_game import open_new_game
from py_scripts.app.screens.settings_menu import open_settings
from py_scripts.app.screens.sharing import open_sharing
from py_scripts.app.screens.skins import open_skins
from py_scripts.app.words import tr
from py_scripts.core.journey import Journey
from py_scripts.core.medals import outcome_of
from py_scripts.core.seat import Seat
from py_scripts.core.text import phrase
from py_scripts.games import puzzle_games


class Starts(NamedTuple):
    """The ways in which the play screen can begin another round."""

    again: Callable[[], object]
    another: Callable[[str], object]  # takes the `key=value`s that differ
    level: Callable[[int], object]  # of the journey
    challenge: Callable[[str], object]  # takes the game whose challenge of the same day it is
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
        dress = partial(open_skins, screen, screen.game, screen.change_skin)
        skins = Action("Skins", phrase("Skins"), "skins", dress, keeps_dialog=True)
        actions = [
            Action("Resume", phrase("Resume"), "play"),
            self.restart,
            self._other_rounds(),
            Action("HowTo", phrase("How to play"), "help", how_to, keeps_dialog=True),
            *([skins] if skins_of(screen.game) else []),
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
        usual = self._other_rounds(), watch, self._share(), self._home
        ways = [*filter(None, [verdict.main or self._next()]), again, *verdict.others, *usual]
        return list({way.name: way for way in ways}.values())

    def _next(self) -> Action | None:
        session = self._screen.session
        options, progress = session.round.options, self._seat.library.profile.progress
        if options.challenge:
            return self._next_challenge(date.fromisoformat(options.challenge))
        if session.round.status != "won" or options.daily:
            return None
        if options.journey:
            if not (number := Journey.of(progress, self._screen.game).after(options.journey)):
                return self._other_rounds()
            go_on = partial(self._starts.level, number)
        elif changes := session.host.next_options():
            go_on = partial(self._starts.another, changes)
        else:
            return None
        return Action("Next", phrase("Next level"), "next", go_on)

    def _next_challenge(self, day: date) -> Action:
        games, progress = puzzle_games(), self._seat.library.profile.progress
        at = games.index(self._screen.game)
        for game in (*games[at + 1 :], *games[:at]):
            if not outcome_of(progress, game, day).is_tried:
                go_on = partial(self._starts.challenge, game)
                return Action("Next", phrase("Next challenge"), "next", go_on)
        return self._other_rounds()

    def _share(self) -> Action:
        played = self._screen.session.round
        share = partial(open_sharing, self._screen, played)
        return Action("Share", phrase("Share"), "share", share, played.is_dealt, keeps_dialog=True)

    def _other_rounds(self) -> Action:
        """Leads to where rounds of this kind are chosen."""
        screen, options = self._screen, self._screen.session.round.options
        if options.journey:
            show = partial(screen.router.open, "app/journey", Control, game=screen.game)
            return Action("Map", phrase("Map"), "map", show)
        if options.challenge:
            show = partial(screen.router.open, "app/daily", Control, opening_day=options.challenge)
            return Action("Daily", phrase("Daily five"), "calendar", show)
        menus = screen.view.menus
        choose = partial(open_new_game, screen, menus, self._seat, self._starts.another)
        if menus.level_cards:
            return Action("New", menus.levels_title, "levels", choose, keeps_dialog=True)
        return Action("New", phrase("New game"), "new", choose, keeps_dialog=True)
