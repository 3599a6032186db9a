"""How a match is put in words, translated."""

from py_scripts.app.widgets.name_label import short_name
from py_scripts.app.words import tr
from py_scripts.core.rng import seed_from
from py_scripts.online.match import Match

FACES = "fox", "panda", "rabbit", "owl", "penguin", "bear", "raccoon", "piglet", "mouse", "chick"


def friend_in(match: Match) -> str:
    return short_name(match.friend)


def face_of(match: Match) -> str:
    """One of the game's rivals stands in for the friend, always the same one."""
    return FACES[seed_from(match.friend) % len(FACES)] if match.status != "open" else ""


def state_of(match: Match) -> str:
    if match.is_over:
        titles = {"won": tr("You win!"), "draw": tr("It's a draw")}
        return titles.get(match.outcome) or tr("{name} wins", name=friend_in(match))
    if match.status == "open":
        return tr("Waiting for a friend to join")
    return tr("Your turn") if match.is_my_turn else tr("Waiting for {name}", name=friend_in(match))


def ending_of(match: Match) -> str:
    if match.quitter == match.you:
        return tr("You resigned.")
    if match.quitter is not None:
        return tr("{name} resigned.", name=friend_in(match))
    most, fewest = sorted(match.boxes, reverse=True)
    return tr("Game over, {first} boxes to {second}.", first=most, second=fewest)


def tally_of(match: Match) -> str:
    won, lost, drawn = match.tally
    words = tr("Won {won} · Lost {lost}", won=won, lost=lost)
    return f"{words} · {tr('Drawn {drawn}', drawn=drawn)}" if drawn else words


def most_pressing(matches: list[Match]) -> Match | None:
    """The one that the home screen speaks of."""
    live = [match for match in matches if match.needs_me or not match.is_over]
    return min(live, key=lambda it: (not it.needs_me, it.is_over, not it.friend), default=None)


def headline(match: Match) -> str:
    if match.is_over:
        return tr("Your match with {name} is over", name=friend_in(match))
    if match.needs_me:
        return tr("Your turn against {name}", name=friend_in(match))
    return state_of(match)
