"""The route that a supervisor or a proxy polls."""

from fastapi import APIRouter, Request, Response

from tablee.server.routes.context import json_response, services_of

router = APIRouter()


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def health(request: Request) -> Response:
    await services_of(request).journal.check_writable()
    return json_response({"status": "ok"})
