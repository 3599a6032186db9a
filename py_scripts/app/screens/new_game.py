"""The dialog that chooses a new round's options, and its level if the game has levels."""

from collections.abc import Callable
from functools import partial

from godot import VBoxContainer

from py_scripts.app.board.view import AnyView
from py_scripts.app.descriptions import Action, Picker
from py_scripts.app.screens.questions import tell_refusal
from py_scripts.app.screens.screen import Screen
from py_scripts.app.widgets.level_map import LevelMap
from py_scripts.app.widgets.make import holding, instance
from py_scripts.app.widgets.segments import segments
from py_scripts.app.words import tr
from py_scripts.core.game import parse_options
from py_scripts.core.options import changed
from py_scripts.core.text import InputError, phrase


class NewGame:
    def __init__(self, view: AnyView, options: str, start: Callable[[str], None]) -> None:
        self.view, self.options, self.start = view, options, start
        self.rows = [(picker, self._row(picker)) for picker in view.pickers]
        self.content = holding(VBoxContainer(), *(row for _, row in self.rows))
        self.level_map = instance("app/level_map", LevelMap) if view.has_levels else None
        if self.level_map:
            self.content.add_child(self.level_map)
            self.level_map.chosen.connect(lambda level: self.begin(f"level={level}"))

    def begin(self, changes: str = "") -> None:
        self.start(changed(self.options, changes))

    def refresh(self) -> None:
        for picker, row in self.rows:
            row.visible = self._holds(picker.only_with)
        if self.level_map:
            options = parse_options(self.view.game, self.options)
            self.level_map.fill(self.view.level_cards(options), options.number("level"))

    def _row(self, picker: Picker) -> VBoxContainer:
        chosen = next((name for name, pairs in picker.choices.items() if self._holds(pairs)), "")
        return segments(tr(picker.title), picker.choices, chosen, partial(self._choose, picker))

    def _holds(self, pairs: str) -> bool:
        complete = str(parse_options(self.view.game, self.options))
        return set(pairs.split()) <= set(complete.split())

    def _choose(self, picker: Picker, choice: str) -> None:
        self.view.feedback.play("click")
        self.options = changed(self.options, picker.choices[choice])
        self.refresh()


def open_new_game(
    screen: Screen, view: AnyView, options: str, start: Callable[[str], None]
) -> None:
    chooser = NewGame(view, options, start)
    if view.has_levels:
        screen.overlay.ask(tr("Levels"), content=chooser.content, width=760)
    else:
        begin = Action("Start", phrase("Start"), "play", chooser.begin, keeps_dialog=True)
        screen.overlay.ask(tr("New game"), actions=[begin], content=chooser.content, width=400)
    try:
        chooser.refresh()
    except InputError as error:  # a bad level file
        screen.overlay.close_top()
        tell_refusal(screen.overlay, phrase("This round can't be opened"), error)
