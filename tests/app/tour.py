"""Visits every screen and dialog, and checks how each is laid out."""

from godot import BaseButton, Control, Label, LineEdit, ScrollContainer, Slider

from py_scripts.app.automation.hand import ancestors
from py_scripts.app.screens.entrances import watch
from py_scripts.core.daily import today
from py_scripts.core.library import ORDINARY
from py_scripts.core.progress import Record
from py_scripts.core.rng import Rng
from py_scripts.core.round import Round
from py_scripts.core.search import finish
from py_scripts.games import NAMES, find_game

SLACK = 1.0  # for rounding


def all_but_finished(name):
    """A dealt round, and the move that ends it."""
    game, rng = find_game(name), Rng(1)
    played = Round.new(game, "seed=1")
    while not played.is_over:
        is_puzzle = name in ("boa", "mahjong")
        move = (
            finish(game.hint(played.state)) if is_puzzle else rng.choice(game.moves(played.state))
        )
        played.play(move)
    played.undo()
    return played, move


async def win_level(player):
    """Without touches or waiting, for tests that are about what follows."""
    for move in player.round.state.level.route[len(player.round.line) :]:
        player.session.make(player.round.game.parse_move(move))
    await skip_ending(player)


async def skip_ending(player):
    player.screen.ending.start(0.001)
    await player.until(lambda: player.dialog)


async def stops(player, games=NAMES):
    """Yields a name at each."""
    await player.go_home()
    for name in games:
        await player.start(name)
        player.overlay.close_all()  # a timed round that an earlier tour left opens in a pause
        yield name
        await player.press("Pause")
        for door in ("New", "Share", "Settings", "HowTo", "Skins"):
            await player.press(door)
            yield f"{name} {door}"
            while door == "HowTo" and "Next" in player.buttons():
                await player.press("Next")
                yield f"{name} {door} {player.dialog}"
            player.overlay.close_top()
        yield f"{name} paused"
        played, last_move = all_but_finished(name)
        player.screen.present(player.screen.seat.take(played))
        player.session.make(last_move)
        await skip_ending(player)
        yield f"{name} over"
        watch(player.router, played)
        yield f"{name} replay"
        player.storage.library.finish_round(played, ORDINARY, 1798761600)
        await player.start(name, "journey=1")
        yield f"{name} level"
        await win_level(player)
        yield f"{name} level won"
        await player.press("Map")
        yield f"{name} map"
    for stars, name in enumerate(NAMES[:4]):
        player.storage.library.note_record(name, f"challenge-{today()}", Record(1, 2, stars))
    await player.go_home()
    yield "home"
    await player.press("Settings")
    yield "settings"
    await player.press("Language")
    yield "languages"
    for door, *more in (
        ("daily", "Share"),
        ("daily", "Endless"),
        ("awards", "Boa"),
        ("statistics",),
        ("leaderboard", "Account"),
        ("rounds", "OpenCode"),
        ("friends", "EnterCode"),
    ):
        await player.go_home()
        for name in (door, *more):
            await player.press(name)
            yield name


def showing(player, kind=Control):
    found = player.front().find_children("*", "Control", True, False)
    own = (each for each in found if each.get_viewport() == player.tree.root)
    return [each for each in own if isinstance(each, kind) and each.is_visible_in_tree()]


def is_reachable(control, safe):
    """Within the safe area, or brought there by scrolling."""
    box = control.get_global_rect()
    scroll = next((each for each in ancestors(control) if isinstance(each, ScrollContainer)), None)
    if scroll is None:
        return safe.grow(SLACK).encloses(box)
    window = scroll.get_global_rect().grow(SLACK)
    fits_across = window.position.x <= box.position.x and box.end.x <= window.end.x
    is_scrollable = scroll.get_h_scroll_bar().max_value > scroll.size.x + SLACK
    is_row = is_scrollable and scroll.get_v_scroll_bar().max_value <= scroll.size.y + SLACK
    return is_reachable(scroll, safe) and (fits_across or (is_row and safe.size.x > safe.size.y))


def layout_faults(player):
    safe, faults = player.device.safe_area, []
    for control in showing(player, BaseButton | Slider | LineEdit):
        narrowest = 44 if control.theme_type_variation == "DayButton" and safe.size.x < 344 else 48
        if control.size.x < narrowest - 0.1 or control.size.y < 47.9:
            faults.append(f"{control.name} is only {control.size}")
        if not (control.accessibility_name or getattr(control, "text", "")):
            faults.append(f"{control.name} has no accessible name")
    for control in showing(player, BaseButton | Slider | LineEdit | Label):
        if not is_reachable(control, safe):
            faults.append(f"{control.name} at {control.get_global_rect()} is outside {safe}")
    for label in showing(player, Label):
        holder = next((each for each in ancestors(label) if isinstance(each, BaseButton)), None)
        is_badge = label.theme_type_variation == "Badge"
        spills = holder and not holder.get_global_rect().grow(2).encloses(label.get_global_rect())
        if label.text and (
            (spills and not is_badge) or label.get_visible_line_count() < label.get_line_count()
        ):
            faults.append(f"the text {label.text!r} overflows")
    return faults


async def faults_on_tour(player, games=NAMES):
    faults = []
    async for stop in stops(player, games):
        await player.frames(4)
        faults += [f"{stop}: {fault}" for fault in layout_faults(player)]
    return faults
