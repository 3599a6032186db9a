"""A game's levels as cards, a page at a time."""

from collections.abc import Sequence
from functools import partial

from godot import Control, GridContainer, ScrollContainer, VBoxContainer, onready, signal, start

from py_scripts.app.descriptions import LevelCard
from py_scripts.app.services.feedback import Feedback
from py_scripts.app.widgets.atlas import packed
from py_scripts.app.widgets.level_tile import LevelTile
from py_scripts.app.widgets.make import clear, instance
from py_scripts.app.widgets.segments import segments

NARROWEST_CARD = 104


class LevelMap(VBoxContainer):
    chosen = signal(int)

    feedback = onready(Feedback, "/root/Feedback")
    tabs = onready(VBoxContainer, "Tabs")
    grid = onready(GridContainer, "Grid")

    def __init__(self) -> None:
        self._cards: Sequence[LevelCard] = ()
        self._current = 0

    def _ready(self) -> None:
        self.resized.connect(self._fit)

    def fill(self, cards: Sequence[LevelCard], current: int) -> None:
        self._cards, self._current = cards, current
        group = next(card.group for card in cards if card.number == current)
        groups = dict.fromkeys(card.group for card in cards)
        clear(self.tabs)
        self.tabs.visible = len(groups) > 1
        self.tabs.add_child(segments("", groups, group, self._turn_to))
        self._show_group(group)
        start(self._scroll_to_current(), self)

    async def _scroll_to_current(self) -> None:
        for _ in range(2):  # until the dialog is laid out
            await self.get_tree().process_frame
        tile = self.grid.get_node_or_null(f"Level{self._current}")
        scroll = self.find_parent("Scroll")
        if isinstance(tile, Control) and isinstance(scroll, ScrollContainer):
            # In the list's own units: `ensure_control_visible` errs while the dialog still grows.
            top = (scroll.get_global_transform().affine_inverse() * tile.global_position).y
            if top + tile.size.y > scroll.size.y:
                scroll.scroll_vertical += round(top - (scroll.size.y - tile.size.y) / 2)

    def _turn_to(self, group: str) -> None:
        self.feedback.play("click")
        self._show_group(group)

    def _show_group(self, group: str) -> None:
        clear(self.grid)
        cards = [card for card in self._cards if card.group == group]
        for card, picture in zip(cards, packed([card.picture() for card in cards]), strict=True):
            tile = instance("app/level_tile", LevelTile)
            self.grid.add_child(tile)
            tile.describe(card, picture, is_current=card.number == self._current)
            tile.pressed.connect(partial(self._choose, card.number))

    def _choose(self, level: int) -> None:
        self.feedback.play("click")
        self.chosen.emit(level)

    def _fit(self) -> None:
        self.grid.columns = min(5, max(2, int(self.size.x + 8) // (NARROWEST_CARD + 8)))
