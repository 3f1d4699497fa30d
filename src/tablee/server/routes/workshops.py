"""Routes for a game's workshop: its maker's documents, and the files that they bring."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Response
from pydantic import Field
from sqlalchemy.exc import IntegrityError

from tablee.engine.documents import LONGEST_PICTURE, TILE, Workshop
from tablee.engine.errors import listed, quoted
from tablee.engine.validation import validated
from tablee.server.refusals import Conflict, Invalid, Missing, Stranger, TooLarge, reason
from tablee.server.routes.calls import (
    LARGEST_VERSION,
    Body,
    Call,
    Caller,
    json_response,
    known_game,
)
from tablee.server.routes.pictures import Hash, TileName, tile_response
from tablee.server.workshop import cabinet, shipping, unpacking

SHORTEST_KEY = 32
BESIDE_A_DOCUMENT = 0.1
"""The share of a table's options that a document leaves for the others."""

Id = Annotated[str, Path(pattern=r"^[0-9a-z-]{1,64}$")]

router = APIRouter(prefix="/api")


class Edit(Body):
    kind: str
    content: dict[str, Any]
    revision: int = Field(default=0, ge=0, lt=LARGEST_VERSION - 1)


def workshop_of(game: str) -> Workshop:
    kind = known_game(game)
    workshop = kind.workshop() if kind.name == game else None
    if workshop is None:
        raise Missing(reason("no_workshop", game=quoted(game)))
    return workshop


def _owner(game: str, call: Call) -> str:
    """A key is any long secret that its maker chose. Only its digest is kept."""
    workshop_of(game)
    key = call.request.headers.get("authorization", "").strip().partition(" ")[2].strip()
    if call.token is None or len(key) < SHORTEST_KEY:
        raise Stranger(reason("needs_key", least=SHORTEST_KEY))
    return call.token


@router.get("/workshops/{game}")
def supplies(game: str, call: Caller) -> Response:
    workshop = workshop_of(game)
    files = {
        "tile": TILE,
        "longest_picture": LONGEST_PICTURE,
        "upload_bytes": call.hall.limits.upload_bytes,
        "workshop_bytes": call.hall.limits.workshop_bytes,
        "imports": list(workshop.importers),
    }
    return json_response({"files": files, **workshop.supplies(call.reading.lang)})


@router.get("/workshops/{game}/documents")
async def documents(game: str, call: Caller) -> Response:
    owner, run = _owner(game, call), call.hall.store.run
    found = await run(lambda db: cabinet.listing(db, owner, game))
    used = await run(lambda db: cabinet.used_by(db, owner))
    return json_response({"documents": found, "used_bytes": used})


@router.get("/workshops/{game}/documents/{id}")
async def document(game: str, id: Id, call: Caller) -> Response:
    owner = _owner(game, call)
    found, revision = await call.hall.store.run(lambda db: cabinet.read(db, owner, game, id))
    content = json.loads(found.content)
    return json_response({"id": id, "kind": found.kind, "revision": revision, "content": content})


@router.put("/workshops/{game}/documents/{id}")
async def save(game: str, id: Id, body: Edit, call: Caller) -> Response:
    owner, kinds, limits = _owner(game, call), workshop_of(game).kinds, call.hall.limits
    if body.kind not in kinds:
        raise Invalid(reason("unknown_kind", given=quoted(body.kind), valid=listed(kinds)))
    kind = kinds[body.kind]
    model = validated(kind.model, body.content)
    content, most = model.model_dump_json(), int(limits.options_bytes * (1 - BESIDE_A_DOCUMENT))
    if len(content.encode()) > most:
        raise TooLarge(reason("large_document", most=most))
    before = await call.hall.store.run(lambda db: cabinet.size_of(db, owner, id))
    growth = max(len(content.encode()) - before, 0)
    call.request.app.state.rations.storage(call.request.scope, growth)
    title, pictures = json.dumps(getattr(model, kind.title)), " ".join(kind.pictures(model))
    new = cabinet.Document(game, body.kind, title, pictures, content)
    try:
        revision = await call.hall.store.run(
            lambda db: cabinet.write(db, owner, id, new, body.revision, limits)
        )
    except IntegrityError:
        raise Conflict(reason("changed_elsewhere")) from None
    return json_response({"revision": revision})


@router.delete("/workshops/{game}/documents/{id}", status_code=204)
async def delete(game: str, id: Id, call: Caller) -> None:
    owner = _owner(game, call)
    await call.hall.store.run(lambda db: cabinet.remove(db, owner, game, id))


@router.get("/workshops/{game}/documents/{id}/file")
async def export(game: str, id: Id, call: Caller) -> Response:
    owner, run = _owner(game, call), call.hall.store.run
    found, _ = await run(lambda db: cabinet.read(db, owner, game, id))
    formats = await run(lambda db: cabinet.held(db, owner, found.pictures.split()))
    return await shipping.export(call.hall, found.kind, found.content.encode(), formats)


@router.get("/workshops/{game}/pictures/{hash}/{tile}")
async def picture(game: str, hash: Hash, tile: TileName, call: Caller) -> Response:
    owner = _owner(game, call)
    found = await call.hall.store.run(
        lambda db: cabinet.part(db, hash, tile) if cabinet.held(db, owner, [hash]) else None
    )
    return tile_response(found)


@router.post("/uploads/workshops/{game}")
async def upload(game: str, call: Caller, name: Annotated[str, Query(max_length=300)]) -> Response:
    """The body is the file. Its pictures are stored, and its document is given back to be saved."""
    owner, limits, name = _owner(game, call), call.hall.limits, name.strip().lower()
    most = limits.workshop_bytes if name.endswith(".zip") else limits.upload_bytes
    async with shipping.received(call.request, most) as file:
        job = (game, file, name, dict(call.request.query_params), limits.workshop_bytes)
        seconds = shipping.UNPACKING_SECONDS
        found = await call.hall.workers.run(unpacking.document, *job, seconds=seconds)
        await shipping.store(call.request, owner, found.cuts)
    return json_response({"kind": found.kind, "content": found.content})
