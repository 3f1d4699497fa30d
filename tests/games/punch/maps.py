"""Small pictures and Universal VTT maps, made here."""

import base64
import io
import json

from PIL import Image, ImageDraw

WEST, EAST = (200, 170, 110), (70, 130, 200)


def picture(width=768, height=384, format="PNG", side=64):
    """Sand in the west half and blue in the east, with a line round each square."""
    image = Image.new("RGB", (width, height), WEST)
    pen = ImageDraw.Draw(image)
    pen.rectangle((width // 2, 0, width, height), EAST)
    for at in range(0, max(width, height), side):
        pen.line((at, 0, at, height), "white")
        pen.line((0, at, width, at), "white")
    file = io.BytesIO()
    image.save(file, format)
    return file.getvalue()


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def two_rooms(**changes):
    """12 by 6 squares from the origin (2, 1), parted by a wall with one closed door."""
    drawn = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 2, "y": 1},
            "map_size": {"x": 12, "y": 6},
            "pixels_per_grid": 64,
        },
        "line_of_sight": [points((8, 1), (8, 4)), points((8, 5), (8, 7))],
        "portals": [{"bounds": points((8, 4), (8, 5)), "closed": True}],
        "lights": [],
        "image": base64.b64encode(picture()).decode(),
    }
    return json.dumps(drawn | changes).encode()
