"""The achievements: those that are earned, and what the others ask."""

from collections.abc import Sequence

from godot import (
    CenterContainer,
    Color,
    Control,
    HBoxContainer,
    PanelContainer,
    VBoxContainer,
    Vector2,
)

from py_scripts.app.descriptions import Stat, about
from py_scripts.app.screens.menu_screen import MenuScreen
from py_scripts.app.widgets.lists import figures, two_columns
from py_scripts.app.widgets.make import GOLD, holding, label, picture
from py_scripts.app.widgets.segments import segments
from py_scripts.app.widgets.sprites import draw_sprite
from py_scripts.app.words import tr
from py_scripts.awards import GENERAL, awards_of
from py_scripts.core.awards import Award, grant_proved, is_earned
from py_scripts.core.journey import MOST_STARS, Journey
from py_scripts.core.text import phrase
from py_scripts.games import NAMES

MEDAL_SIDE = 50
EVERY_GAME = phrase("Quintet")
FAINT = Color(1, 1, 1, 0.22)
INK, UNWON, UNWON_INK = Color(0.14, 0.1, 0.24), Color(0.36, 0.34, 0.52), Color(0.78, 0.76, 0.92)


class AwardsScreen(MenuScreen):
    can_widen = True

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
        rows = [award_row(award, accent, is_earned(progress, award)) for award in awards]
        if self.has_two_columns:
            rows = [two_columns(rows[::2], rows[1::2])]
        return [figures(totals), segments("", self._tabs, self._tab, self._choose), *rows]

    def _choose(self, tab: str) -> None:
        self.feedback.play("click")
        self._tab = tab
        self.refresh()


def award_row(award: Award, accent: Color, is_won: bool) -> Control:
    prize = medallion(award.icon, accent if is_won else UNWON, INK if is_won else UNWON_INK)
    state = picture("check", 22, accent) if is_won else picture("lock", 22, FAINT)
    title, text = label(tr(award.title), "Heading"), label(tr(award.text), "Note")
    title.self_modulate = accent if is_won else Color.WHITE
    # Layers, so that like things share a draw call.
    title.z_index, text.z_index, state.z_index, prize.z_index = 1, 2, 3 + is_won, 5
    words = holding(VBoxContainer(), title, text)
    words.add_theme_constant_override("separation", 0)
    words.size_flags_horizontal = Control.SIZE_EXPAND_FILL
    row = holding(PanelContainer(), holding(HBoxContainer(), prize, words, state))
    row.name, row.mouse_filter = award.name, Control.MOUSE_FILTER_PASS
    row.focus_mode = Control.FOCUS_ALL  # so that the keys can scroll down the list
    row.accessibility_name = f"{title.text}, {tr('Earned') if is_won else tr('Locked')}"
    return row


def medallion(icon: str, metal: Color, ink: Color) -> Control:
    symbol = picture(icon, 22, ink)
    symbol.z_index = 1
    medal = holding(CenterContainer(), symbol)
    medal.custom_minimum_size = Vector2(MEDAL_SIDE, MEDAL_SIDE)
    medal.mouse_filter = Control.MOUSE_FILTER_IGNORE
    medal.draw.connect(lambda: draw_sprite(medal, "medal", medal.size / 2, MEDAL_SIDE, metal))
    return medal
