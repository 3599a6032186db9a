"""Where the player stands in a challenge: on its result card, and on the daily screen."""

from collections.abc import Callable, Mapping
from functools import partial

from godot import Button, Color, Control, HBoxContainer, VBoxContainer, start

from py_scripts.app.descriptions import Action, about
from py_scripts.app.screens.joining import ask_to_join
from py_scripts.app.screens.screen import Screen
from py_scripts.app.widgets.lists import entry, plain_segment
from py_scripts.app.widgets.make import GOLD, holding, label
from py_scripts.app.widgets.name_label import name_label
from py_scripts.app.widgets.rank_row import rank_row
from py_scripts.app.words import explain, figure, grouped, tr
from py_scripts.core.daily import challenge_mode
from py_scripts.core.round import AnyRound
from py_scripts.core.text import phrase
from py_scripts.online.account import Profile
from py_scripts.online.boards import Standing, fetch_best_round, fetch_standings
from py_scripts.online.connection import OnlineError

WHO_WATCHES = phrase(
    "If your round is the best, others who have finished can watch it, with your name."
)

Watch = Callable[[AnyRound], object]  # opens another player's round as a replay


class StandingRow(HBoxContainer):
    """A button for each game, which says how the player did and opens the rest."""

    def __init__(self) -> None:
        self._screen: Screen
        self._watch: Watch
        self._join: Button
        self._day, self._problem = "", ""
        self._buttons: dict[str, Button] = {}

    def attend(self, screen: Screen, day: str, tried: Mapping[str, bool], watch: Watch) -> None:
        self._screen, self._day, self._watch = screen, day, watch
        self.add_theme_constant_override("separation", 5)
        words = tr("Join to see where you stand")
        self._join = entry("Join", words, "trophy", partial(ask_to_join, screen))
        self.add_child(self._join)
        for game, is_tried in tried.items():
            made = plain_segment(f"Standing-{game}", "", partial(self._open, game))
            made.disabled = not is_tried
            made.focus_mode = Control.FOCUS_ALL if is_tried else Control.FOCUS_NONE
            made.modulate = Color.WHITE if is_tried else Color.TRANSPARENT
            if len(tried) > 1:  # under the day's tiles, a figure needs no plate
                made.get_node("Plate").set("visible", False)
                made.add_theme_color_override("font_color", GOLD)
            self._buttons[game] = made
            self.add_child(made)

    def _ready(self) -> None:
        self._screen.online.synced.connect(self._reload)
        self._reload()

    def _reload(self) -> None:
        if self.can_process():  # else it has been discarded
            self._describe()
            if self._screen.online.is_joined:
                start(self._fetch())

    async def _fetch(self) -> None:
        client = self._screen.online.client
        try:
            client.standings[self._day] = await fetch_standings(client.as_player(), self._day)
            self._problem = ""
        except OnlineError as error:
            self._problem = explain(error.reason)
        self._describe()

    def _standing(self, game: str) -> Standing | None:
        return self._screen.online.client.standings.get(self._day, {}).get(game)

    def _describe(self) -> None:
        client = self._screen.online.client
        self.visible, self._join.visible = not client.is_server_old, not client.is_joined
        for game, made in self._buttons.items():
            made.visible = client.is_joined
            standing = self._standing(game)
            words = summary(standing) if standing else self._problem or tr("Loading…")
            if standing and is_worth_asking(client.profile, standing):
                words = f"{words} · {tr('Show your round?')}"
            made.accessibility_name = f"{tr(about(game).title)}, {words}"
            made.text = words if len(self._buttons) == 1 else in_short(standing)

    def _open(self, game: str) -> None:
        screen, standing = self._screen, self._standing(game)
        screen.feedback.play("click")
        if standing:
            open_standing(screen, game, self._day, standing, self._watch)
        else:
            screen.overlay.notify(self._problem or tr("Loading…"))
            self._reload()


def standing_row(screen: Screen, day: str, tried: Mapping[str, bool], watch: Watch) -> StandingRow:
    """`tried` says of each game whether the player's try that counts is over."""
    row = StandingRow()
    row.attend(screen, day, tried, watch)
    return row


def is_worth_asking(profile: Profile | None, standing: Standing) -> bool:
    """Whether others may watch is asked once, when the player's round would be the one shown."""
    return profile is not None and profile.shows_rounds is None and standing.would_be_shown


def summary(standing: Standing) -> str:
    if standing.me is None:
        return tr("Players: {count}", count=grouped(standing.total))
    if standing.percent:
        return tr("Better than {percent}%", percent=standing.percent)
    return tr(
        "Rank {rank} of {count}", rank=grouped(standing.me.rank), count=grouped(standing.total)
    )


def in_short(standing: Standing | None) -> str:
    if standing is None or standing.me is None:
        return "…"
    return f"{standing.percent}%" if standing.percent else f"#{standing.me.rank}"


def open_standing(screen: Screen, game: str, day: str, standing: Standing, watch: Watch) -> None:
    online, router, best = screen.online, screen.router, standing.best
    headline = label(summary(standing), "Title", centred=True)
    headline.self_modulate = GOLD
    content, text = holding(VBoxContainer(), headline), ""
    if standing.me:
        content.add_child(rank_row(standing.me))
    if best:
        content.add_child(label(tr("Best round"), "Note"))
        content.add_child(
            holding(
                HBoxContainer(),
                name_label(best.name),
                label(figure(best.score), "Heading", wraps=False),
            )
        )

    async def watch_best() -> None:
        asked_from = router.screen
        played = await fetch_best_round(online.client.as_player(), game, day)
        if router.screen is asked_from:
            watch(played)

    back = partial(router.open, "app/daily", Control, opening_day=day)
    board = partial(
        router.open, "app/leaderboard", Control, game=game, mode=challenge_mode(day), way_back=back
    )
    actions = [Action("Ranks", phrase("Ranks"), "trophy", board)]
    if best:
        see = partial(online.request, watch_best)
        actions.insert(0, Action("Best", phrase("Watch the best"), "watch", see, keeps_dialog=True))
    if is_worth_asking(online.client.profile, standing):
        yes, no = (
            partial(online.request, partial(online.client.show_rounds, it, day))
            for it in (True, False)
        )
        text = tr(WHO_WATCHES)
        actions[:0] = (
            Action("Show", phrase("Show my rounds"), "watch", yes),
            Action("Hide", phrase("Keep private"), "lock", no),
        )
    screen.overlay.ask(tr(about(game).title), text, actions, content)
