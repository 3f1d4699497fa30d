"""Whole games of Sacramentum, by clicks and by taps."""

from playwright.sync_api import expect

from tests.browser.driver import CURTAIN


def test_a_duel_against_the_dice(screen):
    screen.sit("sacramentum", ["human", "bot:dice"], hp=[2, 2], length=3)
    assert screen.play_to_the_end() >= 2
    table = screen.table()
    assert sorted(table["result"]) == [0, 1]
    assert any("Red die" in line["text"] or "Green die" in line["text"] for line in table["log"])
    expect(screen.page.locator("#ending")).to_contain_text("walkway")


def test_two_people_share_a_screen_and_the_winner_swears(screen):
    screen.sit("sacramentum", ["human", "human"], length=3)
    screen.play("roll")
    screen.play("roll")
    attacker = None
    for _ in range(2):
        screen.page.locator(CURTAIN).wait_for()
        screen.page.locator("#menu").focus()
        expect(screen.page.locator(CURTAIN)).to_be_focused()
        expect(screen.page.get_by_role("main")).to_have_count(0)
        assert screen.wait_for_turn()
        table = screen.table()
        attacker = table["view"]["attacker"]
        assert table["view"]["chosen"] is None
        screen.play("attack high" if table["seat"] == attacker else "defend low")
    screen.play("retreat")
    assert not screen.wait_for_turn()
    expect(screen.page.locator("#ending h2")).to_have_text(f"{('Red', 'Blue')[attacker]} wins")
    screen.press("#ending [data-command=swear]")
    expect(screen.page.locator("[data-pane=arena]")).to_contain_text("ferroque necari")


def test_a_campaign_in_french_on_a_phone(new_screen):
    screen = new_screen(size="phone", lang="fr")
    screen.sit(
        "sacramentum", ["human", "bot:novice"], mode="campaign", school=2, length=3, bids=False
    )
    assert screen.wait_for_turn()
    expect(screen.page.locator("[data-pane=arena]")).to_contain_text("Priscus")
    screen.play_to_the_end()
    expect(screen.page.locator("#ending")).to_contain_text("quittent le ludus en gladiateurs")


def test_a_duel_by_keyboard_alone(new_screen):
    screen = new_screen()
    screen.sit("sacramentum", ["bot:master", "human"], hp=[1, 1], length=3)
    screen.play_to_the_end(by_keyboard=True)
    assert sorted(screen.table()["result"]) == [0, 1]
