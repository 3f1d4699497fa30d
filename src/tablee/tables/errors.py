"""Why a request is refused. Each kind has an HTTP status, and its message is one line."""

import logging
from pathlib import Path

from tablee.engine.errors import reason_of
from tablee.engine.text import replace_surrogates
from tablee.engine.translation import Phrase

TABLES = Path(__file__).parent

log = logging.getLogger(__name__)


def reason(key: str, /, **values: object) -> Phrase:
    """A message from `[refused]` in `words/`, to be translated once the reader is known."""
    return Phrase.of(TABLES, f"refused.{key}", **values)


class RequestError(Exception):
    status = 400

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason

    def message(self, lang: str) -> str:
        return replace_surrogates(" ".join(self.reason.told(lang).split()))


class Unauthorized(RequestError):
    """No token, or one that this table does not know."""

    status = 401


class Forbidden(RequestError):
    status = 403


class NotFound(RequestError):
    status = 404


class MethodNotAllowed(RequestError):
    status = 405


class Conflict(RequestError):
    """A valid request, at the wrong moment."""

    status = 409


class Damaged(RequestError):
    """What is stored of this table no longer replays."""

    status = 410


class TooLarge(RequestError):
    status = 413


class Invalid(RequestError):
    status = 422


class TooManyRequests(RequestError):
    status = 429


class InternalError(RequestError):
    status = 500


class Unavailable(RequestError):
    """Storage did not answer. Nothing is acknowledged, and the same request may be sent again."""

    status = 503


class JobFailed(Exception):
    """A worker died, hung, or raised something other than a ValueError or a RequestError."""


def as_request_error(error: Exception) -> RequestError:
    """What the caller is told of anything that the service raised."""
    match error:
        case RequestError():
            return error
        case ValueError():  # The engine raises this for a user's mistake.
            return Invalid(reason_of(error))
        case JobFailed():
            log.error("A worker's job failed: %s", error)
            return Unavailable(reason("job_failed"))
    return InternalError(reason("fault"))


def closing_code(refusal: RequestError) -> int:
    """What ends a subscription: 4000 plus the HTTP status. A damaged table counts as gone."""
    return 4000 + (NotFound.status if isinstance(refusal, Damaged) else refusal.status)
