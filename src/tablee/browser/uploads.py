"""Read a file that someone opens. Its pictures are left out, as only a server can keep them."""

from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from tablee.browser.errors import NeedsServer, reason
from tablee.engine.errors import listed
from tablee.engine.wire import Json
from tablee.tables import errors
from tablee.tables.files import is_picture, read_json_or_zip, recognise_document
from tablee.tables.limits import Limits
from tablee.web.cards import find_workshop


def read(content: bytes, limits: Limits) -> tuple[Any, bool]:
    """The JSON data of a file or a zip, and whether pictures came with it."""
    sizes: list[int] = []
    with TemporaryDirectory() as folder:
        file = Path(folder, "upload")
        file.write_bytes(content)
        data = read_json_or_zip(file, limits.workshop_bytes, lambda it: sizes.append(len(it)))
    return data, bool(sizes)


def document(game: str, name: str, content: bytes, limits: Limits) -> Json:
    workshop, name = find_workshop(game), name.strip().lower()
    if PurePosixPath(name).suffix in workshop.importers:
        raise NeedsServer(reason("needs_server"))
    if is_picture(content) or not (content.startswith(b"PK") or name.endswith(".json")):
        raise ValueError(errors.reason("file_kind", valid=listed(workshop.kinds)))
    data, dropped = read(content, limits)
    kind, model = recognise_document(workshop, data)
    dropped = dropped or bool(workshop.kinds[kind].pictures(model))
    return {"kind": kind, "content": model.model_dump(mode="json"), "pictures_dropped": dropped}
