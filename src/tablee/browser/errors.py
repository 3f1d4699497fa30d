"""The refusals that only a browser gives."""

from pathlib import Path

from tablee.engine.translation import Phrase
from tablee.tables.errors import RequestError, Unavailable


def reason(key: str, /, **values: object) -> Phrase:
    return Phrase.of(Path(__file__).parent, f"refused.{key}", **values)


class NeedsServer(RequestError):
    status = 501


class StoreRefused(Unavailable):
    """The browser's store is full or blocked. Sending again helps only once a person has acted."""

    status = 507
