"""What the screen says about a match: both scores, whose turn it is, the coach and the result."""

from collections.abc import Sequence
from functools import partial

from py_scripts.app.board.cues import Dressed
from py_scripts.app.board.scoreboard import Scoreboard
from py_scripts.app.descriptions import Action, Stat, Verdict
from py_scripts.app.words import LINE_MAY_BREAK, tr
from py_scripts.core.events import Hinted, Moved, Opened, Undone
from py_scripts.core.puzzles import Attempt
from py_scripts.core.text import phrase
from py_scripts.dots.ai.coach import REASONS
from py_scripts.dots.events import Climbed, Gave, Reviewed, Seated
from py_scripts.dots.host import REVIEW
from py_scripts.dots.rivals import rival_of
from py_scripts.dots.rules.board import Board, Player
from py_scripts.dots.rules.ladder import RUNGS
from py_scripts.dots.rules.options import DotsOptions
from py_scripts.dots.view.skin import DotsSkin

MARKS = "ring", "diamond"  # by side, as are these
TURNS = phrase("Blue's turn"), phrase("Red's turn")
WINS = phrase("Blue wins!"), phrase("Red wins!")
TAUGHT_RUNGS = 2  # on the first ones, the caption says how to take a gift


class DotsScoreboard(Scoreboard[Board]):
    _skin: DotsSkin
    _seated: Seated
    _climbed = Climbed()
    _gave: Gave | None = None
    _reviewed: Board | None = None  # the board that the coach is showing

    def hear(self, event: object) -> None:
        super().hear(event)
        match event:
            case Dressed():
                self._skin = event.skin
            case Seated():
                self._seated = event
            case Climbed():
                self._climbed = event
            case Opened() | Undone():
                self._reviewed = None
            case Gave():
                self._gave = event
            case Moved():
                self.remark, self._gave = self._remark_on(self._gave), None
            case Hinted(advice=advice) if advice.move is not None:
                self.remark = tr(REASONS[advice.detail])
            case Reviewed(mistake=None):
                self.remark = tr("It was decided too early for the coach to prove where.")
            case Reviewed(mistake=mistake) if mistake:
                words = phrase("Move {number} lost it. The bright line was better: Undo to try it.")
                self._reviewed, self.remark = event.before, tr(words, number=mistake.index + 1)

    def stats(self) -> Sequence[Stat]:
        """A puzzle counts boxes, not moves, so it shows both scores too."""
        near, far = self._score(self._seated.near), self._score(self._seated.far)
        if not isinstance(state := self.round.state, Attempt):
            return near, far
        goal = state.level.goals[0].value
        is_past = int(near.value) > goal
        return near if is_past else near._replace(value=f"{near.value}/{goal}"), far

    def caption(self) -> str:
        if self.round.is_over and self.standing.is_thinking:
            return tr("Looking for the turning point…")
        level = self.round.state.level if self.round.options.is_puzzle else None
        if self.remark or level is None or level.par == level.goals[0].value:
            return super().caption()
        par = phrase("Three stars for {count}.") if level.number else phrase("Gold for {count}.")
        return f"{super().caption()}\n{tr(par, count=level.par)}"

    def own_caption(self) -> str:
        board, seated, rung = self.board, self._seated, self._climbed.rung
        if self.round.is_over:
            return self._result()
        if seated.shares_screen:
            return tr(TURNS[seated.side_of(board.turn)])
        if rung and not board.lines_of[seated.near]:
            habit = tr(rival_of(DotsOptions.of(self.round.options)).habit)
            return f"{self._rung_in_words()}\n{self._name(seated.far)}: {habit}"
        if board.turn == seated.near:
            return tr("Your turn")
        return tr("{name} is thinking…", name=self._name(seated.far))

    def tools(self) -> Sequence[Action]:
        return self.undo_tool(), self._review_tool() if self._is_defeat else self.hint_tool()

    def loss_in_words(self) -> str:
        is_level = len(set(self.board.scores)) == 1 and self.board.status != "playing"
        return tr("It's a draw") if is_level else self._far_wins()

    def verdict(self) -> Verdict | None:
        verdict = super().verdict()
        if verdict and self._is_defeat:
            return verdict._replace(others=[self._review_tool(), *verdict.others])
        return verdict

    def own_verdict(self) -> Verdict | None:
        if self.ending is None:
            return None
        most, fewest = sorted(self.board.scores, reverse=True)
        text = tr("Game over, {first} boxes to {second}.", first=most, second=fewest)
        is_counted = not (self._is_defeat or self._seated.shares_screen)
        verdict = Verdict(self._result(), text, counts_score=is_counted)
        if not self._climbed.rung:
            return verdict
        if self._is_defeat:
            return verdict._replace(again=phrase("Try again"))
        return self._climb(verdict._replace(stars=self.ending.stars))

    def _remark_on(self, gave: Gave | None) -> str:
        if gave is None or self._seated.sitters[gave.player].is_here:
            return ""
        if gave.is_deal:
            return tr("{name} hands boxes back, to keep control.", name=self._name(gave.player))
        is_beginner = 0 < self._climbed.rung <= TAUGHT_RUNGS
        return tr("Tap the marked box, or sweep along its chain.") if is_beginner else ""

    def _climb(self, verdict: Verdict) -> Verdict:
        if (rung := self._climbed.rung + 1) > len(RUNGS):
            return verdict._replace(text=tr("You have climbed the whole ladder."))
        rival = tr(rival_of(DotsOptions({"ladder": rung})).name)
        go_on = partial(self.input.new_rounds.send, f"ladder={rung}")
        label = tr("Next rival: {name}", name=rival)
        text = self._rung_in_words()
        return verdict._replace(text=text, main=Action("Next", label, "next", go_on))

    @property
    def _is_defeat(self) -> bool:
        seated = self._seated
        return not seated.shares_screen and seated.winning_side(self.round.status) == 1

    def _name(self, player: Player) -> str:
        sitter = self._seated.sitters[player]
        return sitter.name if sitter.is_typed else tr(sitter.name)

    def _score(self, player: Player) -> Stat:
        board, side = self._reviewed or self.board, self._seated.side_of(player)
        sitter = self._seated.sitters[player]
        # A chip translates its label, and an unseen mark keeps a typed "Red" from matching.
        label = sitter.name + LINE_MAY_BREAK * sitter.is_typed
        is_lit = player == board.turn and not self.round.is_over
        return Stat(label, str(board.scores[player]), MARKS[side], self._skin.labels[side], is_lit)

    def _result(self) -> str:
        side = self._seated.winning_side(self.round.status)
        if side is None:
            return tr("It's a draw")
        if self._seated.shares_screen:
            return tr(WINS[side])
        return self._far_wins() if side else tr("You win!")

    def _far_wins(self) -> str:
        return tr("{name} wins", name=self._name(self._seated.far))

    def _rung_in_words(self) -> str:
        return tr("Rung {number} of {count}", number=self._climbed.rung, count=len(RUNGS))

    def _review_tool(self) -> Action:
        return self.tool("Review", phrase("Review"), REVIEW)._replace(icon="hint")
