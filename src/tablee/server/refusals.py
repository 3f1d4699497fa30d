"""Why a request is turned down. Each kind is an HTTP status, and its message is one line."""

from pathlib import Path

from tablee.engine.translation import Phrase

SERVER = Path(__file__).parent


def reason(key: str, /, **values: object) -> Phrase:
    """From `[refused]` in the server's words. It is told in the language of the request."""
    return Phrase.of(SERVER, f"refused.{key}", **values)


class Refused(Exception):
    status = 400

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason

    def told(self, lang: str) -> str:
        return " ".join(self.reason.told(lang).split()).encode(errors="replace").decode()


class Stranger(Refused):
    """No token, or one that this table does not know."""

    status = 401


class Forbidden(Refused):
    status = 403


class Missing(Refused):
    status = 404


class WrongMethod(Refused):
    status = 405


class Conflict(Refused):
    """A sound request, at the wrong moment."""

    status = 409


class Damaged(Refused):
    """What is stored of this table no longer replays."""

    status = 410


class TooLarge(Refused):
    status = 413


class Invalid(Refused):
    status = 422


class TooMany(Refused):
    status = 429


class Broken(Refused):
    status = 500


class Unavailable(Refused):
    """Storage did not answer. Nothing is acknowledged, and the same request may be sent again."""

    status = 503
