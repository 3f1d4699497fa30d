"""Cyclades in Chromium: a whole game by clicks, and what a new player leans on."""

from playwright.sync_api import expect

TRANSPARENT = "rgba(0, 0, 0, 0)"


def moves(screen):
    assert screen.wait_for_turn()
    return [offer["move"] for offer in screen.table()["moves"]]


def test_a_game_of_four_is_played_to_its_end_against_bots(new_screen):
    screen = new_screen()
    screen.sit("cyclades", ["human", "bot:skilled", "bot:novice", "bot:novice"])
    assert screen.play_to_the_end() >= 5
    body = screen.table()
    winner = body["result"].index(max(body["result"]))
    assert body["view"]["players"][winner]["metropolises"] >= 2
    expect(screen.page.locator("#ending")).to_contain_text(body["players"][winner]["name"])


def test_five_people_share_a_screen_through_an_auction_and_an_invasion(screen):
    page = screen.page
    screen.sit("cyclades", ["human"] * 5, players=5)
    assert screen.wait_for_turn()

    purse = page.locator(".private")
    expect(purse).to_have_text("7")
    expect(purse).to_have_css("color", TRANSPARENT)
    purse.dispatch_event("pointerdown")
    expect(purse).not_to_have_css("color", TRANSPARENT)
    purse.dispatch_event("pointerup")

    screen.press('[data-target="ares:9"]')
    expect(page.locator("#tip")).to_contain_text("2 gold short")
    screen.play("bid ares 2")
    for _ in range(4):
        screen.play("apollo")

    assert screen.wait_for_turn()
    screen.press('.offers [data-move="end"]')
    expect(page.locator("dialog")).to_contain_text("free gift")
    page.keyboard.press("Escape")

    landing = next(move for move in moves(screen) if move.startswith("march"))
    origin, island = landing.split()[1].split("-")
    screen.play(f"recruit troop {origin}")
    screen.play(f"march {origin}-{island} 2")
    body = screen.table()
    assert body["view"]["islands"][island]["owner"] == body["seat"]
    expect(page.locator(f"#cy-at-{island}")).to_have_text("2")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
