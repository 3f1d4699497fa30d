"""Small pictures and Universal VTT maps, made here."""

import base64
import io
import json
import math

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


def exported_cellar():
    """8 by 5 squares from the origin (3, 2), in the form that Dungeondraft writes.

    That is indented JSON with a shifted origin, coordinates in 256ths of a square, a room as one
    closed line, an object as many short ones, and fields for lighting that a plan does not use.
    """
    turns = [math.tau * step / 24 for step in range(25)]
    barrel = [(5 + 0.375 * math.cos(turn), 5 + 0.375 * math.sin(turn)) for turn in turns]
    jambs = (7, 3.617188), (7, 4.382812)
    drawn = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 3, "y": 2},
            "map_size": {"x": 8, "y": 5},
            "pixels_per_grid": 256,
        },
        "line_of_sight": [
            points((7, 3), jambs[0]),
            points(jambs[1], (7, 6)),
            points((4, 3), (10, 3), (10, 6), (4, 6), (4, 3)),
        ],
        "objects_line_of_sight": [
            points(*((round(x * 256) / 256, round(y * 256) / 256) for x, y in barrel))
        ],
        "portals": [
            {
                "position": {"x": 7, "y": 4},
                "bounds": points(*jambs),
                "rotation": 1.570796,
                "closed": True,
                "freestanding": False,
            }
        ],
        "environment": {"baked_lighting": True, "ambient_light": "ff808080"},
        "lights": [
            {
                "position": {"x": 8.5, "y": 4.5},
                "range": 3,
                "intensity": 1,
                "color": "ffffc080",
                "shadows": True,
            }
        ],
        "image": base64.b64encode(picture(2048, 1280, side=256)).decode(),
    }
    return json.dumps(drawn, indent="\t").encode()
