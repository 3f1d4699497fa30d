"""The language in which a request is answered."""

from collections.abc import Iterator

from starlette.requests import HTTPConnection

from tablee.engine.translation import LANGUAGES


def language(request: HTTPConnection) -> str:
    """From `?lang=`, else the cookie, else Accept-Language. `fr-CA` counts as French."""
    for wish in _wishes(request):
        lang = wish.partition(";")[0].strip().lower().replace("_", "-").partition("-")[0]
        if lang in LANGUAGES:
            return lang
    return LANGUAGES[0]


def _wishes(request: HTTPConnection) -> Iterator[str]:
    """Cookies and headers are parsed only if the query names no language."""
    yield request.query_params.get("lang", "")
    yield request.cookies.get("lang", "")
    yield from request.headers.get("accept-language", "").split(",")
