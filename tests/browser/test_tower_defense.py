"""Tower Defense, played by clicks and taps."""

import pytest
from playwright.sync_api import expect

GAME = "tower-defense"


@pytest.mark.parametrize(
    ("size", "seats", "options"),
    [
        ("desktop", ["human", "bot:novice"], {}),
        ("phone", ["human", "human"], {"length": 6, "last_entry": 4, "lasting_damage": True}),
    ],
    ids=["desktop", "phone"],
)
def test_a_whole_game(new_screen, size, seats, options):
    screen = new_screen(size=size)
    screen.sit(GAME, seats, **options)
    screen.play_to_the_end()
    table = screen.table()
    (board,) = table["view"]["boards"]
    assert table["result"] == ([0, 1] if board["castle"] else [1, 0])
    expect(screen.page.locator("#ending")).to_contain_text("held" if board["castle"] else "fell")
    expect(screen.page.locator("#shield-0")).to_have_text(str(board["castle"]))


def test_a_whole_assault_keeps_every_board_in_sight(new_screen):
    screen = new_screen(size="phone")
    seats = ["human", "bot:random", "bot:random"]
    screen.sit(GAME, seats, mode="assault", length=5, last_entry=1)
    screen.wait_for_turn()
    cards = screen.page.locator('.pane[data-pane^="field"]')
    for card in cards.all():
        expect(card).to_be_in_viewport(ratio=0.99)
    heights = [card.bounding_box()["height"] for card in cards.all()]
    assert heights.index(max(heights)) == screen.table()["view"]["active"]
    screen.play_to_the_end()
    assert sum(screen.table()["result"]) == pytest.approx(1)


def test_a_solo_game_by_keyboard_in_french(new_screen):
    screen = new_screen(lang="fr")
    screen.sit(GAME, ["human"], mode="solo", length=7)
    screen.play_to_the_end(by_keyboard=True)
    expect(screen.page.locator("#ending")).to_contain_text("château")


def test_a_refused_click_says_why_and_plays_nothing(new_screen):
    screen = new_screen(size="phone")
    screen.sit(GAME, ["human", "human"], mode="alien", length=20, castle=30, last_entry=12)
    while screen.wait_for_turn():
        (board,) = screen.table()["view"]["boards"]
        if board["phase"] == "dare":
            break
        screen.play("done")
    version = screen.table()["version"]
    screen.press("#troops-0 .refused")
    expect(screen.page.locator(".tip")).to_contain_text("Stop throwing first")
    assert screen.table()["version"] == version
