"""Hades and Titans in Chromium: whole games by clicks, and a turn with a mixed army."""

from playwright.sync_api import expect

from tablee.games.cyclades.rules.cards import CREATURES

FITS = "document.documentElement.scrollWidth <= innerWidth"


def test_a_game_of_hades_with_four_is_played_to_its_end(new_screen):
    screen = new_screen(size="large phone")
    options = {"free_placement": True, "hades": True, "heroes": True, "gold": 20}
    screen.sit("cyclades", ["human", *["bot:skilled"] * 3], **options)
    assert screen.play_to_the_end() >= 4
    body = screen.table()
    winners = [seat for seat, score in enumerate(body["result"]) if score]
    assert all(body["view"]["players"][seat]["metropolises"] >= 2 for seat in winners)
    expect(screen.page.locator(".standings li")).to_have_count(4)
    expect(screen.page.locator(".verdict")).to_have_text("Victory" if 0 in winners else "Defeat")


def test_a_game_of_titans_with_six_in_teams_is_played_to_its_end(new_screen):
    screen = new_screen()
    options = {"players": 6, "titans": True, "gold": 20, "metropolises": 2}
    screen.sit("cyclades", ["human", *["bot:skilled"] * 5], **options)
    assert screen.wait_for_turn()
    expect(screen.page.locator(".cy-team")).to_have_count(3)
    assert screen.play_to_the_end() >= 4
    body = screen.table()
    winners = [seat for seat, score in enumerate(body["result"]) if score]
    assert {(seat + 3) % 6 for seat in winners} == set(winners)
    for seat in winners:
        expect(screen.page.locator("#ending h2")).to_contain_text(body["players"][seat]["name"])
    expect(screen.page.locator(".verdict")).to_have_text("Victory" if 0 in winners else "Defeat")


def test_a_hero_and_the_undead_are_mustered_for_an_attack_on_a_phone(new_screen):
    screen = new_screen(size="phone")
    page, track = screen.page, ("achilles", "hector", "minotaur")
    # With this die Hades comes at once, and equal armies tie.
    options = {"hades": True, "heroes": True, "gold": 30, "die": [5] * 6}
    without = [card for card in CREATURES if card not in track]
    screen.sit("cyclades", ["human"] * 4, without=without, **options)
    for _ in range(4):
        assert screen.wait_for_turn()
        screen.play("apollo" if screen.table()["seat"] else "bid hades 1")

    for move in ("recruit undead_troop a", "recruit undead_fleet C3", "call achilles", "place a"):
        screen.play(move)
    screen.play("call minotaur")
    screen.play("place c")
    screen.press('[data-command="losses ask"]')
    expect(page.locator('[data-command="losses auto"]')).to_be_visible()
    assert page.evaluate(FITS)

    for move in ("muster a", "add undead", "add achilles", "march a-c undead achilles"):
        screen.play(move)
    screen.play("lose undead")
    screen.play("retreat a")
    andros = screen.table()["view"]["islands"]["a"]
    assert (andros["troops"], andros["special"]) == (1, ["achilles"])
    expect(page.locator('#cy-by-a use[href="#cy-achilles"]')).to_be_attached()
