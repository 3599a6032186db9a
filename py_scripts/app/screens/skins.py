"""The dialog that chooses a game's skin. The journey's stars open them."""

from collections.abc import Callable
from functools import partial

from godot import GridContainer

from py_scripts.app import settings
from py_scripts.app.board.skin import DEFAULT, skins_of
from py_scripts.app.screens.screen import Screen
from py_scripts.app.services.overlay import USUAL_WIDTH
from py_scripts.app.widgets.make import holding, instance
from py_scripts.app.widgets.skin_row import SkinRow
from py_scripts.app.words import tr
from py_scripts.core.journey import Journey

LOWEST_OF_TWO_ROWS = 460


def open_skins(screen: Screen, game: str, changed: Callable[[], object] | None = None) -> None:
    stars = Journey.of(screen.storage.library.profile.progress, game).total
    rows = {name: instance("app/skin_row", SkinRow) for name in skins_of(game)}

    def describe() -> None:
        chosen = screen.storage.setting(settings.skin(game))
        for name, skin in skins_of(game).items():
            rows[name].describe(skin, stars, name == (chosen if chosen in rows else DEFAULT))

    def choose(name: str) -> None:
        screen.feedback.play("click")
        screen.storage.change(settings.skin(game), name)
        describe()
        if changed:
            changed()

    for name, row in rows.items():
        row.name = f"Skin-{name}"
        row.pressed.connect(partial(choose, name))
    text = tr("Stars from the journey open more skins.")
    has_more = any(skin.stars > stars for skin in skins_of(game).values())
    grid, device = holding(GridContainer(), *rows.values()), screen.device
    dialog = screen.overlay.ask(tr("Skins"), text * has_more, content=grid)

    def arrange() -> None:
        """One row where the screen is too low for two."""
        is_low = device.safe_area.size.y < LOWEST_OF_TWO_ROWS
        grid.columns, dialog.widest = (4, 700) if is_low else (2, USUAL_WIDTH)
        dialog.offer(())  # which fits it anew

    device.reshaped.connect(arrange)
    dialog.closed.connect(lambda: device.reshaped.disconnect(arrange))
    arrange()
    describe()
