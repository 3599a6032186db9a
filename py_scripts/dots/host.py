"""A match of Dots & Boxes: who sits where, the rival's turn, Undo, the coach and the ladder.

A subclass that seats other players overrides `seating`. The view learns of it from `Seated`.
"""

from py_scripts.core.events import Advice, Ended, Moved, Opened, Role, Undone
from py_scripts.core.host import Host, Table
from py_scripts.core.puzzles import Attempt, board_of
from py_scripts.core.search import Search
from py_scripts.core.text import phrase
from py_scripts.dots.ai import coach
from py_scripts.dots.ai.adaptive import next_strength
from py_scripts.dots.ai.captures import take_all
from py_scripts.dots.ai.perfect import most_boxes, perfect_line
from py_scripts.dots.events import Climbed, Gave, Ran, Reviewed, Seated, Sitter
from py_scripts.dots.rivals import ladder_stars, rival_of
from py_scripts.dots.rules.board import Board
from py_scripts.dots.rules.grid import Line
from py_scripts.dots.rules.ladder import RUNGS
from py_scripts.dots.rules.options import FIRST_STRENGTH, STRONGEST, DotsOptions

REVIEW = "review"
STRENGTH = "dots/strength"  # the preference that holds Adaptive's strength
TURN_SECONDS = 0.55
RUN_SECONDS = (0.32, 0.27, 0.22, 0.18, 0.15)  # the rival speeds up along a run of boxes


class DotsHost(Host[Line]):
    first_options = "ladder=1"
    self_test_options, self_test_moves = "level=easy", 60  # all of its lines

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._seated: Seated
        self._reviewed: int | None = None  # the depth that the coach is showing

    @property
    def board(self) -> Board:
        board: Board = self.table.board
        return board

    @property
    def options(self) -> DotsOptions:
        return DotsOptions.of(self.table.round.options)

    @property
    def intensity(self) -> float:
        """The safe lines run out a little past half way, and the endgame begins."""
        return 1.3 * self.board.drawn.bit_count() / len(self.board.grid.lines)

    def seating(self) -> Seated:
        """Asked each time that a round is opened or shown again."""
        if not self.board.is_solo:
            return Seated((Sitter(phrase("Blue")), Sitter(phrase("Red"))))
        rival = rival_of(self.options)
        return Seated((Sitter(phrase("You")), Sitter(rival.name, is_here=False, face=rival.face)))

    def hear(self, event: object) -> None:
        if isinstance(event, Opened | Moved | Undone):
            self._reviewed = None
        match event:
            case Opened():
                self._seated = self.seating()
                self.table.events.send(self._seated)
                self.table.events.send(self._climb())
            case Moved():
                self._comment(event.before)
            case Ended():
                self.table.events.send(self._climb())
                if event.is_first:
                    self._adapt()

    # Turns.

    @property
    def is_rivals_turn(self) -> bool:
        return not self._seated.sitters[self.board.turn].is_here

    def rivals_move(self) -> Search[Line]:
        played = self.table.round
        line: Line | None = yield from played.game.hint(played.state)
        assert line is not None
        return line

    @property
    def rivals_delay(self) -> float:
        run = self._run_so_far()
        return RUN_SECONDS[min(run, len(RUN_SECONDS)) - 1] if run else TURN_SECONDS

    @property
    def can_undo(self) -> bool:
        return any(self.board.lines_of[player] for player in self._undoers())

    def undo_depth(self) -> int:
        """Back to the player's last decision, or to the one that the coach is showing."""
        if self._reviewed is not None:
            return self._reviewed
        depth, undoers = len(self.table.round.line) - 1, self._undoers()
        while depth > 0 and self._board_at(depth).turn not in undoers:
            depth -= 1
        return depth

    def _undoers(self) -> list[int]:
        sitters, is_exhibit = self._seated.sitters, self.table.role is Role.EXHIBIT
        return [player for player, sitter in enumerate(sitters) if sitter.is_here or is_exhibit]

    def _board_at(self, depth: int) -> Board:
        board: Board = board_of(self.table.round.state_at(depth))
        return board

    def _run_so_far(self) -> int:
        """How many boxes the side to move has closed in this turn."""
        depth, player = len(self.table.round.line), self.board.turn
        while depth and self._board_at(depth - 1).turn == player:
            depth -= 1
        return self.board.scores[player] - self._board_at(depth).scores[player]

    def _comment(self, before: Board) -> None:
        board, player = self.board, before.turn
        on_offer, _ = take_all(board.grid, board.drawn)
        if board.turn == player:
            self.table.events.send(Ran(player, self._run_so_far(), is_over=not on_offer))
        elif on_offer:
            declined, _ = take_all(before.grid, before.drawn)
            self.table.events.send(Gave(player, on_offer, is_deal=declined > 0))

    # The coach.

    def advise(self) -> Search[Advice]:
        """The best line, whatever the rival's level. In a puzzle, none if it can't be won."""
        played, board = self.table.round, self.board
        if not isinstance(played.state, Attempt):
            return Advice(*(yield from coach.advise(board)))
        most = board.scores[0] + (yield from most_boxes(board.grid, board.drawn))
        if any(most < goal.value for goal in played.state.level.goals):
            return Advice(None, is_help=True)
        line = yield from perfect_line(board.grid, board.drawn)
        return Advice(line, coach.reason_for(board, line))

    def request(self, name: str) -> None:
        if name != REVIEW:
            return super().request(name)
        boards = [board_of(state) for state in self.table.round.history()]
        least_lead = int(self.options.is_puzzle)  # a draw loses a puzzle
        search = coach.turning_point(boards, self._seated.near, least_lead)
        return self.table.think(search, self._show_mistake)

    def _show_mistake(self, mistake: coach.Mistake | None) -> None:
        self._reviewed = mistake.index if mistake else None
        if mistake and self.options.journey:
            self.table.round.note_hint()
        before = self._board_at(mistake.index) if mistake else self.board
        self.table.events.send(Reviewed(mistake, before))

    # From one round to the next.

    def personal_options(self) -> str:
        return f"strength={self._strength}"

    def next_options(self) -> str:
        rung = self.options.ladder
        is_climbed = 0 < rung < len(RUNGS) and self.board.status == "won"
        return f"ladder={rung + 1}" if is_climbed else ""

    def _climb(self) -> Climbed:
        library, rung = self.table.library, self.options.ladder
        if library is None:
            return Climbed()
        return Climbed(rung, ladder_stars(library.profile.progress.records_of("dots")))

    @property
    def _strength(self) -> int:
        library = self.table.library
        kept = library.profile.preference(STRENGTH, FIRST_STRENGTH) if library else FIRST_STRENGTH
        return min(max(0, kept), STRONGEST)

    def _adapt(self) -> None:
        """Only the player's own Adaptive counts: a friend's round may have another strength."""
        options, library = self.options, self.table.library
        is_mine = options.has(f"ladder=0 players=1 level=adaptive strength={self._strength}")
        if library and is_mine and not options.is_puzzle:
            library.prefer(STRENGTH, next_strength(options.strength, self.board.status))


HOST = DotsHost
