"""Checks a round that came from the server, by playing it under the rules."""

from py_scripts.core.game import AnyGame
from py_scripts.core.puzzles import Puzzles
from py_scripts.core.round import AnyRound, Round
from py_scripts.core.save import LONGEST_SAVE, Save
from py_scripts.core.text import InputError
from py_scripts.core.versions import rules_for
from py_scripts.games import find_game
from py_scripts.online.connection import Connection
from py_scripts.online.terms import MOST_ENTRIES, continues, mark_of


async def rebuilt(name: str, save: Save, here: Save | None, connection: Connection) -> AnyRound:
    """If it continues the round that is `here`, only the new moves are played."""
    if len(save.log) > MOST_ENTRIES:
        raise InputError(f"a synced round has at most {MOST_ENTRIES} entries in its log")
    game = find_game(name)
    await connection.breathe()
    if here and save.rules == here.rules and continues(save, mark_of(here)):
        played = Round.load(game, here)
    else:
        await make_challenge(game, save, connection)
        played = Round.opening(game, save)
    await connection.breathe()
    for _ in played.follow(save.log[len(played.log) :]):
        await connection.breathe()
    if len(str(played.save())) > LONGEST_SAVE:  # it would never open
        raise InputError(f"a save has at most {LONGEST_SAVE} characters")
    return played


async def make_challenge(game: AnyGame, save: Save, connection: Connection) -> None:
    """Makes a challenge's level over several frames. The rules keep it for the replay."""
    rules, options = rules_for(game, save.options, save.rules)
    if isinstance(rules, Puzzles) and options.challenge:
        for _ in rules.challenge(options.challenge):
            await connection.breathe()
