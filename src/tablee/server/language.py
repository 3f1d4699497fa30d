"""The language in which a request is answered."""

from starlette.requests import HTTPConnection

from tablee.engine.translation import LANGUAGES


def language(request: HTTPConnection) -> str:
    """From `?lang=`, else the cookie, else Accept-Language. `fr-CA` counts as French."""
    wishes = [request.query_params.get("lang", ""), request.cookies.get("lang", "")]
    wishes += request.headers.get("accept-language", "").split(",")
    for wish in wishes:
        lang = wish.partition(";")[0].strip().lower().replace("_", "-").partition("-")[0]
        if lang in LANGUAGES:
            return lang
    return LANGUAGES[0]
