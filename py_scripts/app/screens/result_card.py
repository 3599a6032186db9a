"""The card that ends a round. It is built out of sight, a little in each frame of the ending."""

from collections.abc import Callable, Iterator, Sequence

from py_scripts.app.descriptions import Action, Verdict
from py_scripts.app.services.overlay import Overlay
from py_scripts.app.widgets.dialog import Dialog
from py_scripts.app.widgets.make import discard, instance
from py_scripts.app.widgets.tally import Tally
from py_scripts.core.events import Ended


class ResultCard:
    def __init__(
        self,
        overlay: Overlay,
        verdict: Verdict,
        ending: Ended | None,
        shows_score: bool,
        ways_on: Callable[[Verdict], Sequence[Action]],
        earned: Sequence[str],
    ) -> None:
        """Without an `ending`, the round is only stuck."""
        self.dialog: Dialog | None = None
        self.tally: Tally
        self._overlay, self._verdict, self._ending = overlay, verdict, ending
        self.steps = self._build(ending if shows_score else None, ways_on, earned)

    def show(self) -> Dialog:
        for _ in self.steps:
            pass
        assert self.dialog
        self._overlay.open(self.dialog)
        self.tally.count_up()
        return self.dialog

    def abandon(self) -> None:
        """For a card that was never shown."""
        if self.dialog:
            discard(self.dialog)

    def _build(
        self,
        scored: Ended | None,
        ways_on: Callable[[Verdict], Sequence[Action]],
        earned: Sequence[str],
    ) -> Iterator[None]:
        verdict, ending = self._verdict, self._ending
        self.dialog = dialog = self._overlay.draft()
        yield
        is_best = ending and ending.is_new_best and verdict.counts_score
        dialog.dock(verdict.mood or ("best" if is_best else ending.status if ending else "stuck"))
        dialog.say(verdict.title, verdict.text)
        yield
        self.tally = instance("app/tally", Tally)
        dialog.add_content(self.tally)
        yield
        self.tally.fill(scored if verdict.counts_score else None, verdict.stars, earned)
        yield
        if verdict.extra:
            dialog.add_content(verdict.extra())
            yield
        yield from dialog.offering(ways_on(verdict))
