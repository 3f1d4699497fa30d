"""Routes that describe the installed games: their cards, files, lessons and seats."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Request

from tablee.server.language import language
from tablee.web import cards
from tablee.web.lessons import lesson_step

router = APIRouter(include_in_schema=False)


@router.get("/api/games")
def games(request: Request) -> list[dict[str, Any]]:
    return cards.all_cards(language(request))


@router.get("/api/games/{name}/files")
def files(request: Request, name: str) -> dict[str, Any]:
    return cards.table_files(name, language(request))


@router.get("/api/games/{name}/lesson/{step}")
def lesson(request: Request, name: str, step: int) -> dict[str, Any]:
    return lesson_step(cards.find_game(name), step, language(request))


@router.get("/api/games/{name}/lessons/{lesson}/{step}")
def named_lesson(request: Request, name: str, lesson: str, step: int) -> dict[str, Any]:
    return lesson_step(cards.find_game(name), step, language(request), lesson)


@router.post("/api/games/{name}/seatings")
def seatings(
    request: Request, name: str, options: Annotated[dict[str, Any], Body()]
) -> list[dict[str, Any]]:
    return cards.seatings(cards.find_game(name).name, options, language(request))
