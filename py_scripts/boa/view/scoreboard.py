"""What the screen says about a round."""

from godot import Color

from py_scripts.app.descriptions import Stat
from py_scripts.app.words import grouped, tr
from py_scripts.boa.rules.run import Run
from py_scripts.core.text import phrase

HEART = Color.html("#ff5470")
TIP_STEPS = 8  # a level's tip stays for this many


def figures(run: Run, best: int, is_numbered: bool) -> list[Stat]:
    level = [Stat(phrase("Level"), str(run.number))] if is_numbered else []
    return [
        Stat(phrase("Score"), grouped(run.score)),
        Stat(phrase("Best"), grouped(max(best, run.score))),
        *level,
        Stat(phrase("Lives"), str(run.lives), "heart", HEART),
    ]


def headline(run: Run) -> str:
    match run.status:
        case "stuck":
            return tr("Trapped!")
        case "lost":
            return tr("Game over")
        case "won":
            return tr("Level clear!") if run.has_next or not run.is_arcade else tr("You win!")
    if run.level.tip and run.steps < TIP_STEPS:
        return tr(run.level.tip)
    return step_count(run) if run.steps else f"{tr('Swipe to move.')}\n{step_count(run)}"


def step_count(run: Run) -> str:
    steps = tr("Steps: {steps}", steps=run.steps)
    return f"{steps}  ·  {tr('Par {par}', par=run.level.par)}" if run.level.par else steps


def summary(run: Run, is_new_best: bool) -> str:
    lines = [step_count(run)] if run.status == "won" else []
    lines.append(tr("Score: {score}", score=grouped(run.score)))
    return "\n".join([*lines, tr("New best!")] if is_new_best else lines)
