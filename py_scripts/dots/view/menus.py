"""The how-to-play and the choices for a new game."""

from py_scripts.app.descriptions import Page, Picker
from py_scripts.core.text import phrase
from py_scripts.dots.about import RIVALS
from py_scripts.dots.view.lessons import LESSONS

PAGES = (
    Page(
        phrase("Close a box"),
        phrase("Take turns to join two dots. Close a box to win it and move again."),
        "2 3 10000000010001000",
        moves=("10", "3"),
        options="players=2 first=1",
    ),
    *(
        Page(
            lesson.title,
            lesson.task,
            lesson.position,
            options="players=2",
            answers=[str(line) for line in lesson.answers],
            praise=lesson.praise,
            retry=lesson.retry,
        )
        for lesson in LESSONS
    ),
)

PICKERS = (
    Picker(phrase("Boxes"), {f"{n}x{n}": f"rows={n} cols={n}" for n in range(2, 9)}),
    Picker(phrase("Rival"), {phrase("Computer"): "players=1", phrase("Two players"): "players=2"}),
    Picker(
        phrase("Strength"),
        {RIVALS[level]: f"level={level}" for level in ("easy", "medium", "hard", "adaptive")},
        only_with="players=1",
    ),
    Picker(phrase("First move"), {phrase("Blue"): "first=0", phrase("Red"): "first=1"}),
)
