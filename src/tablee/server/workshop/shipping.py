"""Move files in and out without holding them in memory, and lend pictures to tables."""

import asyncio
import tempfile
import zipfile
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from itertools import count
from pathlib import Path
from typing import IO

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect

from tablee.engine.validation import MEGABYTE
from tablee.server.hall import Hall
from tablee.server.refusals import Invalid, TooLarge, Unavailable, reason
from tablee.server.tables.table import Table
from tablee.server.workshop import cabinet
from tablee.server.workshop.cutting import CHUNK, Cut, chunk_name

PARTS_AT_ONCE = 16
"""So that a large picture never keeps a move waiting for the database."""
UPLOADS_AT_ONCE = 8
SILENCE = 60
"""Seconds after which a stalled upload is dropped."""
UNPACKING_SECONDS = 240


@asynccontextmanager
async def received(request: Request, most: int) -> AsyncIterator[Path]:
    """The request's body, as a file in a folder that lasts as long as the block."""
    too_large = TooLarge(reason("large_file", megabytes=most / MEGABYTE))
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    arriving: set[object] = request.app.state.arriving
    if len(arriving) >= UPLOADS_AT_ONCE:
        raise Unavailable(reason("many_uploads"))
    with tempfile.TemporaryDirectory(prefix="tablee-", ignore_cleanup_errors=True) as bench:
        file = Path(bench) / "sent"
        arriving.add(file)
        try:
            try:
                with file.open("wb") as stream:
                    chunks = request.stream()
                    while chunk := await asyncio.wait_for(anext(chunks, b""), SILENCE):
                        if stream.tell() + len(chunk) > most:
                            raise too_large
                        stream.write(chunk)
            except (ClientDisconnect, TimeoutError):
                raise Invalid(reason("file_cut")) from None
            except OSError:
                raise Unavailable(reason("no_room")) from None
            yield file
        finally:
            arriving.remove(file)


async def store(request: Request, owner: str, cuts: Sequence[Cut]) -> None:
    hall: Hall = request.app.state.hall
    request.app.state.rations.storage(request.scope, sum(cut.size for cut in cuts))
    await hall.store.run(cabinet.sweep)
    for cut in cuts:
        hash, files = cut.picture.hash, sorted(cut.folder.iterdir())
        facts = {"hash": hash, "format": cut.format, "size": cut.size, "limits": hall.limits}
        await hall.store.run(partial(cabinet.hold, owner=owner, **facts))  # type: ignore[arg-type]
        for start in range(0, len(files), PARTS_AT_ONCE):
            parts = {file.name: file.read_bytes() for file in files[start : start + PARTS_AT_ONCE]}
            await hall.store.run(partial(cabinet.add_parts, hash=hash, parts=parts))


async def lend_from_owner(hall: Hall, owner: str | None, table: Table) -> None:
    """A picture that the owner does not hold is left out, and the table plays without it."""
    if owner and (wanted := table.game.pictures()):
        await hall.store.run(lambda db: cabinet.lend(db, table.id, cabinet.held(db, owner, wanted)))


async def lend_from_table(hall: Hall, old: Table, new: str) -> None:
    if old.game.pictures():
        await hall.store.run(lambda db: cabinet.lend(db, new, cabinet.lent(db, old.id)))


async def export(hall: Hall, name: str, content: bytes, formats: Mapping[str, str]) -> Response:
    """JSON alone, or in a zip with the file of each picture."""
    if not formats:
        return Response(content, headers=_saved_as(f"{name}.json"), media_type="application/json")
    file = tempfile.TemporaryFile()  # noqa: SIM115
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(f"{name}.json", content, zipfile.ZIP_DEFLATED)
        for hash, format in formats.items():
            with archive.open(f"pictures/{hash}.{format}", "w") as entry:
                for part in map(chunk_name, count()):
                    chunk = await hall.store.run(partial(cabinet.part, hash=hash, name=part))
                    if chunk is None:
                        break
                    entry.write(chunk)
    return StreamingResponse(_drain(file), 200, _saved_as(f"{name}.zip"), "application/zip")


def _saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


def _drain(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(partial(file.read, CHUNK), b"")
