"""Put the server together: storage, routers, pages, and the way that errors are told."""

from importlib.metadata import version

from fastapi import FastAPI
from pydantic import BaseModel

from tablee.server.faults import answer_faults
from tablee.server.gate import Gate
from tablee.server.hall import Hall
from tablee.server.rations import Rations
from tablee.server.routes import (
    afterwards,
    coaching,
    games,
    inviting,
    live,
    pages,
    pictures,
    playing,
    records,
    status,
    workshops,
)
from tablee.server.settings import Settings
from tablee.server.storage.database import open_database
from tablee.server.storage.store import Store

ROUTERS = tuple(
    module.router
    for module in (
        playing,
        inviting,
        afterwards,
        records,
        coaching,
        workshops,
        pictures,
        live,
        status,
        games,
        pages,
    )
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
    app.state.arriving = set()
    app.add_middleware(Gate, limits=settings.limits, rations=rations)
    answer_faults(app)
    for router in ROUTERS:
        app.include_router(router)
    pages.mount_files(app)
    return app
