"""What a player is told of a refusal that its status alone doesn't explain.

A server answers in English, and never changes those words. One that says something else gets the
general phrase of its Failure.
"""

from py_scripts.core.text import Cause

TOO_LONG = Cause("This round is too long for the server.")
FULL = Cause("The server has no more room for your games.")
BY_WORDS = {
    "from a newer Quintet than this server": Cause("This server needs an update for that."),
    "a log has at most": TOO_LONG,
    "the replay is too much work": TOO_LONG,
    "characters in all": FULL,
    "a player's progress has at most": FULL,
    "has not begun": Cause("That day has not begun. Check this device's date."),
    "there is no board": Cause("This server has no such leaderboard."),
    "finish the challenge before": Cause("Finish the challenge first."),
    "the player has no such device": Cause("That device is no longer linked."),
    "the player is in no such group": Cause("You are no longer in that group."),
    "the group has no such member": Cause("That player has left."),
    "only the group's earliest member": Cause("Only the earliest member can remove another."),
    "the other player has left": Cause("That player has left."),
    "you have no such match": Cause("This match is no longer on the server."),
}


def reason_for(words: str) -> Cause | None:
    return next((reason for known, reason in BY_WORDS.items() if known in words), None)
