"""Read a file that someone brings: JSON, or a zip of one JSON file and its pictures."""

import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import BaseModel

from tablee.engine.documents import Workshop
from tablee.engine.errors import listed, mistake
from tablee.engine.text import clean_json
from tablee.engine.validation import LARGEST_FILE, MEGABYTE, is_json_entry, read_json, validated
from tablee.tables.errors import reason

MOST_ENTRIES = 400


def is_picture(content: bytes) -> bool:
    return content.startswith((b"\x89PNG", b"\xff\xd8\xff")) or content[8:12] == b"WEBP"


def read_json_or_zip(file: Path, most: int, on_picture: Callable[[bytes], object]) -> Any:
    """The file's JSON data. A zip unpacks to `most` bytes at most."""
    with file.open("rb") as stream:
        content = stream.read(LARGEST_FILE + 1)
    return _unzip(file, most, on_picture) if content.startswith(b"PK") else _json(content)


def recognise_document(workshop: Workshop, data: Any) -> tuple[str, BaseModel]:
    """Validate data as the kind that has most of its fields, so that errors name that kind's."""
    fields = set(data) if isinstance(data, dict) else set()
    shared = {
        name: len(fields & set(kind.model.model_fields)) for name, kind in workshop.kinds.items()
    }
    best = max(shared, key=shared.__getitem__)
    if 2 * shared[best] <= len(fields) and list(shared.values()).count(shared[best]) > 1:
        raise ValueError(reason("file_kind", valid=listed(workshop.kinds)))
    return best, validated(workshop.kinds[best].model, clean_json(data))


def _json(content: bytes) -> Any:
    if len(content) > LARGEST_FILE:
        raise ValueError(reason("large_file", megabytes=LARGEST_FILE / MEGABYTE))
    return read_json(content, mistake("file.the_file"))


def _unzip(file: Path, most: int, on_picture: Callable[[bytes], object]) -> Any:
    """No name in the zip is ever used as a path."""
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
            data = _json(_read(archive, texts[0], LARGEST_FILE + 1))
            for entry in entries:
                if entry not in texts and is_picture(content := _read(archive, entry, most)):
                    on_picture(content)
            return data
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError):
        raise ValueError(reason("zip_damaged")) from None


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, most: int) -> bytes:
    """Never more than the size that the entry declares."""
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(reason("zip_compression"))
    with archive.open(entry) as stream:
        return stream.read(min(entry.file_size, most))
