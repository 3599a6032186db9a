"""What the screen says about a round, as data: figures, a caption, tools and a verdict.

Each game's `view/hud.py` has a subclass, which writes the methods that begin with `own_`. The
goals, moves left and endings of journeys and challenges are the same for all, and are written here.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic

from py_scripts.app.board.input import HINT, UNDO, Board, BoardInput
from py_scripts.app.descriptions import Action, Stat, Verdict
from py_scripts.app.words import grouped, tr
from py_scripts.core.channel import Channel
from py_scripts.core.events import Ended, Hinted, Moved, Opened, PassedBest, Settled, Undone
from py_scripts.core.goals import KINDS, Goal
from py_scripts.core.puzzles import MEDALS, Attempt, Puzzles
from py_scripts.core.round import AnyRound
from py_scripts.core.text import phrase

MEDAL_NAMES = {"bronze": phrase("Bronze!"), "silver": phrase("Silver!"), "gold": phrase("Gold!")}


class Scoreboard(Generic[Board]):
    ending_seconds = 1.2  # from the last move to the result card

    def __init__(self, source: BoardInput[Board, Any]) -> None:
        self.input = source
        self.changed: Channel[None] = Channel()
        self.standing: Settled
        self.ending: Ended | None = None
        self.remark = ""  # takes the caption's place until the next move
        self._senders: dict[str, Callable[[], None]] = {}
        source.remarks.listen(self.say)

    @property
    def round(self) -> AnyRound:
        return self.standing.round

    @property
    def board(self) -> Board:
        board: Board = self.standing.board
        return board

    def hear(self, event: object) -> None:
        """A subclass calls this first, and may then set `remark`. `standing` comes last of all."""
        match event:
            case Opened() | Undone():
                self.remark, self.ending = "", None
            case Moved() if event.board is not event.before:
                self.remark = ""
            case Hinted(advice=advice) if advice.move is None:
                self.remark = tr("No way to win was found from here. Try Undo.")
            case PassedBest():
                self.remark = tr("New best!")
            case Ended():
                self.remark, self.ending = "", event
            case Settled():
                self.standing = event
                self.changed.send(None)

    def say(self, remark: str) -> None:
        self.remark = remark
        self.changed.send(None)

    # A game may write these.

    def own_stats(self) -> Sequence[Stat]:
        """The figures outside a puzzle."""
        score = Stat(phrase("Score"), grouped(self.round.score))
        return score, Stat(phrase("Best"), grouped(self.standing.best))

    def own_caption(self) -> str:
        """Outside a puzzle. In one, the caption is the goal."""
        return ""

    def own_verdict(self) -> Verdict | None:
        """What to say, outside a puzzle, when the round has ended or is stuck."""
        if self.ending is None:
            return None
        titles = {"won": tr("You win!"), "draw": tr("It's a draw")}
        title = titles.get(self.ending.status) or tr("Game over")
        return Verdict(tr("New best!") if self.ending.is_new_best else title)

    def tools(self) -> Sequence[Action]:
        """The buttons after Pause."""
        return self.undo_tool(), self.hint_tool()

    def goal_stat(self, goal: Goal, count: int) -> Stat:
        kind = KINDS[goal.kind]
        reached = f"{min(count, goal.value)}/{goal.value}"
        return Stat(kind.label, str(count - goal.value) if kind.counts_down else reached)

    def goal_in_words(self, goal: Goal, count: int) -> str:
        return tr(KINDS[goal.kind].sentence, value=goal.value)

    def special_pieces(self) -> Mapping[str, object]:
        """A line about each kind of special piece, rarest first, and those on a puzzle's board."""
        return {}

    def loss_in_words(self) -> str:
        """Why a puzzle was lost."""
        return tr("Out of moves") if self.round.state.moves_left <= 0 else tr("No way on")

    # What the screen asks.

    def stats(self) -> Sequence[Stat]:
        if not isinstance(state := self.round.state, Attempt):
            return self.own_stats()
        level = state.level
        moves = Stat(phrase("Moves left"), str(state.moves_left))
        return [
            *(self.goal_stat(goal, count) for goal, count in self.goals()),
            moves if level.limit else Stat(phrase("Moves"), str(state.spent)),
            Stat(phrase("Par"), str(level.par), "star"),
        ]

    def caption(self) -> str:
        if not isinstance(state := self.round.state, Attempt):
            return self.remark or self.own_caption()
        goals = " ".join(self.goal_in_words(goal, count) for goal, count in self.goals())
        specials = {} if state.path else self.special_pieces()
        lines = [tr(line) for line, pieces in specials.items() if pieces]
        return self.remark or "\n".join([goals, *lines[:1]])

    def goals(self) -> Sequence[tuple[Goal, int]]:
        """A puzzle's goals, each with its count so far."""
        game, state = self.round.game, self.round.state
        if not (isinstance(game, Puzzles) and isinstance(state, Attempt)):
            return []
        counts = game.counts(state.board)
        return [(goal, counts[goal.kind]) for goal in state.level.goals]

    def verdict(self) -> Verdict | None:
        options = self.round.options
        if not options.is_puzzle:
            return self.own_verdict()
        if self.ending is None:
            return None
        if not (stars := self.ending.stars):
            undo = [self.undo_tool()]
            return Verdict(self.loss_in_words(), others=undo, again=phrase("Try again"))
        if self.round.is_practice:
            return Verdict(tr("Level clear!"), tr("This was practice, so it earns no medal."))
        medal = MEDAL_NAMES[str(MEDALS[stars])]
        return Verdict(tr(medal) if options.challenge else tr("Level clear!"), stars=stars)

    def undo_tool(self) -> Action:
        return self.tool("Undo", phrase("Undo"), UNDO, self.standing.can_undo)

    def hint_tool(self) -> Action:
        return self.tool("Hint", phrase("Hint"), HINT, self.standing.is_waiting)

    def tool(self, name: str, label: str, request: str, is_enabled: bool = True) -> Action:
        """A button that sends a request. Its icon has the request's name."""
        # The same function each time, so that the screen sees that a button is unchanged.
        send = self._senders.setdefault(request, partial(self.input.requests.send, request))
        return Action(name, label, request, send, is_enabled)
