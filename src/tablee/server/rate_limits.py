"""What one address may use: requests, new tables, storage and sockets."""

import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from starlette.types import Scope

from tablee.engine.translation import Phrase
from tablee.server.settings import Settings
from tablee.tables.errors import TooManyRequests, reason
from tablee.tables.requests import Quota

REMEMBERED_ADDRESSES = 20_000


class _TokenBuckets:
    """Each address may spend its whole allowance at once, and earns it back over the period."""

    def __init__(self, allowance: int, period: float, refusal: Phrase) -> None:
        self._allowance = allowance
        self._rate = allowance / period
        self._refusal = refusal
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, address: str, cost: int = 1) -> None:
        now = time.monotonic()
        left, when = self._left.pop(address, (self._allowance, now))
        left = min(self._allowance, left + (now - when) * self._rate)
        self._left[address] = (left - cost if left >= cost else left, now)
        if len(self._left) > REMEMBERED_ADDRESSES:
            self._left.popitem(last=False)
        if left < cost:
            raise TooManyRequests(self._refusal)


class _AddressQuota(Quota):
    def __init__(self, address: str, tables: _TokenBuckets, stored: _TokenBuckets) -> None:
        self._address = address
        self._tables = tables
        self._stored = stored

    def count_table(self) -> None:
        self._tables.spend(self._address)

    def count_bytes(self, size: int) -> None:
        self._stored.spend(self._address, size)


class RateLimits:
    def __init__(self, settings: Settings) -> None:
        self._limits = limits = settings.limits
        self._enabled = settings.rate_limited
        requests, tables = limits.requests_per_minute, limits.tables_per_hour
        stored = limits.stored_bytes_per_day
        self._requests = _TokenBuckets(requests, 60, reason("many_requests", n=requests))
        self._tables = _TokenBuckets(tables, 3600, reason("many_tables", n=tables))
        self._stored = _TokenBuckets(stored, 24 * 3600, reason("many_bytes", n=stored))
        self._sockets: Counter[str] = Counter()

    def request(self, scope: Scope) -> None:
        if self._enabled:
            self._requests.spend(_address(scope))

    def quota(self, scope: Scope) -> Quota:
        if not self._enabled:
            return Quota()
        return _AddressQuota(_address(scope), self._tables, self._stored)

    @contextmanager
    def socket(self, scope: Scope) -> Iterator[None]:
        address, limits = _address(scope), self._limits
        if self._sockets.total() >= limits.sockets:
            raise TooManyRequests(reason("server_full", most=limits.sockets))
        if self._enabled and self._sockets[address] >= limits.sockets_per_address:
            raise TooManyRequests(reason("many_sockets", most=limits.sockets_per_address))
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def _address(scope: Scope) -> str:
    return _network_of((scope.get("client") or [""])[0])


@lru_cache(maxsize=1024)
def _network_of(host: str) -> str:
    """An IPv6 address counts as its /64 network, since one home can use any address in that."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
