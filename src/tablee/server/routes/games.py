"""Routes that describe the installed games: their cards, files, lessons and seats."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Request

from tablee.server.language import language
from tablee.server.routes.calls import known_game
from tablee.server.site import cards
from tablee.server.site.lessons import lesson_step

router = APIRouter(include_in_schema=False)


@router.get("/api/games")
def games(request: Request) -> list[dict[str, Any]]:
    return cards.shelf(language(request))


@router.get("/api/games/{name}/files")
def files(request: Request, name: str) -> dict[str, Any]:
    """What the table loads for this game."""
    kind = known_game(name)
    card = cards.card(kind, language(request))
    return {
        **{key: card[key] for key in ("title", "object", "lesson", "languages")},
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
