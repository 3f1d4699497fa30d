"""Stored text may hold tall stacks of accents. They paint nothing outside their own line."""

import io

import pytest
from PIL import Image, ImageChops

# Whether marks pile up depends on the font. These do in the usual ones, upwards and downwards.
STACKED = "a" + "\u0301" * 30 + "a" + "\u0323" * 30
MARGIN = 4


@pytest.mark.parametrize(
    ("text", "box"),
    [
        ("#lines li:last-child", "#lines li:last-child"),
        ("#players li:last-child strong", "#players li:last-child"),
        ("#prompt", ".prompt"),
    ],
    ids=["log", "name", "prompt"],
)
def test_stacked_accents_stay_in_their_box(new_screen, text, box):
    screen = new_screen()
    table = screen.sit("pig", ["human", "human"])
    screen.wait_for_turn()
    screen.context.request.post(
        f"/api/tables/{table['id']}/chat",
        data={"text": "Hello", "key": "first-message"},
        headers={"Authorization": f"Bearer {table['tokens'][0]}"},
    )
    screen.page.locator("#lines .said").wait_for()

    def painted(words):
        # The server cleans new text, so this stands for what an older one stored.
        screen.page.locator(text).evaluate("(each, words) => each.textContent = words", words)
        return Image.open(io.BytesIO(screen.page.screenshot(animations="disabled"))).convert("L")

    changed = ImageChops.difference(painted("aa"), painted(STACKED))
    # A repaint shifts the shades of nearby edges a little.
    _, top, _, bottom = changed.point(lambda shade: shade > 80).getbbox()
    own = screen.page.locator(box).bounding_box()
    assert own["y"] - MARGIN <= top and bottom <= own["y"] + own["height"] + MARGIN
