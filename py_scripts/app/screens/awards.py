"""The achievements: those that are earned, and what the others ask."""

from collections.abc import Sequence

from godot import Color, Control, HBoxContainer, PanelContainer, VBoxContainer

from py_scripts.app.descriptions import Stat, about
from py_scripts.app.screens.menu_screen import MenuScreen
from py_scripts.app.widgets.lists import figures
from py_scripts.app.widgets.make import GOLD, holding, label, picture
from py_scripts.app.widgets.segments import segments
from py_scripts.app.words import tr
from py_scripts.awards import GENERAL, awards_of
from py_scripts.core.awards import Award, grant_proved, is_earned
from py_scripts.core.journey import MOST_STARS, Journey
from py_scripts.core.text import phrase
from py_scripts.games import NAMES

EVERY_GAME = phrase("Quintet")
FAINT = Color(1, 1, 1, 0.22)


class AwardsScreen(MenuScreen):
    def __init__(self) -> None:
        self._tab = EVERY_GAME
        self._tabs: dict[str, tuple[Sequence[Award], Color]] = {EVERY_GAME: (GENERAL, GOLD)}
        self._tabs |= {about(game).title: (awards_of(game), about(game).accent) for game in NAMES}

    def contents(self) -> list[Control]:
        library = self.storage.library
        every = [award for awards, _ in self._tabs.values() for award in awards]
        grant_proved(library, every)
        progress = library.profile.progress
        earned = sum(is_earned(progress, award) for award in every)
        stars = sum(Journey.of(progress, game).total for game in NAMES)
        totals = [
            Stat(phrase("Awards"), f"{earned}/{len(every)}", "rosette", GOLD),
            Stat(phrase("Stars"), f"{stars}/{MOST_STARS * len(NAMES)}", "star", GOLD),
        ]
        awards, accent = self._tabs[self._tab]
        return [
            figures(totals),
            segments("", self._tabs, self._tab, self._choose),
            *(award_row(award, accent if is_earned(progress, award) else None) for award in awards),
        ]

    def _choose(self, tab: str) -> None:
        self.feedback.play("click")
        self._tab = tab
        self.refresh()


def award_row(award: Award, accent: Color | None) -> Control:
    """Without an accent it is not earned yet."""
    mark = picture("lock", 34, FAINT) if accent is None else picture("rosette", 34, accent)
    title, text = label(tr(award.title), "Heading"), label(tr(award.text), "Note")
    title.self_modulate = Color(1, 1, 1, 0.6) if accent is None else accent
    # Layers, so that the whole list takes five draw calls.
    title.z_index, text.z_index, mark.z_index = 1, 2, 3 + (accent is None)
    words = holding(VBoxContainer(), title, text)
    words.add_theme_constant_override("separation", 0)
    words.size_flags_horizontal = Control.SIZE_EXPAND_FILL
    row = holding(PanelContainer(), holding(HBoxContainer(), mark, words))
    row.name, row.mouse_filter = award.name, Control.MOUSE_FILTER_PASS
    row.focus_mode = Control.FOCUS_ALL  # so that the keys can scroll down the list
    row.accessibility_name = f"{title.text}, {tr('Locked') if accent is None else tr('Earned')}"
    return row
