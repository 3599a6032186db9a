"""Playing against a friend's result: its figure over the board, who won, and the answer."""

from collections.abc import Sequence
from functools import partial

from py_scripts.app.descriptions import Action, Stat, Verdict
from py_scripts.app.screens.board_screen import BoardScreen
from py_scripts.app.screens.mark_words import message_for, own_name, side_by_side
from py_scripts.app.screens.sharing import send_text
from py_scripts.app.widgets.make import GOLD
from py_scripts.app.widgets.name_label import short_name
from py_scripts.app.words import LINE_MAY_BREAK, figure, tr
from py_scripts.core.events import Ended, Opened
from py_scripts.core.text import phrase
from py_scripts.online import marks
from py_scripts.online.marks import Mark

SPARE_STATS = "Best", "Par", "Level"  # the mark takes the place of the first that is there
PASSED = GOLD.darkened(0.35)


class Contest:
    """It changes nothing in a round that has no mark."""

    def __init__(self, screen: BoardScreen) -> None:
        self._screen = screen
        self._mark: Mark | None = None
        self._key = ""  # of the round that the mark is for, whatever the attempt

    def hear(self, event: object) -> None:
        library = self._screen.storage.library
        if isinstance(event, Opened):
            played = event.round
            key = f"{played.options.but(attempt=0)} {played.start}"
            again = self._mark if key == self._key else None
            self._key, self._mark = key, again or marks.kept_for(library, played)
            if again and not played.is_over:
                marks.keep(library, played, again)
        elif isinstance(event, Ended) and self._mark:
            marks.keep(library, self._screen.session.round, None)

    def stats(self, usual: Sequence[Stat]) -> Sequence[Stat]:
        if (mark := self._mark) is None:
            return usual
        labels, played = [stat.label for stat in usual], self._screen.session.round
        score = played.score
        at = next((labels.index(it) for it in SPARE_STATS if it in labels), len(labels))
        # A puzzle shows no score of its own. The unseen sign keeps a name from being translated.
        value = f"{figure(score)}/" * played.options.is_puzzle + figure(mark.score)
        is_passed = score > mark.score
        color = PASSED if is_passed else GOLD
        stat = Stat(short_name(mark.name) + LINE_MAY_BREAK, value, "flag", color, is_passed)
        return [*usual[:at], stat, *usual[at + 1 :]]

    def judge(self, usual: Verdict | None) -> Verdict | None:
        if not (usual and self._mark and self._screen.session.round.is_over):
            return usual
        outcome, name = self._mine.against(self._mark), short_name(self._mark.name)
        title = {
            "won": tr("You beat {name}!", name=name),
            "lost": tr("{name} wins", name=name),
            "draw": tr("It's a draw"),
        }[outcome]
        scores = partial(side_by_side, self._mine, tr("You"), self._mark)
        return usual._replace(title=title, text="", counts_score=False, mood=outcome, extra=scores)

    def ways_on(self, usual: Sequence[Action]) -> Sequence[Action]:
        played = self._screen.session.round
        if not (self._mark and played.is_over):
            return usual
        send = partial(send_text, self._screen, message_for(played, (self._mine, self._mark)))
        answer = Action("Answer", phrase("Send my answer"), "share", send, keeps_dialog=True)
        return [answer, *(way for way in usual if way.name != "Share")]

    @property
    def _mine(self) -> Mark:
        return marks.mark_of(self._screen.session.round, own_name(self._screen.online))
