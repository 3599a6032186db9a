"""Playing with friends: inviting one, taking an invitation, and the player's matches."""

from functools import partial

from godot import Color, Control, HBoxContainer, Vector2

from py_scripts.app import settings
from py_scripts.app.screens.entrances import open_code
from py_scripts.app.screens.joining import ask_for_address
from py_scripts.app.screens.match_doors import accept, ask_for_match, open_match
from py_scripts.app.screens.menu_screen import MenuScreen
from py_scripts.app.widgets.lists import entry, two_columns
from py_scripts.app.widgets.living_picture import LivingPicture
from py_scripts.app.widgets.make import button, holding, instance, label
from py_scripts.app.widgets.match_row import match_row
from py_scripts.app.widgets.segments import segments
from py_scripts.app.widgets.text_prompt import ask_for_text
from py_scripts.app.words import tr
from py_scripts.core.invitations import Invitation, typed_invitation
from py_scripts.core.text import phrase
from py_scripts.online.match import GAME, Match

SIZES = {f"{side}x{side}": side for side in (3, 4, 5, 6, 8)}
PICTURE = Vector2(104, 104)
PITCH = phrase("Send a link, and take turns at Dots & Boxes, seconds or days apart.")
NEEDS_SERVER = phrase("A match needs a server. A friend's link brings its own.")
BEAT_MY_SCORE = phrase("Finish a round of any game and choose Share. No server is needed.")


class FriendsScreen(MenuScreen):
    can_widen = True

    def __init__(self) -> None:
        self.invitation: Invitation | None = None  # taken as the screen opens

    def _ready(self) -> None:
        super()._ready()
        self._attend(self)
        if self.invitation:
            accept(self, self.invitation)

    def depart(self) -> None:
        self._attend(None)
        super().depart()

    def cover(self, is_covered: bool) -> None:
        """Under a dialog the page goes, which saves its draw calls."""
        super().cover(is_covered)
        self.column.modulate = Color.TRANSPARENT if is_covered else Color.WHITE

    def note_sync(self) -> None:
        self._attend(self)
        super().note_sync()

    def note_matches(self) -> None:
        super().note_sync()

    def contents(self) -> list[Control]:
        matches = self.online.matches
        due = [it for it in matches if it.needs_me]
        waiting = [it for it in matches if not (it.needs_me or it.is_over)]
        finished = [it for it in matches if it.is_over and not it.needs_me]
        in_play = self._section(tr("Matches"), due + waiting)
        if matches and (problem := self.online.match_watch.problem):
            in_play.append(label(tr(problem), "Note"))
        past = self._section(tr("Finished"), finished)
        scores = [label(tr("Beat my score"), "Heading"), label(tr(BEAT_MY_SCORE), "Note")]
        if self.has_two_columns and matches:
            return [two_columns([*self._starts(), *scores], [*in_play, *past])]
        return [*in_play, *self._starts(), *scores, *past]

    def reshape(self) -> None:
        self.can_widen = bool(self.online.matches)
        super().reshape()

    def refresh(self) -> None:
        if self.can_widen != bool(self.online.matches):
            self.reshape()
        super().refresh()

    def _attend(self, audience: Control | None) -> None:
        if self.online.is_joined:
            self.online.match_watch.show_to(audience)

    def _section(self, title: str, matches: list[Match]) -> list[Control]:
        rows = [match_row(match, partial(self._open, match.id)) for match in matches]
        return [label(title, "Heading"), *rows] if rows else []

    def _starts(self) -> list[Control]:
        picture = instance("app/living_picture", LivingPicture)
        picture.custom_minimum_size = PICTURE
        picture.ready.connect(partial(picture.show_game, GAME))
        pitch = holding(HBoxContainer(), picture, label(tr(PITCH), "Body"))
        pitch.add_theme_constant_override("separation", 14)
        enter = entry("EnterCode", tr("Open a friend's code"), "link", self._ask_for_code)
        heading = label(tr("Play a friend"), "Heading")
        if not self.online.has_server:
            server = entry("Server", tr("Set a server"), "globe", partial(ask_for_address, self))
            return [heading, pitch, label(tr(NEEDS_SERVER), "Note"), enter, server]
        invite = button("Invite", phrase("Invite a friend"), self._invite)
        invite.theme_type_variation, invite.custom_minimum_size = "PrimaryButton", Vector2(48, 54)
        choose = partial(self.storage.change, settings.MATCH_SIZE)
        sizes = segments(tr("Boxes"), SIZES, self._size, choose)
        return [heading, pitch, sizes, invite, enter]

    @property
    def _size(self) -> str:
        chosen = self.storage.setting(settings.MATCH_SIZE)
        return chosen if chosen in SIZES else settings.MATCH_SIZE.default

    def _invite(self) -> None:
        self.feedback.play("click")
        side = SIZES[self._size]
        ask_for_match(self, lambda book: book.create(side, side))

    def _open(self, match_id: str) -> None:
        self.feedback.play("click")
        if any(match.id == match_id for match in self.online.matches):
            open_match(self, match_id)

    def _ask_for_code(self) -> None:
        text = tr("Paste the code or link, or the whole message.")
        ask_for_text(self.overlay, tr("Open a friend's code"), text, self._take_code, stays=True)

    def _take_code(self, text: str) -> None:
        if invitation := typed_invitation(text):
            self.overlay.close_all()
            accept(self, invitation)
        else:
            open_code(self.router, text)
