"""The route that a supervisor or a proxy polls."""

from fastapi import APIRouter, Request, Response

from tablee.server.routes.calls import json_response

router = APIRouter()


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def health(request: Request) -> Response:
    await request.app.state.hall.store.ping()
    return json_response({"status": "ok"})
