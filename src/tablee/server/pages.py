"""The pages, and the files and lists that they load."""

from pathlib import Path
from typing import Annotated, Any

from babel import Locale, negotiate_locale
from fastapi import APIRouter, Body, FastAPI, HTTPException, Request
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import HTMLResponse, Response
from fastapi.staticfiles import StaticFiles
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.types import Scope

from tablee.coach.lesson import lesson_of
from tablee.engine.catalogue import find, installed
from tablee.engine.game import Game
from tablee.engine.printout import ROOM
from tablee.engine.translation import LANGUAGES, Words, words_of
from tablee.server.site import cards
from tablee.server.site.lessons import lesson_step
from tablee.server.site.rulebook import badge, rulebook

WEB = Path(__file__).parent.parent / "web"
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


def mount(app: FastAPI) -> None:
    app.include_router(router)
    folders = {f"/games/{kind.name}/static": kind.folder() / "static" for kind in installed()}
    for path, folder in ({"/static": WEB / "static"} | folders).items():
        if folder.is_dir():
            # Only fixed files are compressed: the size of an answer that holds a secret could tell.
            app.mount(path, GZipMiddleware(CheckedFiles(directory=folder), compresslevel=6))


def language(request: Request) -> str:
    """The one asked for, else the one last chosen, else the browser's."""
    accepted = request.headers.get("accept-language", "").split(",")
    wishes = [request.query_params.get("lang", ""), request.cookies.get("lang", "")]
    wishes += [wish.split(";")[0].strip() for wish in accepted]
    return (negotiate_locale(wishes, LANGUAGES, sep="-", aliases={}) or LANGUAGES[0]).lower()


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


def known_game(name: str) -> type[Game[Any]]:
    try:
        return find(name)
    except ValueError as fault:
        raise HTTPException(404, str(fault)) from None


@router.get("/")
def home(request: Request) -> HTMLResponse:
    return page(request, "home.html", games=cards.shelf(language(request)))


@router.get("/t/{table}")
def table(request: Request) -> HTMLResponse:
    return page(request, "table.html", lesson=False)


@router.get("/learn/{name}")
def learn(request: Request, name: str) -> HTMLResponse:
    if not any(kind.name == name and lesson_of(kind) for kind in installed()):
        return page(request, "missing.html", 404)
    return page(request, "table.html", lesson=True)


@router.get("/rules/{name}")
def rules(request: Request, name: str) -> HTMLResponse:
    try:
        kind = find(name)
    except ValueError:
        return page(request, "missing.html", 404)
    words = site_words(request)
    book = rulebook(kind, words)
    legend = [(badge(mark, words), words(f"mark.{mark}.help")) for mark in book.marks]
    game = cards.card(kind, words.lang)
    on_paper = bool(cards.printouts(kind, words.lang))
    return page(request, "rules.html", game=game, rules=book.html, legend=legend, on_paper=on_paper)


@router.get("/print/{name}")
def paper(request: Request, name: str) -> HTMLResponse:
    lang = language(request)
    for kind in installed():
        if kind.name == name and (found := cards.printouts(kind, lang)):
            game, art = cards.card(kind, lang), cards.usual_presenter(kind, lang).defs() or ""
            return page(request, "print.html", game=game, art=art, printouts=found, room=ROOM)
    return page(request, "missing.html", 404)


@router.get("/workshop/{name}")
def workshop(request: Request, name: str) -> HTMLResponse:
    for kind in installed():
        if kind.name == name and (found := kind.workshop()):
            module, styles = (cards.static_url(kind, file) for file in (found.module, found.styles))
            game = cards.card(kind, language(request))
            return page(request, "workshop.html", game=game, module=module, styles=styles)
    return page(request, "missing.html", 404)


@router.get("/games/{name}/cover.svg")
def cover(request: Request, name: str) -> Response:
    picture = cards.cover(known_game(name), language(request))
    return Response(picture, media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"})


@router.get("/api/games")
def games(request: Request) -> list[dict[str, Any]]:
    return cards.shelf(language(request))


@router.get("/api/games/{name}/files")
def files(request: Request, name: str) -> dict[str, Any]:
    """What the table loads for this game."""
    kind = known_game(name)
    return {
        "title": cards.card(kind, language(request))["title"],
        "reviewed": cards.is_reviewed(kind),
        "art": cards.static_url(kind, "art.svg"),
        "styles": cards.static_url(kind, "board.css"),
        "modules": [cards.static_url(kind, module) for module in kind.modules],
    }


@router.get("/api/games/{name}/lesson/{step}")
def lesson(request: Request, name: str, step: int) -> dict[str, Any]:
    return lesson_step(known_game(name), step, language(request))


@router.post("/api/games/{name}/seatings")
def seatings(
    request: Request, name: str, options: Annotated[dict[str, Any], Body()]
) -> list[dict[str, Any]]:
    return cards.seatings(known_game(name).name, options, language(request))
