"""The language in which a request is answered."""

from collections.abc import Mapping

from starlette.requests import HTTPConnection

from tablee.engine.translation import LANGUAGES


def language(request: HTTPConnection) -> str:
    accepted = request.headers.get("accept-language", "")
    return choose_language(request.query_params, request.cookies, accepted)


def choose_language(query: Mapping[str, str], cookies: Mapping[str, str], accepted: str) -> str:
    """From `?lang=`, else the cookie, else Accept-Language. `fr-CA` counts as French."""
    for wish in (query.get("lang", ""), cookies.get("lang", ""), *accepted.split(",")):
        lang = wish.partition(";")[0].strip().lower().replace("_", "-").partition("-")[0]
        if lang in LANGUAGES:
            return lang
    return LANGUAGES[0]
