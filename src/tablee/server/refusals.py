"""Why a request is turned down. Each kind is an HTTP status, and its message is one line."""


class Refused(Exception):
    status = 400


class Stranger(Refused):
    """No token, or one that this table does not know."""

    status = 401


class Forbidden(Refused):
    status = 403


class Missing(Refused):
    status = 404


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


class Unavailable(Refused):
    """Storage did not answer. Nothing is acknowledged, and the same request may be sent again."""

    status = 503
