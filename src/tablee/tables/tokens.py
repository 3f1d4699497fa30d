"""Secrets that open a seat or a table. Only their digests are kept."""

# Compiled with mypyc.

import hashlib
import hmac
import re
import secrets

TABLE_ID = re.compile(r"[0-9a-f]{20}")


def new_table_id() -> str:
    """Unguessable too, since whoever knows it may watch."""
    return secrets.token_hex(10)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """A token has 192 random bits, so a slow hash or a salt would add nothing."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def matches(offered: str | None, kept: str | None) -> bool:
    """Compare two digests in constant time."""
    if offered is None or kept is None:
        return False
    return hmac.compare_digest(offered.encode(), kept.encode())
