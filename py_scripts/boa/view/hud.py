"""What the screen says about a round of Boa."""

from collections.abc import Mapping, Sequence
from functools import partial

from py_scripts.app.board.cues import Dressed
from py_scripts.app.board.input import BoardInput
from py_scripts.app.board.scoreboard import Scoreboard
from py_scripts.app.controls import has_keyboard
from py_scripts.app.descriptions import Action, Stat, Verdict
from py_scripts.app.words import tr
from py_scripts.boa.host import Halted
from py_scripts.boa.rules import events as rules
from py_scripts.boa.rules.levels import LEVEL_COUNT
from py_scripts.boa.rules.options import BoaOptions
from py_scripts.boa.rules.run import Move, Run
from py_scripts.boa.view.skin import BoaSkin
from py_scripts.core.events import Hinted, Moved, Opened
from py_scripts.core.puzzles import Attempt
from py_scripts.core.text import phrase

TIP_STEPS = 8  # a level's tip stays for this many
OBSTACLES = {
    "gate": phrase("Gates open when no key is left."),
    "frog": phrase("A frog blocks the way until no rabbit is left."),
    "arrow": phrase("Arrows go one way only."),
    "door": phrase("Doors are open while you lie on a plate."),
}
MUSHROOMS = phrase("A mushroom swaps your head and your tail.")
VERDICTS = {
    "impossible": phrase("No route wins from here. Undo some steps."),
    "unknown": phrase("No route was found, but there may be one."),
    "found": phrase("Follow the arrows."),
}


class BoaScoreboard(Scoreboard[Run]):
    def __init__(self, source: BoardInput[Run, Move], ending_seconds: float) -> None:
        super().__init__(source)
        self.ending_seconds = ending_seconds
        self._skin: BoaSkin
        self._is_still = True  # a snake that moves by itself is waiting for a swipe

    def hear(self, event: object) -> None:
        super().hear(event)
        match event:
            case Dressed(skin):
                self._skin = skin
            case Opened():
                self._is_still = True
            case Halted():
                self._is_still = True
                self.changed.send(None)
            case Moved(events=events):
                self._is_still = any(isinstance(it, rules.Began | rules.Hurt) for it in events)
                for bump in events:
                    if isinstance(bump, rules.Bumped) and bump.obstacle in OBSTACLES:
                        self.remark = tr(OBSTACLES[bump.obstacle])
            case Hinted(run, advice):
                is_doomed = run.is_arcade and advice.detail.verdict == "impossible"
                self.remark = tr("No way on") if is_doomed else tr(VERDICTS[advice.detail.verdict])
                if self.round.options.journey == 1 and not run.steps:
                    self.remark = how_to_move()

    def stats(self) -> Sequence[Stat]:
        """One swipe may be many steps, so a puzzle counts steps, beside the par that they chase."""
        stats, state = list(super().stats()), self.round.state
        if isinstance(state, Attempt):
            limit = f"/{state.level.limit}" if state.level.limit else ""
            stats[len(state.level.goals)] = Stat(phrase("Steps"), f"{state.spent}{limit}")
        return stats

    def special_pieces(self) -> Mapping[str, object]:
        board = self.board.board
        return {
            OBSTACLES["door"]: board.maze.doors,
            OBSTACLES["frog"]: board.maze.frogs,
            OBSTACLES["gate"]: board.maze.gates,
            OBSTACLES["arrow"]: board.maze.arrows,
            MUSHROOMS: board.maze.mushrooms,
            phrase("You may bite the striped tip of your tail."): board.tip,
        }

    def own_stats(self) -> Sequence[Stat]:
        run = self.board
        level = [Stat(phrase("Level"), str(run.number))] if self._is_numbered else []
        lives = Stat(phrase("Lives"), str(run.lives), "heart", self._skin.heart_color)
        return [*super().own_stats(), *level, lives]

    def own_caption(self) -> str:
        run = self.board
        if run.status != "playing":
            return self._headline()
        if run.chain and run.chain.links > 1:
            return tr("Chain x{links}", links=run.chain.links)
        if run.is_arcade and run.number <= 1 and not self.round.line:
            return f"{tr('Here the snake keeps moving by itself.')}\n{how_to_move()}"
        if run.level.tip and run.steps < TIP_STEPS:
            is_new = run.number == 1 and not run.steps and has_keyboard()
            return f"{tr('Eat everything.')}\n{how_to_move()}" if is_new else tr(run.level.tip)
        name = [tr(run.level.name)] if self._is_numbered else []
        return "\n".join([*name, step_count(run) if run.steps else how_to_move()])

    def tools(self) -> Sequence[Action]:
        way_on = self._way_on()
        if not self.board.is_arcade:
            return self.undo_tool(), way_on or self.hint_tool()
        if way_on or self.board.chain is None:
            return [way_on] if way_on else []
        hint = self.hint_tool()
        return [hint._replace(is_enabled=hint.is_enabled and self._is_still)]

    def own_verdict(self) -> Verdict | None:
        run, title = self.board, self._headline()
        undo = [] if run.is_arcade else [self.undo_tool()]
        match run.status:
            case "stuck":
                cost = tr("A retry costs one life.") if run.lives > 1 else tr("No life to spare.")
                return Verdict(title, cost, main=self._way_on(), others=undo)
            case "lost":
                return Verdict(title, others=[*undo, *self._go_on_tools()], again=phrase("Restart"))
            case "won":
                stars, mood = run.stars or None, "" if self.ending else "won"
                return Verdict(title, step_count(run), stars, self._way_on(), mood=mood)
        return None

    def loss_in_words(self) -> str:
        if not self.board.lives:
            return tr("Ouch!")
        return tr("Trapped!") if self.board.status == "stuck" else super().loss_in_words()

    @property
    def _is_numbered(self) -> bool:
        """The level is one of the pack's."""
        return bool(self.board.level.par) and not self.round.options.daily

    def _headline(self) -> str:
        run = self.board
        if run.status == "won":
            is_last = self._is_numbered and run.number == LEVEL_COUNT
            return tr("You beat the last level!") if is_last else tr("Level clear!")
        return tr("Trapped!") if run.status == "stuck" else tr("Game over")

    def _way_on(self) -> Action | None:
        run = self.board
        if run.status == "stuck" and not self.round.is_over:
            label = phrase("Retry") if run.lives > 1 else phrase("Give up")
            return self.tool("Retry", label, "retry")._replace(icon="heart")
        return self.tool("Next", phrase("Next level"), "next") if run.has_next else None

    def _go_on_tools(self) -> list[Action]:
        """A new Arcade round, from the level that this one reached."""
        options, reached = BoaOptions.of(self.round.options), self.board.number
        if reached == options.level:
            return []
        changes = f"mode=arcade speed={options.speed} scoring={options.scoring} level={reached}"
        go_on = partial(self.input.new_rounds.send, changes)
        return [Action("Continue", phrase("Continue"), "play", go_on)]


def how_to_move() -> str:
    return tr("Swipe, or use the arrow keys.") if has_keyboard() else tr("Swipe to move.")


def step_count(run: Run) -> str:
    steps = tr("Steps: {steps}", steps=run.steps)
    return f"{steps}  ·  {tr('Par {par}', par=run.level.par)}" if run.level.par else steps
