"""The pages, and the files that they load."""

from pathlib import Path
from typing import Any

from babel import Locale
from fastapi import APIRouter, FastAPI, Request
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import HTMLResponse, Response
from fastapi.staticfiles import StaticFiles
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.types import Scope

from tablee.coach.lesson import lesson_of
from tablee.engine.catalogue import installed
from tablee.engine.printout import ROOM
from tablee.engine.translation import LANGUAGES, Words, words_of
from tablee.server.language import language
from tablee.server.routes.calls import known_game
from tablee.server.site import cards
from tablee.server.site.rulebook import badge, rulebook

WEB = Path(__file__).parents[2] / "web"
YEAR = 365 * 24 * 3600

router = APIRouter(include_in_schema=False)
templates = Environment(
    loader=FileSystemLoader(WEB / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
# A form lists its options in the order of their model.
templates.policies["json.dumps_kwargs"] = {"sort_keys": False}


class CheckedFiles(StaticFiles):
    """Kept by the browser, but checked at each load, so an upgrade never mixes two releases."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        if path.endswith(".js"):
            # Windows takes this type from its registry, where it is often wrong.
            response.headers["Content-Type"] = "text/javascript; charset=utf-8"
        return response


def mount_files(app: FastAPI) -> None:
    folders = {f"/games/{kind.name}/static": kind.folder() / "static" for kind in installed()}
    for path, folder in ({"/static": WEB / "static"} | folders).items():
        if folder.is_dir():
            # Only fixed files are compressed: the size of an answer that holds a secret could tell.
            app.mount(path, GZipMiddleware(CheckedFiles(directory=folder), compresslevel=6))


def site_words(request: Request) -> Words:
    return words_of(WEB, language(request))


def page(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    words = site_words(request)
    html = templates.get_template(template).render(
        words=words,
        languages={code: str(Locale(code).language_name).capitalize() for code in LANGUAGES},
        public_url=getattr(request.app.state, "public_url", None) or "",
        **values,
    )
    response = HTMLResponse(html, status, {"Cache-Control": "no-cache"})
    if request.query_params.get("lang") in LANGUAGES:
        response.set_cookie("lang", words.lang, max_age=YEAR, samesite="lax")
    return response


def missing_page(request: Request) -> HTMLResponse:
    return page(request, "missing.html", 404)


@router.get("/")
def home(request: Request) -> HTMLResponse:
    return page(request, "home.html", games=cards.shelf(language(request)))


@router.get("/t/{table}")
def table(request: Request) -> HTMLResponse:
    return page(request, "table.html", lesson=False)


@router.get("/learn/{name}")
def learn(request: Request, name: str) -> HTMLResponse:
    if lesson_of(known_game(name)) is None:
        return missing_page(request)
    return page(request, "table.html", lesson=True)


@router.get("/rules/{name}")
def rules(request: Request, name: str) -> HTMLResponse:
    kind, words = known_game(name), site_words(request)
    book = rulebook(kind, words)
    legend = [(badge(mark, words), words(f"mark.{mark}.help")) for mark in book.marks]
    game = cards.card(kind, words.lang)
    on_paper = bool(cards.printouts(kind, words.lang))
    return page(request, "rules.html", game=game, book=book, legend=legend, on_paper=on_paper)


@router.get("/print/{name}")
def paper(request: Request, name: str) -> HTMLResponse:
    kind, lang = known_game(name), language(request)
    printouts = cards.printouts(kind, lang)
    if not printouts:
        return missing_page(request)
    game, art = cards.card(kind, lang), cards.usual_presenter(kind, lang).defs() or ""
    return page(request, "print.html", game=game, art=art, printouts=printouts, room=ROOM)


@router.get("/workshop/{name}")
def workshop(request: Request, name: str) -> HTMLResponse:
    kind = known_game(name)
    found = kind.workshop() if kind.name == name else None
    if found is None:
        return missing_page(request)
    module, styles = (cards.static_url(kind, file) for file in (found.module, found.styles))
    game = cards.card(kind, language(request))
    return page(request, "workshop.html", game=game, module=module, styles=styles)


@router.get("/games/{name}/cover.svg")
def cover(request: Request, name: str) -> Response:
    picture = cards.cover(known_game(name), language(request))
    return Response(picture, media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"})
