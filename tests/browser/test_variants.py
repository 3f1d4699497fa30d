"""The new-table dialog, on the game that asks the most of it: Cyclades and its expansions."""

import json

from playwright.sync_api import expect

from tablee.engine.catalogue import find
from tests.browser.test_pages import serious_faults

CHOSEN = "[data-variant][aria-pressed=true]"


def switch(page, name):
    return page.locator(f"[data-option={name}] input")


def set_the_table(screen):
    """The options that the form sends."""
    with screen.page.expect_request("**/api/tables?*") as sent:
        screen.page.click(".setup .primary")
    return sent.value.post_data_json["options"]


def test_a_box_sets_its_modules_and_names_the_table(new_screen):
    screen = new_screen(size="phone", lang="fr")
    page = screen.page
    page.goto("/")
    screen.press("[data-game=cyclades] [data-start=friends]")
    expect(page.locator(CHOSEN)).to_have_text("Cyclades")
    screen.press("[data-variant=hades]")
    expect(page.locator(CHOSEN)).to_have_text("Hadès")
    page.click(".setup .more summary")
    page.check("[data-option=without] [value=empusa]")
    page.check("[data-option=without] [value=harpy]")
    assert serious_faults(page) == []
    modules = {"free_placement": True, "hades": True, "heroes": True}
    others = {"titans": False, "teams": False, "without": ["harpy", "empusa"]}
    assert set_the_table(screen) == modules | others
    expect(page.locator("#title")).to_have_text("Cyclades : Hadès")
    page.goto("/")
    expect(page.locator(".my-tables strong")).to_have_text("Cyclades : Hadès")


def test_the_form_shows_what_a_choice_brings_and_why_another_is_refused(new_screen):
    page = new_screen().page
    page.goto("/#play=cyclades")
    page.click(".setup .more summary")
    expect(page.locator("[value=achilles]")).to_be_hidden()
    switch(page, "heroes").check()
    expect(page.locator("[value=achilles]")).to_be_visible()
    expect(page.locator("[value=empusa]")).to_be_hidden()
    expect(page.locator(CHOSEN)).to_have_count(0)

    page.click("[data-variant=titans]")
    page.click("[data-count='6']")
    expect(page.locator(".consequences")).to_contain_text("Teams and Free placement")
    expect(switch(page, "teams")).to_be_checked()
    expect(switch(page, "teams")).to_be_disabled()
    expect(page.locator(".seat .partners").first).to_have_text("Teamed with Rhodes")

    page.click("[data-variant=base]")
    expect(page.locator("[data-count][aria-pressed=true]")).to_have_text("5")
    expect(page.locator(".consequences")).to_contain_text("now 5 seats")
    expect(switch(page, "heroes")).not_to_be_checked()
    switch(page, "teams").check()
    expect(page.locator(".problem")).to_have_text("teams need Titans")
    expect(page.locator(".problem")).to_be_in_viewport()


def test_a_map_with_territories_is_kept_through_a_box_and_a_preset(new_screen):
    screen = new_screen()
    page, file = screen.page, find("cyclades").folder() / "maps" / "titans-small.json"
    page.goto("/")
    page.click("[data-game=cyclades] [data-start=friends]")
    page.click(".setup .more summary")
    page.select_option("[data-option=map] select", label="From a file…")
    switch(page, "map").set_input_files(file)
    expect(page.locator(".problem")).to_contain_text("needs free placement")
    page.click("[data-variant=hades]")
    expect(page.locator(".problem")).to_be_hidden()
    page.get_by_role("button", name="As most owners of the box play").click()
    assert switch(page, "map").input_value().endswith(file.name)
    options = set_the_table(screen)
    assert options["map"] == json.loads(file.read_text("utf-8"))
    assert options["hades"] and options["slow_start"] and options["temples_once"]
    expect(page.locator("#start")).to_be_visible()
