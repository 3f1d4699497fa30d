"""Put the server together: storage, routers, pages, and the way that errors are told."""

from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from tablee.engine.validation import validated
from tablee.server import pages
from tablee.server.gate import Gate, refusal_response
from tablee.server.hall import Hall
from tablee.server.rations import Rations
from tablee.server.refusals import Invalid, Refused, Unavailable
from tablee.server.routes import (
    afterwards,
    coaching,
    inviting,
    live,
    making,
    playing,
    showing,
    status,
)
from tablee.server.settings import Settings
from tablee.server.storage.database import open_database
from tablee.server.storage.store import Store
from tablee.server.workers.pool import JobFailed

ROUTERS = (
    playing.router,
    inviting.router,
    afterwards.router,
    coaching.router,
    making.router,
    showing.router,
    live.router,
    status.router,
)


class Refusal(BaseModel):
    detail: str


def create_app(settings: Settings) -> FastAPI:
    """Opens and migrates the database, or raises ValueError."""
    hall = Hall(Store(open_database(settings.database)), settings.limits)
    app = FastAPI(
        title="Tablée",
        version=version("tablee"),
        lifespan=lambda _: hall.opened(),
        responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}},
        # These two pages would load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
    )
    app.state.public_url = settings.address
    app.state.hall = hall
    app.state.rations = rations = Rations(settings)
    app.state.uploads = uploads = {making.UPLOADS}
    app.state.arriving = set()
    app.add_middleware(Gate, limits=settings.limits, rations=rations, uploads=uploads)
    for kind in (Refused, ValueError, RequestValidationError, JobFailed):
        app.add_exception_handler(kind, _refuse)
    app.add_exception_handler(Exception, _apologise)
    for router in ROUTERS:
        app.include_router(router)
    pages.mount(app)
    return app


async def _refuse(request: Request, fault: Exception) -> Response:
    """The engine tells a user's mistake by ValueError."""
    if isinstance(fault, RequestValidationError):
        return refusal_response(Invalid(_explain(request, fault)))
    if isinstance(fault, JobFailed):
        return refusal_response(Unavailable("the work could not be finished: try again"))
    return refusal_response(fault if isinstance(fault, Refused) else Invalid(str(fault)))


async def _apologise(request: Request, fault: Exception) -> Response:
    return JSONResponse({"detail": "the server met a fault, which is in its log"}, 500)


def _explain(request: Request, fault: RequestValidationError) -> str:
    """FastAPI's own answer echoes the whole input."""
    error = fault.errors()[0]
    if error["loc"][0] != "body":
        place = error["loc"][-1]
        return f"{place} is missing" if error["type"] == "missing" else f"{place}: {error['msg']}"
    field = getattr(request.scope.get("route"), "body_field", None)
    declared = field.field_info.annotation if field else None
    for model in (declared, *getattr(declared, "__args__", ())):
        if (
            isinstance(fault.body, dict)
            and isinstance(model, type)
            and issubclass(model, BaseModel)
        ):
            try:
                validated(model, fault.body)
            except ValueError as reason:
                return str(reason)
    return "the body must be a JSON object with named fields"
