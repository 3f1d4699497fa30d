"""Routes that give a table's record, and that open a record as a table to replay."""

from typing import Any

from fastapi import APIRouter, Response
from pydantic_core import to_json

from tablee.server.routes.context import Context, json_response
from tablee.server.storage import document_store
from tablee.server.workshop import transfers

router = APIRouter(prefix="/api")


@router.get("/tables/{id}/record")
async def record(id: str, context: Context) -> Response:
    found = await context.tables.record(id, context.caller)
    return json_response(found, 200, **transfers.saved_as(f"{found['game']}-{id[:6]}.json"))


@router.get("/tables/{id}/archive")
async def archive(id: str, context: Context) -> Response:
    """The record: in a zip with its pictures, if it has any."""
    found, transactions = (
        await context.tables.record(id, context.caller),
        context.services.transactions,
    )
    formats = await transactions.run(lambda db: document_store.lent(db, id))
    name = f"{found['game']}-{id[:6]}"
    return await transfers.export(transactions, name, to_json(found, indent=1), formats)


@router.post("/records", status_code=201)
async def open_record(body: dict[str, Any], context: Context) -> Response:
    return json_response(await context.tables.open_record(body, context.caller), 201)


@router.post("/uploads/records", status_code=201)
async def open_archive(context: Context) -> Response:
    """The body is a record's file: its zip, or JSON too long for `POST /api/records`."""
    return json_response(await transfers.upload_record(context), 201)
