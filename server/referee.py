"""Replays in other processes, in two lanes, so that a long one holds up no short one."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing import get_context

from . import limits
from .limits import RefusalError
from .replay import Verdict, start_worker, verify


class Lane:
    def __init__(self, is_quick: bool, workers: int, room: int, room_a_player: int) -> None:
        self._is_quick, self._workers = is_quick, workers
        self._room, self._room_a_player = room, room_a_player
        self._waiting: Counter[int] = Counter()
        self._pool = self._new_pool()

    async def verify(self, player: int, save: str) -> Verdict | None:
        pool = self._pool
        try:
            with self._seat(player):
                return await asyncio.wrap_future(pool.submit(verify, save, self._is_quick))
        except BrokenProcessPool:
            if pool is self._pool:
                self._pool = self._new_pool()
            raise RefusalError(503, "a replay was interrupted; try again", 1) from None

    def close(self) -> None:
        self._pool.shutdown(wait=self._is_quick or not self._waiting, cancel_futures=True)

    @contextmanager
    def _seat(self, player: int) -> Iterator[None]:
        if self._waiting.total() >= self._room or self._waiting[player] >= self._room_a_player:
            raise RefusalError(429, "too many replays are waiting", 1 if self._is_quick else 10)
        self._waiting += Counter([player])
        try:
            yield
        finally:
            self._waiting -= Counter([player])

    def _new_pool(self) -> ProcessPoolExecutor:
        niceness = 0 if self._is_quick else 5
        return ProcessPoolExecutor(self._workers, get_context("spawn"), start_worker, (niceness,))


class Referee:
    def __init__(self, workers: int) -> None:
        self._quick = Lane(True, workers, limits.WAITING_QUICK_REPLAYS, limits.REPLAYS_A_PLAYER)
        self._long = Lane(False, max(1, workers // 2), limits.WAITING_LONG_REPLAYS, 2)

    async def verify(self, player: int, save: str) -> Verdict:
        verdict = await self._quick.verify(player, save) or await self._long.verify(player, save)
        assert verdict is not None
        return verdict

    def close(self) -> None:
        self._quick.close()
        self._long.close()
