"""Counts what each address and player does, in windows that open with the first use."""

from hashlib import sha256
from ipaddress import IPv6Address, ip_address

from sqlalchemy import case, delete, select, update

from .database import Database, now, upsert
from .limits import GROUP_GUESSES, GUESSES, REQUESTS, Rate, RefusalError
from .tables import link_codes, rates

FURTHEST_SECONDS = 7_200  # longer than any window or link code lasts


class SharedRates:
    """In the database, so that more replicas allow no more."""

    def __init__(self, database: Database, scale: int) -> None:
        self._database, self._scale = database, scale

    def spend(self, rate: Rate, who: object) -> None:
        key, moment = key_of(rate, who), now()
        is_over, fresh_end = rates.c.expires <= moment, moment + rate.seconds
        is_too_far = rates.c.expires > fresh_end  # the clock was set back
        renewed = {
            "used": case((is_over, 1), else_=rates.c.used + 1),
            "expires": case((is_over | is_too_far, fresh_end), else_=rates.c.expires),
        }
        with self._database.writing() as db:
            first = upsert(db, rates).values(key=key, used=1, expires=fresh_end)
            counting = first.on_conflict_do_update(index_elements=["key"], set_=renewed)
            used, expires = db.execute(counting.returning(rates.c.used, rates.c.expires)).one()
        most = rate.most if rate in (GUESSES, GROUP_GUESSES) else rate.most * self._scale
        if used > most:
            raise too_many(rate, most, expires - moment)

    def refund(self, rate: Rate, who: object) -> None:
        """A guess is counted before it is tried, so that many at once get no extra tries."""
        with self._database.writing() as db:
            spent = update(rates).where(rates.c.key == key_of(rate, who), rates.c.used > 0)
            db.execute(spent.values(used=rates.c.used - 1))

    def sweep(self) -> None:
        """Drops the windows and link codes that have expired, or that a wrong clock dated."""
        with self._database.writing() as db:
            for key in (rates.c.key, link_codes.c.player):
                is_current = key.table.c.expires.between(now() + 1, now() + FURTHEST_SECONDS)
                old = select(key).where(~is_current)
                db.execute(delete(key.table).where(key.in_(old.with_for_update(skip_locked=True))))


class RequestRate:
    """In memory, so that a flood is refused before it reaches the database."""

    def __init__(self, scale: int) -> None:
        self._most, self._expires = REQUESTS.most * scale, 0
        self._used: dict[str, int] = {}

    def spend(self, caller: str) -> None:
        if not 0 < self._expires - now() <= REQUESTS.seconds:
            self._used, self._expires = {}, now() + REQUESTS.seconds
        self._used[caller] = self._used.get(caller, 0) + 1
        if self._used[caller] > self._most:
            raise too_many(REQUESTS, self._most, self._expires - now())


def key_of(rate: Rate, who: object) -> str:
    return sha256(f"{rate.name} {who}".encode()).hexdigest()


def too_many(rate: Rate, most: int, wait: int) -> RefusalError:
    cause = f"too many {rate.name}: the limit is {most} in {rate.seconds} seconds"
    return RefusalError(429, cause, max(1, wait))


def caller_of(client: tuple[str, int] | None) -> str:
    """An IPv6 household has a whole /64."""
    try:
        address = ip_address(client[0] if client else "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or address.packed[:8].hex())
    return str(address)
