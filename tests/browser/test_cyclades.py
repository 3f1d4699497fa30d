"""Cyclades in Chromium: a whole game by clicks, and what a new player leans on."""

import pytest
from playwright.sync_api import expect

TRANSPARENT = "rgba(0, 0, 0, 0)"


def moves(screen):
    assert screen.wait_for_turn()
    return [offer["move"] for offer in screen.table()["moves"]]


@pytest.mark.timeout(600)
def test_a_game_of_four_is_played_to_its_end_against_bots(new_screen):
    screen = new_screen()
    screen.sit("cyclades", ["human", "bot:skilled", "bot:novice", "bot:novice"])
    assert screen.play_to_the_end() >= 5
    body = screen.table()
    winner = body["result"].index(max(body["result"]))
    assert body["view"]["players"][winner]["metropolises"] >= 2
    standings = screen.page.locator(".standings li")
    expect(standings).to_have_count(4)
    expect(standings.first).to_contain_text(body["players"][winner]["name"])
    expect(screen.page.locator(".verdict")).to_have_text("Defeat" if winner else "Victory")


def test_five_people_share_a_screen_through_an_auction_and_an_invasion(screen):
    page = screen.page
    screen.sit("cyclades", ["human"] * 5, players=5)
    assert screen.wait_for_turn()

    purse = page.locator(".private")
    expect(purse).to_be_empty()
    purse.dispatch_event("pointerdown")
    expect(purse).to_have_text("7")
    expect(purse).not_to_have_css("color", TRANSPARENT)
    purse.dispatch_event("pointerup")
    expect(purse).to_be_empty()

    page.locator("[data-target=ares]").press("Enter")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".counter .primary")).to_have_text("Offer Ares 2")
    page.keyboard.press("Enter")
    expect(page.locator("#cy-god-ares .cy-standing")).to_have_text("2")
    for _ in range(4):
        screen.play("apollo")

    assert screen.wait_for_turn()
    screen.press('.offers [data-move="end"]')
    expect(page.get_by_role("alertdialog")).to_contain_text("free gift")
    page.keyboard.press("Escape")

    landing = next(move for move in moves(screen) if move.startswith("march"))
    origin, island = landing.split()[1].split("-")
    screen.play(f"recruit troop {origin}")
    screen.play(f"march {origin}-{island} 2")
    body = screen.table()
    assert body["view"]["islands"][island]["owner"] == body["seat"]
    expect(page.locator(f"#cy-at-{island}")).to_have_text("2")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.locator("[data-pane=sea]").bounding_box()["width"] > page.viewport_size["width"] / 2
    card = page.locator(".cy-card").first.get_attribute("data-target").removeprefix("card:")
    expect(page.locator(".cy-slot a").first).to_have_attribute(
        "href", f"/rules/cyclades#rule-cy-{card}"
    )


def test_a_tap_tells_what_a_creature_does(new_screen):
    screen = new_screen(size="phone")
    screen.sit("cyclades", ["human"] * 4)
    assert screen.wait_for_turn()
    card = screen.page.locator(".cy-card").first
    screen.press(card)
    effect = card.get_attribute("data-tip").split("\n")[1]
    expect(screen.page.locator("#tip")).to_contain_text(effect)


def test_two_fingers_zoom_the_map_and_a_button_shows_it_whole_again(new_screen):
    screen = new_screen(size="phone")
    screen.sit("cyclades", ["human"] * 4)
    assert screen.wait_for_turn()
    sea = screen.page.locator("[data-pane=sea] > .surface")
    box = sea.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def units_across():
        return float(sea.get_attribute("viewBox").split()[2])

    whole = units_across()
    fingers = screen.context.new_cdp_session(screen.page)
    for kind, reach in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", 0)):
        touches = [{"x": x + side * reach, "y": y} for side in (-1, 1) if reach]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    screen.page.wait_for_function(
        "([sea, half]) => Math.abs(sea.viewBox.baseVal.width - half) < 1",
        arg=[sea.element_handle(), whole / 2],
    )
    screen.press("[data-zoom=fit]")
    expect(screen.page.locator("[data-zoom=fit]")).to_be_hidden()
    assert units_across() == whole
