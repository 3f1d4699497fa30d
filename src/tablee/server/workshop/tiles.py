"""Check a picture and cut it into tiles; black out what a viewer may not see of a tile."""

import hashlib
import io
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageOps

from tablee.engine.documents import (
    EVERYTHING,
    LONGEST_PICTURE,
    MOST_PIXELS,
    TILE,
    WHOLE,
    Box,
    StoredPicture,
    last_level,
    tiles,
)
from tablee.tables.errors import reason
from tablee.tables.files import is_picture

FORMATS = ("PNG", "JPEG", "WEBP")
CHUNK = 2**18
"""The file itself is kept too, for exports, in parts of this many bytes."""
WHOLE_SIDE = 2048
BACKGROUND = "#f6ecd6"
"""Behind what is transparent."""


@dataclass(frozen=True)
class TiledPicture:
    picture: StoredPicture
    format: str
    folder: Path
    """It holds a file for each part."""
    size: int


def chunk_name(number: int) -> str:
    return f"file-{number}"


def box_of(tile: str) -> Box:
    """What a tile covers."""
    if tile == WHOLE:
        return EVERYTHING
    level, x, y = map(int, tile.split("-"))
    side = TILE << level
    return x * side, y * side, (x + 1) * side, (y + 1) * side


def make_tiles(content: bytes, parent: Path) -> TiledPicture:
    image, format = _decode(content)
    picture = StoredPicture(hashlib.sha256(content).hexdigest(), *image.size)
    folder = parent / picture.hash
    folder.mkdir(exist_ok=True)
    for number, start in enumerate(range(0, len(content), CHUNK)):
        (folder / chunk_name(number)).write_bytes(content[start : start + CHUNK])
    whole = None
    for level in range(last_level(picture.width, picture.height) + 1):
        image = image.reduce(2) if level else image
        if whole is None and max(image.size) <= WHOLE_SIDE:
            whole = (folder / WHOLE).write_bytes(_jpeg(image))
        for name, box in tiles(picture.width, picture.height, level):
            left, top = int(box[0]) >> level, int(box[1]) >> level
            edges = left, top, min(left + TILE, image.width), min(top + TILE, image.height)
            (folder / name).write_bytes(_jpeg(image.crop(edges)))
    size = sum(part.stat().st_size for part in folder.iterdir())
    return TiledPicture(picture, format, folder, size)


def mask(tile: bytes, covers: Box, shown: Sequence[Box]) -> bytes:
    """The tile, black but for these boxes."""
    image = Image.open(io.BytesIO(tile), formats=["JPEG"])
    masked = Image.new("RGB", image.size)
    zoom = TILE / (covers[2] - covers[0])
    for box in shown:
        left, top, right, bottom = (round((box[n] - covers[n % 2]) * zoom) for n in range(4))
        masked.paste(image.crop((left, top, right, bottom)), (left, top))
    return _jpeg(masked)


def _decode(content: bytes) -> tuple[Image.Image, str]:
    """Its dimensions are read from its header, before any pixel is."""
    if not is_picture(content):
        raise ValueError(reason("picture_format"))
    limit = reason("picture_limit", side=LONGEST_PICTURE, millions=MOST_PIXELS // 10**6)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=FORMATS)
            width, height = image.size
            if max(width, height) <= LONGEST_PICTURE and width * height <= MOST_PIXELS:
                format = str(image.format).lower().replace("mpo", "jpeg")
                ImageOps.exif_transpose(image, in_place=True)
                return _opaque(image), format
    except Image.DecompressionBombError:
        raise ValueError(limit) from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise ValueError(reason("picture_damaged")) from None
    raise ValueError(reason("picture_size", limit=limit, width=width, height=height))


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        image = image.point(lambda shade: shade / 256)
    if not image.has_transparency_data:
        return image if image.mode == "RGB" else image.convert("RGB")
    image = image if image.mode == "RGBA" else image.convert("RGBA")
    background = Image.new("RGB", image.size, BACKGROUND)
    background.paste(image, mask=image)
    return background


def _jpeg(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=86, comment=b"")
    return file.getvalue()
