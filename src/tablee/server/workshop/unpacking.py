"""A worker's job: read a file that someone sent, whether picture, zip, JSON or another's map."""

import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import BaseModel

from tablee.engine.catalogue import find
from tablee.engine.documents import StoredPicture, Workshop
from tablee.engine.errors import listed, mistake, quoted
from tablee.engine.validation import LARGEST_FILE, MEGABYTE, is_json_entry, read_json, validated
from tablee.server.refusals import reason
from tablee.server.workshop.cutting import Cut, cut, is_picture

MOST_ENTRIES = 400


@dataclass
class Unpacked:
    """`bench` is a folder for the parts of its pictures."""

    bench: Path
    kind: str = "picture"
    content: Any = None
    cuts: list[Cut] = field(default_factory=list)

    def keep(self, picture: bytes) -> StoredPicture:
        self.cuts.append(cut(picture, self.bench))
        return self.cuts[-1].picture


def document(game: str, file: Path, name: str, answers: Mapping[str, str], most: int) -> Unpacked:
    workshop, found = find(game).workshop(), Unpacked(file.parent)
    assert workshop is not None
    with file.open("rb") as stream:
        start = stream.read(12)
    if is_picture(start):
        found.content = vars(found.keep(file.read_bytes()))
        return found
    if importer := workshop.importers.get(PurePosixPath(name).suffix):
        found.kind, model = importer.kind, importer.read(file.read_bytes(), answers, found.keep)
    elif start.startswith(b"PK"):
        found.kind, model = _recognise(workshop, _unzip(file, found, most))
    elif name.endswith(".json"):
        found.kind, model = _recognise(workshop, _json_in(file))
    else:
        endings = listed([".json", ".zip", *workshop.importers])
        raise ValueError(reason("file_type", given=quoted(name), valid=endings))
    found.content = model.model_dump(mode="json")
    return found


def record(file: Path, most: int) -> Unpacked:
    found = Unpacked(file.parent, "record")
    found.content = _unzip(file, found, most) if zipfile.is_zipfile(file) else _json_in(file)
    return found


def _json_in(file: Path) -> Any:
    with file.open("rb") as stream:
        return _json(stream.read(LARGEST_FILE + 1))


def _json(content: bytes) -> Any:
    if len(content) > LARGEST_FILE:
        raise ValueError(reason("large_file", megabytes=LARGEST_FILE / MEGABYTE))
    return read_json(content, mistake("file.the_file"))


def _recognise(workshop: Workshop, data: Any) -> tuple[str, BaseModel]:
    """As the kind that has most of its fields, so that a fault is told in that kind's terms."""
    fields = set(data) if isinstance(data, dict) else set()
    shared = {
        name: len(fields & set(kind.model.model_fields)) for name, kind in workshop.kinds.items()
    }
    best = max(shared, key=shared.__getitem__)
    if 2 * shared[best] <= len(fields) and list(shared.values()).count(shared[best]) > 1:
        raise ValueError(reason("file_kind", valid=listed(workshop.kinds)))
    return best, validated(workshop.kinds[best].model, data)


def _unzip(file: Path, found: Unpacked, most: int) -> Any:
    """Its one JSON file. No name in it is ever used as a path."""
    try:
        with zipfile.ZipFile(file) as archive:
            entries = [
                entry
                for entry in archive.infolist()
                if not entry.is_dir() and not PurePosixPath(entry.filename).name.startswith(".")
            ]
            if len(entries) > MOST_ENTRIES or sum(entry.file_size for entry in entries) > most:
                raise ValueError(reason("large_zip", files=MOST_ENTRIES, megabytes=most / MEGABYTE))
            texts = [entry for entry in entries if is_json_entry(entry.filename)]
            if len(texts) != 1:
                raise ValueError(reason("zip_content", given=len(texts)))
            data = _json(_entry(archive, texts[0]))
            for entry in entries:
                if is_picture(content := _entry(archive, entry)):
                    found.keep(content)
            return data
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError):
        raise ValueError(reason("zip_damaged")) from None


def _entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """Never more than the size that it declares."""
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(reason("zip_compression"))
    with archive.open(entry) as stream:
        return stream.read(entry.file_size)
