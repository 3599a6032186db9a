"""Three positions to solve in the how-to-play. In each, only the answers win."""

from typing import NamedTuple

from py_scripts.core.text import phrase
from py_scripts.dots.rules.grid import Line


class Lesson(NamedTuple):
    title: str
    task: str
    position: str
    answers: tuple[Line, ...]
    praise: str
    retry: str


LESSONS = (
    Lesson(
        title=phrase("Safe lines"),
        task=phrase(
            "A box with three sides goes to your rival. Find the line that gives nothing away."
        ),
        position="3 3 011000001010110101101101",
        answers=(16,),
        praise=phrase("Safe! Now your rival has to give you boxes."),
        retry=phrase("That gives a box its third side. Look for a box with only one side."),
    ),
    Lesson(
        title=phrase("Chains"),
        task=phrase(
            "Boxes in a chain fall one after another. No line is safe: open the shortest chain."
        ),
        position="3 3 000100011111011101011000",
        answers=(0, 12),
        praise=phrase("You give one box, and your rival has to open a long chain."),
        retry=phrase("That chain is four boxes long. Find a shorter one."),
    ),
    Lesson(
        title=phrase("The double-deal"),
        task=phrase(
            "Take the two boxes and you must open the long chain. Give them away with one line."
        ),
        position="3 3 111111011111110010001000",
        answers=(15,),
        praise=phrase(
            "A double-deal! Your rival takes two, then has to open the chain of six for you."
        ),
        retry=phrase("That loses the long chain. Close the far end of the two boxes instead."),
    ),
)
