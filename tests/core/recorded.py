"""Plays rounds at random, and sums up all that the rules said in them.

It runs under any release. As a command in a release's checkout, it reads `GAME OPTIONS` lines and
prints them as a sample for tests/samples/.
"""

import sys
from binascii import crc32

from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.core.text import InputError
from py_scripts.games import find_game

MOVES = 120


def summary(beginning):
    name, _, options = beginning.partition(" ")
    played, rng, said = Round.new(find_game(name), options), Rng(crc32(beginning.encode())), []
    while (moves := played.game.moves(played.state)) and len(played.log) < MOVES:
        said.append((played.position, played.score, played.status, sorted(map(str, moves))))
        played.play_text(rng.choice(said[-1][3]))
        if played.line and rng.below(12) == 0:
            try:
                played.undo()
            except InputError:
                said.append("no undo")
        if len(said) > 4 * MOVES:  # only moves that change nothing are left
            break
    rules, save = (crc32(str(it).encode()) for it in (said, played.save()))
    return f"{played.key} {played.mode} {len(played.log)} {played.score} {rules:08x} {save:08x}"


if __name__ == "__main__":
    for line in sys.stdin.read().splitlines():
        print(f"{line} : {summary(line)}")
