"""What one address may use: requests, new tables, storage and sockets."""

import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from starlette.types import Scope

from tablee.engine.translation import Phrase
from tablee.server.refusals import TooMany, reason
from tablee.server.settings import Settings

REMEMBERED_ADDRESSES = 20_000


class _Buckets:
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
            raise TooMany(self._refusal)


class Rations:
    def __init__(self, settings: Settings) -> None:
        self._limits = limits = settings.limits
        self._rationed = settings.rationed
        requests, tables = limits.requests_per_minute, limits.tables_per_hour
        stored = limits.stored_bytes_per_day
        self._requests = _Buckets(requests, 60, reason("many_requests", n=requests))
        self._tables = _Buckets(tables, 3600, reason("many_tables", n=tables))
        self._stored = _Buckets(stored, 24 * 3600, reason("many_bytes", n=stored))
        self._sockets: Counter[str] = Counter()

    def request(self, scope: Scope) -> None:
        if self._rationed:
            self._requests.spend(_address(scope))

    def table(self, scope: Scope) -> None:
        if self._rationed:
            self._tables.spend(_address(scope))

    def storage(self, scope: Scope, size: int) -> None:
        if self._rationed:
            self._stored.spend(_address(scope), size)

    @contextmanager
    def socket(self, scope: Scope) -> Iterator[None]:
        address, limits = _address(scope), self._limits
        if self._sockets.total() >= limits.sockets:
            raise TooMany(reason("server_full", most=limits.sockets))
        if self._rationed and self._sockets[address] >= limits.sockets_per_address:
            raise TooMany(reason("many_sockets", most=limits.sockets_per_address))
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def _address(scope: Scope) -> str:
    return _household((scope.get("client") or [""])[0])


@lru_cache(maxsize=1024)
def _household(host: str) -> str:
    """One home has a whole IPv6 network to choose addresses from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
