"""What a link with a result says before its round begins."""

from collections.abc import Callable

from godot import Control, VBoxContainer

from py_scripts.app.descriptions import Action, about, mode_name
from py_scripts.app.screens.mark_words import (
    mark_card,
    name_field,
    own_name,
    side_by_side,
)
from py_scripts.app.services.online import Online
from py_scripts.app.services.router import Router
from py_scripts.app.widgets.make import holding, label
from py_scripts.app.widgets.name_label import short_name
from py_scripts.app.words import explain, tr
from py_scripts.core.round import AnyRound
from py_scripts.core.text import InputError, phrase
from py_scripts.online import marks


def introduce(router: Router, given: AnyRound, text: str, go_on: Callable[[], object]) -> None:
    """A code with no result goes on at once."""
    online = router.get_node("/root/Online")
    assert isinstance(online, Online)
    try:
        found = marks.marks_in(text)
    except InputError as error:
        online.overlay.notify(explain(error))
        found = []
    if not found:
        go_on()
        return

    def take_on() -> None:
        marks.keep(online.storage.library, given, theirs)
        go_on()

    theirs, game = found[0], given.game.name
    round_name = f"{tr(about(game).title)} · {mode_name(game, given.mode)}"
    parts: list[Control] = [label(round_name, "Note", centred=True)]
    if len(found) == 1:
        title, start = tr("Beat my score"), phrase("Play")
        parts.append(mark_card(theirs, theirs.name or tr("Friend"), is_winner=True))
    else:  # an answer, which a whole group may read
        mine, start = found[1], phrase("Play again")
        is_mine = mine.name in ("", own_name(online))
        title = {
            "won": tr("You win!") if is_mine else tr("{name} wins", name=short_name(mine.name)),
            "lost": tr("{name} wins", name=short_name(theirs.name)),
            "draw": tr("It's a draw"),
        }[mine.against(theirs)]
        parts.append(side_by_side(mine, tr("You") if is_mine else mine.name, theirs))
    if not own_name(online):  # asked now, so that the answer takes one tap
        parts.append(name_field(online))
    play = Action("Play", phrase("Watch") if given.log else start, "play", take_on)
    online.overlay.ask(title, actions=[play], content=holding(VBoxContainer(), *parts))
