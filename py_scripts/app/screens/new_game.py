"""The dialog that chooses a new round's options, and its level if the game has levels."""

from collections.abc import Callable
from functools import partial

from godot import VBoxContainer

from py_scripts.app.descriptions import Action, Menus, Picker
from py_scripts.app.screens.questions import tell_refusal
from py_scripts.app.screens.screen import Screen
from py_scripts.app.widgets.level_map import LevelMap
from py_scripts.app.widgets.make import holding, instance
from py_scripts.app.widgets.segments import segments
from py_scripts.app.words import tr
from py_scripts.core.game import parse_options
from py_scripts.core.seat import Seat
from py_scripts.core.text import InputError, phrase


class NewGame:
    def __init__(
        self, screen: Screen, menus: Menus, seat: Seat, start: Callable[[str], object]
    ) -> None:
        self._screen, self._menus, self._seat, self._start = screen, menus, seat, start
        self._options = self._first_options = parse_options(seat.game, seat.options)
        self._rows = [(picker, self._row(picker)) for picker in menus.pickers]
        self.content = holding(VBoxContainer(), *(row for _, row in self._rows))
        self._level_map = instance("app/level_map", LevelMap) if menus.level_cards else None
        if self._level_map:
            self.content.add_child(self._level_map)
            self._level_map.chosen.connect(lambda n: self._start(f"{menus.level_option}={n}"))

    def refresh(self) -> None:
        for picker, row in self._rows:
            row.visible = self._options.has(picker.only_with)
        if self._level_map and self._menus.level_cards:
            cards = self._menus.level_cards(self._options, self._seat.library.profile.progress)
            self._level_map.visible = bool(cards)
            if cards:
                self._level_map.fill(cards, self._options.number(self._menus.level_option))

    def note_closing(self) -> None:
        """A choice that started no round is not dropped."""
        if self._options != self._first_options and self._seat.has_choices:
            self._screen.overlay.notify(tr("Your choices are kept for the next round."))

    def _row(self, picker: Picker) -> VBoxContainer:
        choices = picker.choices.items()
        held = (name for name, pairs in choices if self._options.has(pairs))
        chosen = next(held, picker.otherwise)
        return segments(tr(picker.title), picker.choices, chosen, partial(self._choose, picker))

    def _choose(self, picker: Picker, choice: str) -> None:
        self._screen.feedback.play("click")
        self._seat.choose(picker.choices[choice])
        self._options = parse_options(self._seat.game, self._seat.options)
        self.refresh()


def open_new_game(screen: Screen, menus: Menus, seat: Seat, start: Callable[[str], object]) -> None:
    chooser = NewGame(screen, menus, seat, start)
    title, width = (tr(menus.levels_title), 760) if menus.level_cards else (tr("New game"), 400)
    begin = Action("Start", phrase("Start"), "play", partial(start, ""), keeps_dialog=True)
    dialog = screen.overlay.ask(title, actions=[begin], content=chooser.content, width=width)
    dialog.closed.connect(chooser.note_closing)
    try:
        chooser.refresh()
    except InputError as error:  # a bad level file
        screen.overlay.close_top()
        tell_refusal(screen.overlay, phrase("This round can't be opened"), error)
