"""Playing a match against a friend on another device."""

from collections.abc import Sequence
from functools import partial

from godot import Control, export, onready, start

from py_scripts.app.board.cues import Veiled
from py_scripts.app.descriptions import Action, Verdict
from py_scripts.app.match_words import ending_of, face_of, friend_in, state_of, tally_of
from py_scripts.app.screens.board_screen import BoardScreen
from py_scripts.app.screens.ending import Ending
from py_scripts.app.screens.how_to import open_how_to, pages_for
from py_scripts.app.screens.match_doors import ask_for_match, open_invitation
from py_scripts.app.screens.questions import CANCEL
from py_scripts.app.screens.replay import ReplayScreen
from py_scripts.app.services.match_watch import MatchWatch
from py_scripts.app.words import tr
from py_scripts.core.events import Moved, Role
from py_scripts.core.recording import Recording
from py_scripts.core.remote import NEWS, Remote
from py_scripts.core.text import phrase
from py_scripts.games import host_against
from py_scripts.online.match import GAME, Match

RESIGNED_SECONDS = 0.2  # until the result card, as the board has no ending to play


class MatchScreen(BoardScreen):
    match_id = export("")

    ending = onready(Ending, "Ending")

    def __init__(self) -> None:
        super().__init__()
        self.match: Match
        self._watch: MatchWatch
        self._remote = Remote()
        self._friends = Action("Friends", phrase("Friends"), "friends", self.go_back)

    def _ready(self) -> None:
        super()._ready()
        self._watch = self.online.match_watch
        self.host = host_against(GAME, self._remote)
        self._take(self._watch.book.matches[self.match_id])
        self.add_view(GAME, Role.PLAY)
        self.ending.attend(self.view, self.hud, self._ways_on, self._judge)
        self.session.events.listen(self._hear)
        self.session.events.listen(self.ending.hear)
        is_old_news = self.match.is_seen or not self.match.needs_me
        shown = None if is_old_news else self.match.before_friends_turn()
        self.session.open(self.match.round(shown))
        self.view.cursor.grab_focus(True)
        self._watch.show_to(self)
        if self.match.status == "open" and not self.match.lines:
            open_invitation(self, self.match)

    def depart(self) -> None:
        self._watch.show_to(None)
        super().depart()

    def go_back(self) -> None:
        self.router.open("app/friends", Control)

    def cover(self, is_covered: bool) -> None:
        super().cover(is_covered)
        self.view.hear(Veiled(is_covered and not self.overlay.dialogs[-1].is_docked))
        self.session.set_paused(is_covered)
        self.ending.make_room()
        if not is_covered:
            self.view.cursor.grab_focus(True)

    def reshape(self) -> None:
        super().reshape()
        self.ending.make_room()

    def note_presence(self, is_present: bool) -> None:
        self.view.gestures.cancel()

    def note_matches(self) -> None:
        before, match = self.match, self._watch.book.matches.get(self.match_id)
        if match is None:
            self.overlay.notify(tr("This match is no longer there."))
            self.go_back()
            return
        self._take(match)
        shown = tuple(self.session.round.line)
        if before.status == "open" != match.status:
            self.overlay.close_all()
            self.overlay.notify(tr("{name} has joined.", name=friend_in(match)), self.hud.aside)
        if match.lines[: len(shown)] != shown:  # another of the player's devices was first
            self.session.open(match.round(), is_entrance=False)
        elif (match.friend, match.quitter) != (before.friend, before.quitter):
            self.session.show_again()
        else:
            self.session.request(NEWS)
        if match.is_over and (match.tally, match.rematch) != (before.tally, before.rematch):
            self.ending.restate()

    def tools(self) -> Sequence[Action]:
        if self._has_ended:
            return self._friends, self._watch_action(), self._rematch_action()
        how_to = Action("HowTo", phrase("How to play"), "help", self._open_how_to)
        if self.match.status == "open":
            invite = Action("Invite", phrase("Invite"), "share", self._invite, is_on=True)
            return self._friends, invite, Action("Resign", phrase("Cancel"), "close", self._resign)
        return self._friends, how_to, Action("Resign", phrase("Resign"), "flag", self._resign)

    def caption(self) -> str:
        match, problem = self.match, self._watch.problem
        if problem and match.is_behind:
            return tr("No connection. Your move is kept, and will be sent.")
        if self._is_catching_up:
            return friend_in(match)
        may_begin = match.status == "open" and match.is_my_turn
        more = tr(problem) if problem else tr("You can draw the first line.") * may_begin
        return f"{state_of(match)}\n{more}".strip()

    @property
    def _is_catching_up(self) -> bool:
        return len(self.session.round.line) < len(self.match.lines)

    @property
    def _has_ended(self) -> bool:
        return self.match.is_over and not self._is_catching_up

    def _take(self, match: Match) -> None:
        self.match, remote = match, self._remote
        remote.seat, remote.moves, remote.is_over = match.you, match.lines, match.is_over
        remote.name, remote.face = match.friend and friend_in(match), face_of(match)

    def _hear(self, event: object) -> None:
        if isinstance(event, Moved) and not event.is_rivals:
            self._watch.book.move(self.match_id, str(event.move))
            self._watch.send()

    def _judge(self, _: Verdict | None) -> Verdict | None:
        match = self.match
        if not self._has_ended:
            return None
        start(self._note_seen())
        lines = [ending_of(match), *([tally_of(match)] if any(match.tally) else [])]
        if self._is_rematch_on:
            lines.append(tr("{name} wants a rematch.", name=friend_in(match)))
        delay = 0 if match.quitter is None else RESIGNED_SECONDS
        text = "\n".join(lines)
        return Verdict(state_of(match), text, delay=delay, counts_score=False, mood=match.outcome)

    async def _note_seen(self) -> None:
        """Not from within the session's own event."""
        await self.get_tree().process_frame
        self._watch.book.note_seen(self.match_id)

    @property
    def _is_rematch_on(self) -> bool:
        following = self._watch.book.matches.get(self.match.rematch or "")
        return following is not None and len(following.lines) <= 1 and not following.is_over

    def _ways_on(self, _: Verdict) -> list[Action]:
        home = Action("Home", phrase("Home"), "home", self.router.go_home)
        ways = self._rematch_action(), self._friends, self._watch_action(), home
        return [way for way in ways if way.is_enabled]

    def _rematch_action(self) -> Action:
        return Action(
            "Rematch", phrase("Rematch"), "restart", self._rematch, bool(self.match.friend)
        )

    def _watch_action(self) -> Action:
        return Action("Watch", phrase("Watch"), "watch", self._replay, bool(self.match.lines))

    def _rematch(self) -> None:
        ask_for_match(self, lambda book: book.rematch(self.match_id))

    def _replay(self) -> None:
        back = partial(self.router.open, "app/friends", Control)
        way_on, recording = self._friends._replace(run=back), Recording(self.match.round())
        screen = self.router.open("app/replay", ReplayScreen, host=self.host, way_on=way_on)
        screen.watch(recording, is_mine=False)

    def _invite(self) -> None:
        open_invitation(self, self.match)

    def _open_how_to(self) -> None:
        open_how_to(self, pages_for(self.wiring))

    def _resign(self) -> None:
        if self.match.status == "open":
            title, text = tr("Withdraw the invitation?"), tr("Its link will stop working.")
            label = phrase("Withdraw")
        else:
            title, text = tr("Resign?"), tr("{name} wins", name=friend_in(self.match))
            label = phrase("Resign")
        self.overlay.ask(title, text, (Action("Confirm", label, "flag", self._give_up), CANCEL))

    def _give_up(self) -> None:
        watch, match_id = self._watch, self.match_id
        if self.match.status == "open":
            self.go_back()
        watch.book.resign(match_id)
        watch.send()
