"""The player's groups: which one Ranks shows, and each one's code and members."""

from collections.abc import Callable
from functools import partial

from godot import Control, HBoxContainer, PanelContainer, TextServer, Vector2

from py_scripts.app import settings
from py_scripts.app.descriptions import Action
from py_scripts.app.screens.joining import Prompt
from py_scripts.app.screens.questions import CANCEL
from py_scripts.app.screens.server_screen import ServerScreen
from py_scripts.app.screens.sharing import send_text
from py_scripts.app.widgets.lists import entry, icon_button, plain_segment
from py_scripts.app.widgets.make import button, holding, label
from py_scripts.app.widgets.name_label import name_entry, name_label
from py_scripts.app.widgets.short_code import short_code
from py_scripts.app.words import LINE_MAY_BREAK, tr
from py_scripts.core.text import phrase
from py_scripts.online import groups
from py_scripts.online.groups import Group, Member


class GroupsScreen(ServerScreen):
    def __init__(self) -> None:
        super().__init__()
        self.groups: list[Group] | None = None
        self._opened = 0  # the group whose own page is showing

    def contents(self) -> list[Control]:
        for group in self.groups or ():
            if group.id == self._opened:
                return self._page_of(group)
        self._opened, chosen = 0, self.storage.setting(settings.RANKS_GROUP)
        is_everyone = all(group.id != chosen for group in self.groups or ())
        mark = "check" if is_everyone else "globe"
        rows: list[Control] = [entry("Everyone", tr("Everyone"), mark, partial(self._choose, 0))]
        for group in self.groups or ():
            mark, choose = (
                "check" if group.id == chosen else "trophy",
                partial(self._choose, group.id),
            )
            members = icon_button(
                f"Open-{group.id}", "people", tr("Members"), partial(self._open, group.id)
            )
            rows.append(
                holding(
                    HBoxContainer(),
                    name_entry(f"Group-{group.id}", group.name, mark, choose),
                    members,
                )
            )
        if self.groups is None:
            return [*rows, *self.status(False)]
        return [
            *rows,
            *self.status(True),
            label(tr("A group has leaderboards of its own, for a family or a class."), "Note"),
            entry("Create", tr("Start a group"), "new", self._ask_name),
            entry("Enter", tr("Join with a code"), "link", self._ask_code),
        ]

    async def fetch(self) -> Callable[[], bool]:
        found = await groups.list_groups(self.online.client.as_player())

        def take() -> bool:
            before, self.groups = self.groups, found
            return before != found

        return take

    def leave(self) -> None:
        if self._opened:
            self._open(0)
        else:
            super().leave()

    def _page_of(self, group: Group) -> list[Control]:
        code = short_code("GroupCode", group.code)
        invite = button("Invite", phrase("Invite"), partial(self._invite, group))
        invite.theme_type_variation, invite.custom_minimum_size = "PrimaryButton", Vector2(48, 54)
        return [
            name_label(group.name, "Heading", centred=True),
            code,
            invite,
            label(f"{tr('Members')} · {len(group.members)}", "Heading"),
            *(self._member_row(group, member) for member in group.members),
        ]

    def _member_row(self, group: Group, member: Member) -> PanelContainer:
        name = name_label(member.name, "Name")
        name.z_index = 3  # so that the names share a draw call
        row = holding(HBoxContainer(), name)
        if member.is_me or group.members[0].is_me:
            words = tr("Leave") if member.is_me else tr("Remove")
            node = "Leave" if member.is_me else f"Remove-{member.id}"
            remove = plain_segment(node, words, partial(self._ask_to_remove, group, member))
            remove.size_flags_horizontal = Control.SIZE_FILL
            remove.autowrap_mode = TextServer.AUTOWRAP_OFF
            remove.custom_minimum_size = Vector2(88, 48)
            row.add_child(remove)
        panel = holding(PanelContainer(), row)
        panel.custom_minimum_size, panel.mouse_filter = Vector2(0, 46), Control.MOUSE_FILTER_PASS
        panel.theme_type_variation = "MyRow" if member.is_me else ""
        return panel

    def _choose(self, group: int) -> None:
        self.storage.change(settings.RANKS_GROUP, group)
        super().leave()

    def _open(self, group: int) -> None:
        self.feedback.play("click")
        self._opened = group
        self.refresh()

    def _ask_name(self) -> None:
        self._ask(tr("Start a group"), tr("Give it a name. You then get a code to pass on."), True)

    def _ask_code(self) -> None:
        self._ask(tr("Join with a code"), tr("Its members see your name and your scores."), False)

    def _ask(self, title: str, text: str, is_new: bool) -> None:
        client, storage, entered = self.online.client, self.storage, list[Group]()

        async def enter(typed: str) -> None:
            request = groups.create_group if is_new else groups.join_group
            entered.append(await request(client.as_player(), typed))
            storage.change(settings.RANKS_GROUP, entered[0].id)

        def show() -> None:
            self.groups = [*(it for it in self.groups or () if it.id != entered[0].id), entered[0]]
            self._open(entered[0].id)

        Prompt(self.online, title, text, enter, then=show)

    def _invite(self, group: Group) -> None:
        words = tr("Join “{name}” in Quintet, under Ranks and Groups:", name=group.name)
        lines = words.replace(LINE_MAY_BREAK, ""), self.online.client.address, group.code
        send_text(self, "\n".join(lines))

    def _ask_to_remove(self, group: Group, member: Member) -> None:
        request = partial(groups.remove_member, self.online.client.as_player(), group, member)
        if member.is_me:
            word, name, text = phrase("Leave"), group.name, tr("You need its code to come back.")
        else:
            word, name, text = phrase("Remove"), member.name, tr("The group also gets a new code.")
        actions = Action("Confirm", word, "check", partial(self.online.request, request)), CANCEL
        self.overlay.ask(tr(word), text, actions, name_label(name, "Heading", centred=True))
