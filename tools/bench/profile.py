"""What a setting, a finish and an idle sync cost a player with ten years of daily rounds."""

import asyncio
import tempfile
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from pathlib import Path
from statistics import mean, median
from time import process_time

from py_scripts.core.daily import daily_mode
from py_scripts.core.library import ORDINARY, PROFILE, Library
from py_scripts.core.progress import RESULTS_KEPT, WON, Record
from py_scripts.core.rng import Rng
from py_scripts.core.round import AnyRound, Round
from py_scripts.core.store import Store
from py_scripts.games import NAMES, find_game, load_round
from py_scripts.online.client import OnlineClient
from py_scripts.online.connection import Response
from tools.bench.server import serving

DAYS, REPEATS = 3_650, 200


def add_dailies(library: Library, days: int) -> None:
    rng = Rng(0)
    for number in range(days):
        mode = daily_mode(str(date(2017, 1, 1) + timedelta(number)))
        for game in NAMES:
            library.profile.progress.note_record(game, mode, Record(rng.below(3000), WON))
    library.save_profile()


def finished_round(seed: int) -> AnyRound:
    played, rng = Round.new(find_game("tentrix"), f"seed={seed}"), Rng(seed)
    while not played.is_over:
        played.play(rng.choice(played.game.moves(played.state)))
    return played


def cpu_ms(act: Callable[[int], object], repeats: int) -> dict[str, float]:
    times = []
    for number in range(repeats):
        began = process_time()
        act(number)
        times.append(1000 * (process_time() - began))
    return {kind.__name__: round(kind(times), 2) for kind in (median, mean, max)}


async def sync_bytes(library: Library, folder: Path) -> dict[str, int]:
    """The bodies of all requests and replies, with a real server on loopback."""
    sizes: list[int] = []
    with serving("", folder) as http:

        async def send(method: str, url: str, headers: Mapping[str, str], body: bytes) -> Response:
            reply = http.request(method, url, headers=headers, content=body)
            sizes.append(len(body) + len(reply.content))
            return Response(reply.status_code, reply.content)

        async def synced() -> int:
            sizes.clear()
            if errors := (await client.sync()).errors:
                raise errors[0]
            return sum(sizes)

        address = str(http.base_url).removesuffix("/v1/")
        client = OnlineClient(library, send, lambda: asyncio.sleep(0), address)
        await client.join("Ada")
        first, idle = await synced(), await synced()
        library.finish_round(finished_round(10**6), ORDINARY, 10**9)
        return {"first": first, "idle": idle, "after_a_finish": await synced()}


def measure() -> object:
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder, "saves"), print)
        library = Library(store, load_round)
        rounds = [finished_round(seed) for seed in range(RESULTS_KEPT + REPEATS)]
        for _ in range(RESULTS_KEPT):
            library.finish_round(rounds.pop(), ORDINARY, 0)
        add_dailies(library, DAYS)
        return {
            "bytes": (store.folder / PROFILE).stat().st_size,
            "finish_ms": cpu_ms(lambda n: library.finish_round(rounds[n], ORDINARY, n), REPEATS),
            "setting_ms": cpu_ms(lambda number: library.prefer("music", number), REPEATS),
            "fold_ms": cpu_ms(lambda _: library.save_profile(), 1),
            "open_ms": cpu_ms(lambda _: Library(store, load_round), 5),
            "sync_bytes": asyncio.run(sync_bytes(library, Path(folder, "server"))),
        }
