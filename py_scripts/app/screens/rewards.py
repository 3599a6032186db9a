"""Tells the player what a round has earned: awards as they come, and skins that stars open."""

from py_scripts.app.board.skin import skins_of
from py_scripts.app.screens.board_screen import BoardScreen
from py_scripts.app.words import tr
from py_scripts.awards import GENERAL, awards_of
from py_scripts.core.awards import Award, Judge, grant_proved
from py_scripts.core.events import Ended, Opened
from py_scripts.core.journey import Journey


class Rewards:
    def __init__(self, screen: BoardScreen, earned: list[str]) -> None:
        """`earned` is the list that the result card shows."""
        self._screen, self._earned, self._stars = screen, earned, 0
        library, awards = screen.storage.library, (*GENERAL, *awards_of(screen.game))
        grant_proved(library, awards)  # by older records, so not this round's doing
        self._judge = Judge(library, awards)
        self._judge.granted.listen(self._announce)

    def hear(self, event: object) -> None:
        self._judge.hear(event)
        if isinstance(event, Opened | Ended) and self._screen.session.round.options.journey:
            game, progress = self._screen.game, self._screen.storage.library.profile.progress
            before, self._stars = self._stars, Journey.of(progress, game).total
            if isinstance(event, Opened) or self._stars <= before:
                return  # without loading the skins
            for skin in skins_of(game).values():
                if before < skin.stars <= self._stars:
                    self._earned.append(tr("New skin: {name}", name=tr(skin.title)))

    def _announce(self, award: Award) -> None:
        text = tr("Award: {name}", name=tr(award.title))
        if self._screen.session.round.is_over:
            self._earned.append(text)
        else:
            self._screen.overlay.notify(text, self._screen.hud.aside)
