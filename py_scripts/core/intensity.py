"""How tense a round is, from 0 to 1. The music follows it."""

from py_scripts.core.puzzles import Attempt
from py_scripts.core.session import Session


def intensity_of(session: Session) -> float:
    """A puzzle tightens as its moves run out. In any other round, the game's Host says."""
    state = session.round.state
    if session.is_paused or session.round.is_over:
        return 0.0
    if isinstance(state, Attempt):
        return min(0.2 + 0.7 * state.spent / max(1, state.level.limit or state.level.par), 0.9)
    return min(max(session.host.intensity, 0.0), 1.0)
