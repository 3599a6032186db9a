"""Causes of errors, reached by touch in other languages."""

import errno
import json
from contextlib import contextmanager
from unittest.mock import patch

from py_scripts.app import files, settings
from py_scripts.app.words import LANGUAGES, LINE_MAY_BREAK, explain
from py_scripts.core import puzzles
from py_scripts.core.assets import read_asset
from py_scripts.core.codes import checked_digits
from py_scripts.core.text import Cause, InputError
from py_scripts.games import find_game
from py_scripts.online import groups
from tests.app.engine_matches import accept, wire
from tests.app.engine_online import fill_in, join
from tests.app.engine_ranks import other_device, press
from tests.app.friend import Friend
from tests.core.disks import failing
from tests.languages.engine_languages import SMALLEST_PHONE, faults_in_front


def speak(player, language):
    player.storage.change(settings.LANGUAGE, language)


def told(player):
    return player.front().message.text.replace(LINE_MAY_BREAK, "")


async def open_code(player, body):
    await player.go_home()
    await player.press("rounds")
    await fill_in(player, "OpenCode", f"QT1-{checked_digits(body.encode())}")


@contextmanager
def choosing(path):
    """In place of the system's file dialog."""
    with patch.object(files, "pick", lambda _mode, _name, then: then(str(path)) or True):
        yield


@contextmanager
def journey_file(game, read):
    rules = find_game(game).puzzles()
    with patch.object(puzzles, "read_asset", read), patch.dict(vars(rules)):
        vars(rules).pop("journey", None)
        yield


async def test_a_code_with_an_illegal_move_says_which_and_why(player):
    speak(player, "de")
    await open_code(player, "dots 1~players=2~7;7")
    assert told(player) == "Eintrag 2 der Zugliste, '7': Linie 7 ist schon gezogen"
    await open_code(player, "tentrix 1~seed=1~0 11 0")
    assert told(player).endswith(": die Reihe muss eine ganze Zahl von 0 bis 9 sein, nicht '11'")
    speak(player, "ru")
    await open_code(player, "merge 9~~")
    assert told(player) == "У сохранения правила версии 9, из более новой версии Quintet"  # noqa: RUF001


async def test_text_from_a_code_stays_text_and_fits_in_every_language(player):
    await player.resize(*SMALLEST_PHONE)
    for language in LANGUAGES:
        speak(player, language)
        for text in ("{known}{0}%s[b]x[/b]", "Undo"):
            await open_code(player, f"{text} 1~~")
            assert f"'{text}'" in told(player)
            assert told(player).startswith("Unknown game") == (language == "en")
            assert await faults_in_front(player) == [], language


async def test_an_import_says_what_is_wrong_with_the_file(player):
    speak(player, "es")
    await player.go_home()
    await player.press("rounds")
    path = player.folder / "chosen.json"
    for text, cause in (
        (None, f"No existe ese archivo o carpeta\n{path}"),
        ('{"quintet-pro', "El archivo está cortado o dañado"),
        ("{}", "Esto no es un perfil de Quintet"),
        (json.dumps({"quintet-profile": 99}), "Este perfil es de un Quintet más nuevo"),
        (json.dumps({"quintet-profile": "1"}), "Un valor guardado debe ser de tipo int, no str"),
    ):
        if text:
            path.write_text(text)
        with choosing(path):
            await player.press("Import")
        assert (player.dialog, told(player)) == ("No se puede importar este archivo", cause)
        await player.back()


async def test_an_export_gives_the_systems_reason(player):
    speak(player, "fr")
    await player.go_home()
    await player.press("rounds")
    with choosing(path := player.folder / "gone" / "{a}%s.json"):
        await player.press("Export")
    assert told(player) == f"Ce fichier ou dossier n\u2019existe pas\n{path}"
    await player.back()
    with choosing(path := player.folder / "full.json"), failing("replace", "", errno.ENOSPC):
        await player.press("Export")
    assert told(player) == f"Le stockage est plein\n{path}"


async def test_a_bad_level_file_names_its_line(player):
    speak(player, "ja")
    text = read_asset("merge/journey.txt")
    line = text[: text.index("goal:")].count("\n") + 1
    for read, cause in (
        (
            lambda _: text.replace("goal:", "goal: {x} 1,", 1),
            f"、{line}行目\uff1a'{{x}}' という目標",
        ),
        (
            lambda _: b"\xe9".decode(),
            " を UTF-8 のテキストとして読めません\uff1a文字コードがちがいます",
        ),
    ):
        await player.go_home()
        with journey_file("merge", read):
            await player.press("merge-journey")
        assert told(player).startswith(f"merge/journey.txt{cause}")
        player.overlay.close_all()


async def test_a_cause_opens_with_a_capital_but_a_value_is_left_alone(player):
    speak(player, "tr")
    assert explain(Cause("the system reported an error")).startswith("İşletim")
    assert explain(InputError("{key} comes before the first level", key="par")).startswith("par ")


async def test_the_servers_refusals_arrive_translated(player, server_url):
    speak(player, "it")
    other = (await other_device(player, server_url, "Bea")).as_player()
    await join(player, server_url, "Ada")
    await press(player, "Home", "Groups")
    await fill_in(player, "Enter", "AAAA-AAAA")
    await player.until(lambda: told(player).startswith("Il codice"), "a refusal")
    await player.back()
    own = await groups.create_group(player.screen.online.client.as_player(), "Casa")
    joined = await groups.join_group(other, own.code)
    await press(player, "Home", "Groups", f"Open-{own.id}", f"Remove-{joined.members[1].id}")
    await groups.remove_member(other, joined, joined.members[1])  # she leaves by herself
    await player.press("Confirm")
    await player.until(lambda: player.notice == "Quel giocatore se n\u2019è andato.", "a notice")


async def test_a_match_without_a_connection_says_so(player, server_url):
    speak(player, "pl")
    await accept(player, Friend(server_url).invite())
    await player.press("Friends")
    with wire(player, is_cut=True):
        await player.press("Invite")
        await player.until(lambda: "Retry" in player.buttons())
    assert told(player) == "Brak połączenia z serwerem."
