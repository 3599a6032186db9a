"""What a new player must be able to see: a skin's look, the account, and a whole code."""

from py_scripts.app.board.skin import skins_of
from py_scripts.app.board.wiring import chosen_skin
from py_scripts.app.descriptions import about
from py_scripts.app.widgets.make import GOLD
from py_scripts.games import NAMES
from tests.app.desk import clipboard
from tests.app.engine_online import join
from tests.app.engine_ranks import drawn_on_demand, press
from tests.app.tour import layout_faults

PHONE, WIDE = (390, 844), (1280, 720)


async def look(player, screen, name):
    for size in (WIDE, PHONE):
        await player.resize(*size)
        await player.frames(4)
        await screen.shot(f"{name}-{size[0]}")
        assert layout_faults(player) == [], (name, size)


def part(player, name):
    return player.front().find_child(name, True, False)


async def test_the_picker_has_a_picture_of_every_skin(player):
    pictures = set()
    for game in NAMES:
        await player.start(game, "journey=1")
        await press(player, "Pause", "Skins")
        for name in skins_of(game):
            texture = part(player, f"Skin-{name}").picture.texture
            assert texture.resource_path == f"res://scenes/{game}/skins/{name}.webp"
            pictures.add(texture.resource_path)
    assert len(pictures) == 20


@drawn_on_demand
async def test_a_skin_is_chosen_by_its_picture(player, screen):
    await player.start("boa", "journey=1")
    await press(player, "Pause", "Skins")
    await look(player, screen, "skins")
    await player.tap(part(player, "Skin-contrast").picture.get_global_rect().get_center())
    assert chosen_skin(player.storage, "boa") == skins_of("boa")["contrast"]
    await player.resize(568, 320)
    await screen.shot("skins-low")
    assert len({part(player, f"Skin-{name}").position.y for name in skins_of("boa")}) == 1


@drawn_on_demand
async def test_ranks_names_the_way_to_the_account(player, screen, server_url):
    await join(player, server_url, "Ada")
    assert player.screen.title.text == "Account"
    await player.press("Home")
    assert player.buttons()["Account"].text == "Account"
    await player.until(lambda: "Loading…" not in player.texts())
    await look(player, screen, "ranks")


@drawn_on_demand
async def test_a_code_that_is_cut_short_says_so(player, screen):
    await player.start("merge", "seed=1")
    await player.follow_hints(3)
    with clipboard() as copied:
        await press(player, "Pause", "Share", "CopyMoves")
    player.overlay.clear_notices()
    await look(player, screen, "share")
    field = part(player, "Code")
    assert field.text == copied[-1] and field.right_icon
    assert "All of it is copied." in player.texts()
    field.text = "QT1-SHORT"
    await player.until(lambda: not field.right_icon and not part(player, "Length").visible)


async def test_the_accents_come_from_their_resource(player):
    colors = [GOLD, *(about(game).accent for game in NAMES)]
    assert (
        " ".join(color.to_html(False) for color in colors)
        == "ffc94a 4fd2ff b57bff 58e87f ffc400 ff7d8e"
    )
