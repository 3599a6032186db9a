"""How a result to beat is shown, and the name that goes with the player's own."""

from collections.abc import Sequence

from godot import Color, HBoxContainer, LineEdit, PanelContainer, VBoxContainer, Vector2

from py_scripts.app import browser, settings
from py_scripts.app.descriptions import about
from py_scripts.app.services.online import Online
from py_scripts.app.widgets.make import GOLD, TOUCH_SIZE, holding, label
from py_scripts.app.widgets.name_label import name_label
from py_scripts.app.words import LINE_MAY_BREAK, figure, tr
from py_scripts.core.round import AnyRound
from py_scripts.online.marks import Mark, code_with, tidy_name
from py_scripts.online.terms import LONGEST_NAME


def own_name(online: Online) -> str:
    given = online.storage.setting(settings.NAME_IN_LINKS)
    return given or (online.client.name if online.is_joined else "")


def name_field(online: Online) -> LineEdit:
    """What is typed in it is the player's name in links from then on."""
    field = LineEdit()
    field.name, field.max_length, field.text = "OwnName", LONGEST_NAME, own_name(online)
    field.placeholder_text = field.accessibility_name = tr("Your name")
    field.custom_minimum_size, field.context_menu_enabled = Vector2(0, TOUCH_SIZE), False
    prefer = online.storage.library.prefer
    field.text_changed.connect(lambda typed: prefer(settings.NAME_IN_LINKS.key, tidy_name(typed)))
    return field


def remarks_on(mark: Mark) -> list[str]:
    remarks = (
        (mark.moves, f"{tr('Moves')} {mark.moves}"),
        (mark.is_failed, tr("Not solved")),
        (mark.is_helped, tr("With help")),
    )
    return [words for applies, words in remarks if applies]


def mark_card(mark: Mark, name: str, is_winner: bool) -> PanelContainer:
    score = label(figure(mark.score), "Title", centred=True)
    score.self_modulate = GOLD if is_winner else Color.WHITE
    remarks = (
        [label(" · ".join(found), "Note", centred=True)] if (found := remarks_on(mark)) else []
    )
    column = holding(VBoxContainer(), score, name_label(name, centred=True), *remarks)
    column.add_theme_constant_override("separation", 0)
    card = holding(PanelContainer(), column)
    card.size_flags_horizontal, card.mouse_filter = card.SIZE_EXPAND_FILL, card.MOUSE_FILTER_PASS
    return card


def side_by_side(mine: Mark, my_name: str, theirs: Mark) -> HBoxContainer:
    outcome = mine.against(theirs)
    cards = (
        mark_card(mine, my_name, outcome == "won"),
        mark_card(theirs, theirs.name or tr("Friend"), outcome == "lost"),
    )
    return holding(HBoxContainer(), *cards)


def message_for(played: AnyRound, marks: Sequence[Mark]) -> str:
    """No typed name is in it, as one could pass for a code."""
    game, score = tr(about(played.game.name).title), figure(marks[0].score)
    words = tr("I scored {score} in {game}. Can you beat that?", score=score, game=game)
    if len(marks) > 1 and marks[0].against(marks[1]) != "won":
        words = tr("I scored {score} in your round of {game}.", score=score, game=game)
    return f"{words}\n{browser.link_to(code_with(played, marks))}".replace(LINE_MAY_BREAK, "")
