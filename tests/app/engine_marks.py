"""Beat my score: a link with a result, the round against it, and the answer. No server runs."""

from py_scripts.games import NAMES
from py_scripts.online.marks import Mark, code_with, marks_in
from tests.app.desk import clipboard
from tests.app.tour import all_but_finished, layout_faults, skip_ending, win_level


async def open_link(player, text):
    await player.go_home()
    await player.press("friends")
    await player.press("EnterCode")
    player.front().find_child("Text", True, False).text = text
    await player.press("OK")


def type_name(player, name):
    field = player.front().find_child("OwnName", True, False)
    field.text = name
    field.text_changed.emit(name)


async def play_out(player, moves):
    """Both sides' moves, with no waiting."""
    player.overlay.close_all()
    for move in moves:
        player.session.make(player.round.game.parse_move(move))
    await skip_ending(player)


def whole_round(game):
    played, last = all_but_finished(game)
    return played.at_start().after([*played.line, str(last)])


def chips(player):
    return {chip.stat.label.strip("\u200b"): chip.stat.value for chip in player.screen.hud.chips}


async def test_each_game_is_played_against_a_mark_and_answered_with_one_tap(player):
    for game, lead, title in zip(
        NAMES,
        (1, -1, 0, -1, 1),
        (
            "{x} Best wins",
            "You beat {x} Best!",
            "It's a draw",
            "You beat {x} Best!",
            "{x} Best wins",
        ),
        strict=True,
    ):
        played = whole_round(game)
        theirs = Mark("{x} Best", played.score + lead)
        await open_link(player, code_with(played, [theirs]))
        assert (player.dialog, theirs.name in player.texts()) == ("Beat my score", True)
        if game == NAMES[0]:
            type_name(player, " Bo ")
        await player.press("Play")
        assert (player.round.start, player.round.log) == (played.start, [])
        await player.relaunch()
        await player.press("rounds")
        await player.press(f"{game}-shared")
        assert chips(player)[theirs.name].replace("\u00a0", "") == str(theirs.score)
        await play_out(player, played.log)
        assert player.dialog == title
        with clipboard() as copied:
            await player.press("Answer")
        assert marks_in(copied[-1]) == [Mark("Bo", played.score), theirs]


async def test_a_won_level_is_sent_and_its_answer_says_who_won(player):
    await player.go_home()
    await player.press("tentrix-journey")
    await win_level(player)
    level = player.round
    await player.press("Share")
    type_name(player, "Ada")
    with clipboard() as copied:
        await player.press("Send")
    (mine,) = marks_in(copied[-1])
    assert mine == Mark("Ada", level.score, level.state.spent)

    await open_link(player, code_with(level, [Mark("Bo", level.score + 1, 9), mine]))
    assert player.dialog == "Bo wins"
    await player.press("Play")
    assert chips(player)["Bo"] == f"0/{level.score + 1}"
    for _ in range(2):
        await win_level(player)
        assert player.dialog == "Bo wins"
        await player.press("Again")


async def test_a_cut_link_opens_its_round_and_says_so(player):
    played = whole_round("tentrix")
    await open_link(player, code_with(played, [Mark("Ada", 5)])[:-3])
    assert player.notice == "The score in this link is cut off or damaged."
    assert (player.round.start, "Best" in chips(player)) == (played.start, True)


async def test_the_dialogs_of_a_mark_fit(player):
    played, faults = whole_round("tentrix"), []
    theirs = Mark("Wilhelmina Wolkenkuckucksheim 3.", played.score - 9, is_helped=True)

    async def check(name):
        await player.frames(2)
        for size in ((320, 568), (568, 320), (390, 844)):
            await player.resize(*size)
            faults.extend(f"{name} at {size}: {fault}" for fault in layout_faults(player))

    await open_link(player, code_with(played, [theirs._replace(name="Ada")]))
    await check("dare")
    await open_link(player, code_with(played, [theirs, Mark("", 12)]))
    await check("answer")
    await player.press("Play")
    await check("against")
    await play_out(player, played.log)
    await check("beaten")
    await player.back()
    await player.press("Pause")
    await player.press("Share")
    await check("sending")
    assert faults == []
