"""A game's skins: the files of scenes/GAME/skins/. Each game subclasses `GameSkin`."""

from functools import cache

from godot import Color, Resource, ResourceLoader, Theme, export, load

DEFAULT = "default"  # the file with the brief's look


class GameSkin(Resource):
    title = export("")
    stars = export(0)  # how many of the journey's stars open it
    swatch = export(list[Color])  # the background and a few pieces, for the picker
    hud_theme = export(Theme)  # only for a light background


@cache
def skin_names(game: str) -> list[str]:
    files = ResourceLoader.list_directory(f"res://scenes/{game}/skins/")
    return [file.removesuffix(".tres") for file in files if file.endswith(".tres")]


@cache
def skins_of(game: str) -> dict[str, GameSkin]:
    """By name, in the order in which they open."""
    found = {name: skin for name in skin_names(game) if (skin := skin_of(game, name))}
    return dict(sorted(found.items(), key=lambda it: (it[1].stars, it[0] != DEFAULT)))


@cache
def skin_of(game: str, name: str) -> GameSkin | None:
    """A name that this release lacks gives the default. None if the game has no skins."""
    for known in (name, DEFAULT):
        if known in skin_names(game):
            return load(f"res://scenes/{game}/skins/{known}.tres", GameSkin)
    return None
